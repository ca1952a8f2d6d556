import type { Parcel } from '../play/model/parcel';
import { contentsOf } from '../play/wording/hand-over';
import { count } from '../rules/words';
import type { ParcelView } from '../ui/hand-over/parcel-view';
import { standingView } from '../ui/hand-over/standing';
import { libramView, shopView } from './books/hand-over/views';
import { lexiconView, parchmentView, spellView } from './symbols/hand-over/views';

// The hand-over screens know each magic's things through this table alone.

const VIEWS: { [Kind in Parcel['kind']]: ParcelView<Extract<Parcel, { kind: Kind }>> } = {
  parchment: parchmentView,
  spell: spellView,
  lexicon: lexiconView,
  libram: libramView,
  shop: shopView,
  caster: {
    about: ({ caster, librams }) =>
      `A caster with ${count(caster.symbols.ready.length + caster.symbols.carried.length, 'parchment')} and ${count(librams.length, 'libram')}`,
  },
  standing: standingView,
  settings: { about: () => 'Every setting, the GM’s limits and critical failure lines' },
  'house-rules': { about: ({ text }) => text || 'None: any on this phone are erased.' },
  clock: { about: () => 'The game clock' },
  mana: { about: () => 'The scene’s mana' },
  pack: { about: ({ items }) => contentsOf(items.map(({ kind }) => kind)) },
};

/** A view is only ever given the kind of parcel that its key names. */
export const viewOf = ({ kind }: Parcel): ParcelView<Parcel> => VIEWS[kind] as ParcelView<Parcel>;

import type { Libram } from '../rules/books/libram';
import { banked } from '../rules/energy';
import type { Lexicon } from '../rules/symbols/lexicon';
import type { SymbolSpell } from '../rules/symbols/spell';
import { levelled } from '../rules/words';
import type { ShelvedLibram, Writing } from './books/belongings';
import { type Campaign, type Header, ownLexicon, type Scene, shelfOf, writingsOf } from './campaign';
import type { Caster } from './caster';
import { stoneRate } from './clock';
import type { Parchment } from './symbols/belongings';

/** Something handed across the table, with all that it needs to stand alone on another phone. */
export type Parcel =
  | { kind: 'parchment'; parchment: Parchment }
  | { kind: 'libram'; libram: Libram }
  | { kind: 'spell'; spell: SymbolSpell }
  | { kind: 'lexicon'; lexicon: Lexicon }
  | { kind: 'settings'; rules: Pick<Header, 'settings' | 'failureLines'> }
  | CasterParcel;

export interface CasterParcel {
  kind: 'caster';
  clock: number;
  caster: Caster;
  librams: ShelvedLibram[];
  writings: Writing[];
  spells: SymbolSpell[];
  lexicons: Lexicon[];
}

export function casterParcel(scene: Scene): CasterParcel {
  const { caster, campaign } = scene;
  // The other campaign's mana must not count for time that passed in this one.
  const stones = caster.stones.map((stone) => banked(stone, campaign.clock, stoneRate(campaign.header)));
  return {
    kind: 'caster',
    clock: campaign.clock,
    caster: { ...caster, stones },
    librams: shelfOf(scene),
    writings: writingsOf(scene),
    spells: caster.sheet.symbolSpells.flatMap(({ id }) => campaign.spells[id] ?? []),
    lexicons: caster.sheet.lexicons.flatMap(({ id }) => campaign.lexicons[id] ?? []),
  };
}

export function parcelName(parcel: Parcel): string {
  switch (parcel.kind) {
    case 'parchment':
      return levelled(parcel.parchment.spell);
    case 'libram':
      return parcel.libram.spell.name;
    case 'spell':
      return parcel.spell.name;
    case 'lexicon':
      return parcel.lexicon.name;
    case 'settings':
      return 'Campaign settings';
    case 'caster':
      return parcel.caster.sheet.name;
  }
}

/** The name of whatever taking it in would replace. */
export function replacedBy(campaign: Campaign, parcel: Parcel): string | undefined {
  switch (parcel.kind) {
    case 'spell':
      return campaign.spells[parcel.spell.id]?.name;
    case 'lexicon':
      return ownLexicon(campaign, parcel.lexicon)?.name;
    case 'caster':
      return campaign.casters[parcel.caster.id]?.sheet.name;
    case 'settings':
      return `the settings of ${campaign.header.name}`;
    default:
      return undefined;
  }
}

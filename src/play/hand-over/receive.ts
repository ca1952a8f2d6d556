import { listed, type Named } from '../../rules/words';
import type { Scene } from '../campaign';
import { applyCampaignRules } from '../house-rules';
import { namesIn } from '../names';
import { type Play, type Receiver, refuse, waive } from '../play';
import { sentencesOf } from '../sentences';
import type { Parchment } from '../symbols/belongings';
import { setClock, shifted } from '../time/set-clock';
import {
  type CasterParcel,
  casterParcel,
  contentsOf,
  type Item,
  itemsOf,
  type Parcel,
  parcelName,
  parchmentName,
} from './parcel';

/** Names what this phone's copy of a caster has, and the one that replaces it does not. */
function noteLosses(play: Play, theirs: Pick<CasterParcel, 'caster' | 'librams' | 'writings'>): void {
  const { campaign } = play;
  const caster = campaign.casters[theirs.caster.id];
  if (!caster) return;
  const holdings = ({ caster, librams, writings }: typeof theirs): Named[] => [
    ...librams.map(({ id, spell }) => ({ id, name: `the libram of ${spell.name}` })),
    ...writings.map(({ id, libram }) => ({ id, name: `the unfinished ${libram.spell.name}` })),
    ...[...caster.ready, ...caster.carried, ...caster.runes].map((piece) => ({
      id: piece.id,
      name: 'unread' in piece && piece.unread ? parchmentName(piece) : `${piece.spell.name} (a ${piece.spell.kind})`,
    })),
    ...caster.sheet.spells.map(({ spell }) => ({ id: spell.name, name: `the known spell ${spell.name}` })),
  ];
  const staying = new Set(holdings(theirs).map(({ id }) => id));
  const lost = holdings(casterParcel({ campaign, caster })).filter(({ id }) => !staying.has(id));
  if (lost.length) play.note(`Not in this copy, and so lost: ${listed(lost.map(({ name }) => name))}.`);
}

type HandedOver = Pick<Parchment, 'id' | 'passes'>;

/** Refuses what has been taken in before, or never left. `held` is this phone's own copy, if it has one. */
export function takeHandOver(
  play: Play,
  what: string,
  item: HandedOver,
  held: HandedOver | undefined,
  { casterId, gmAllows }: Receiver,
): Scene {
  const scene = play.as(casterId ?? refuse('Make a caster first, to receive it.'));
  const handOver = `${item.id}/${item.passes}`;
  if (play.campaign.header.received.includes(handOver))
    waive(play, [`This ${what} has already been received. One hand-over makes one ${what}.`], gmAllows);
  else if (held && held.passes >= item.passes) waive(play, [`This ${what} is already on this phone.`], gmAllows);
  play.header().received.push(handOver);
  return scene;
}

function receiveItem(play: Play, item: Item, receiver: Receiver): void {
  if (item.kind === 'clock') setClock(play, item.clock);
  if (item.kind === 'mana') play.header().mana = item.mana;
  if (item.kind === 'settings') applyCampaignRules(play, item.rules);
  if (item.kind === 'house-rules') applyCampaignRules(play, { houseRules: item.text });
  if (item.kind === 'caster') {
    noteLosses(play, item);
    play.put('casters', shifted(item.caster, play.campaign.clock - item.clock));
    play.as(item.caster.id);
  }
  for (const magic of play.magics) magic.receive(play, item, receiver);
}

/** Time passes under the mana and settings that held meanwhile, and a spell finds its lexicon in place. */
const FIRST: Item['kind'][] = ['clock', 'lexicon'];

export const receiveActions = {
  receive(
    play: Play,
    { casterId, parcel, gmAllows = false }: { casterId: string | null; parcel: Parcel; gmAllows?: boolean },
  ): void {
    const isFirst = ({ kind }: Item): number => Number(FIRST.includes(kind));
    const items = itemsOf(parcel);
    play.title = `Receive ${parcelName(parcel)}`;
    for (const item of items.toSorted((a, b) => isFirst(b) - isFirst(a)))
      receiveItem(play, item, { casterId, gmAllows });
    const told = [...new Set(sentencesOf(play.facts.splice(0), namesIn(play.campaign)))];
    play.note(...(parcel.kind === 'pack' ? [`${contentsOf(items)}.`] : []), ...told);
  },
};

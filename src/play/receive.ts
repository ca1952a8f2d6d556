import { listed, type Named } from '../rules/words';
import type { Scene } from './campaign';
import type { Caster } from './caster';
import { applyHouseRules } from './house-rules';
import { type CasterParcel, casterParcel, type Parcel, parcelName } from './parcel';
import { type Play, type Receiver, refuse, waive } from './play';
import type { Parchment } from './symbols/belongings';

/** The same deadlines, on a clock that reads `by` seconds later. */
const shifted = (caster: Caster, by: number): Caster => ({
  ...caster,
  rest: caster.rest && {
    ...caster.rest,
    since: caster.rest.since + by,
    until: caster.rest.until === null ? null : caster.rest.until + by,
  },
  erSince: caster.erSince === null ? null : caster.erSince + by,
  shock: caster.shock && { ...caster.shock, at: caster.shock.at + by },
  stones: caster.stones.map((stone) => ({ ...stone, since: stone.since + by })),
  effects: caster.effects.map((effect) => ({ ...effect, endsAt: effect.endsAt + by })),
  runes: caster.runes.map((rune) => ({ ...rune, armedAt: rune.armedAt + by })),
  tasks: caster.tasks.map((task) => ({ ...task, startedAt: task.startedAt + by, endsAt: task.endsAt + by })),
});

/** Names what this phone's copy of a caster has, and the one that replaces it does not. */
function noteLosses(play: Play, theirs: Pick<CasterParcel, 'caster' | 'librams' | 'writings'>): void {
  const { campaign } = play;
  const caster = campaign.casters[theirs.caster.id];
  if (!caster) return;
  const holdings = ({ caster, librams, writings }: typeof theirs): Named[] => [
    ...librams.map(({ id, spell }) => ({ id, name: `the libram of ${spell.name}` })),
    ...writings.map(({ id, libram }) => ({ id, name: `the unfinished ${libram.spell.name}` })),
    ...[...caster.ready, ...caster.carried, ...caster.runes].map(({ id, spell }) => ({
      id,
      name: `${spell.name} (a ${spell.kind})`,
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

export const receiveActions = {
  receive(
    play: Play,
    { casterId, parcel, gmAllows = false }: { casterId: string | null; parcel: Parcel; gmAllows?: boolean },
  ): void {
    play.title = `Receive ${parcelName(parcel)}`;
    if (parcel.kind === 'settings') applyHouseRules(play, parcel.rules);
    if (parcel.kind === 'caster') {
      noteLosses(play, parcel);
      play.put('casters', shifted(parcel.caster, play.campaign.clock - parcel.clock));
      play.as(parcel.caster.id);
    }
    for (const magic of play.magics) magic.receive(play, parcel, { casterId, gmAllows });
  },
};

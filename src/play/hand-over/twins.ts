import type { Play } from '../model/play';
import { type HeldLoot, heldLoot, holdersOf, lootId, lootIn, thingOf, twinId } from './loot';
import { type CasterParcel, parcelName } from '../model/parcel';
import type { Loot } from '../model/loot';

// One card can be taken on several phones. Who has held each copy tells a twin from the same thing at another time.

const startsWith = (whole: string[], start: string[]): boolean => start.every((id, index) => whole[index] === id);

/** Whether loot that arrives for `takerId` is another copy than the one of its id that is here. */
export function isTwin(loot: Loot, takerId: string, held: HeldLoot): boolean {
  const [{ formerHolders = [], passes }, holders] = [thingOf(loot), holdersOf(held)];
  if (startsWith(formerHolders, holders)) return false;
  if (!startsWith(holders, formerHolders)) return true;
  // Somebody else took this very hand-over, and their caster has come here since.
  return thingOf(held.loot).passes > passes && !holders.includes(takerId);
}

/** An arriving caster, without what they have since given to a caster here, and with an id of its own for each twin. */
export function amongCasters(play: Play, parcel: CasterParcel): CasterParcel {
  const { caster } = parcel;
  const held = heldLoot(play.campaign);
  const withOther = (id: string): HeldLoot[] =>
    [held.get(id) ?? []].flat().filter(({ holderId }) => holderId !== caster.id);
  const [gone, renamed] = [new Set<string>(), new Map<unknown, string>()];
  for (const theirs of lootIn([caster], parcel.librams)) {
    const id = lootId(theirs.loot);
    const twin = twinId(id, caster.id);
    const given = [...withOther(id), ...withOther(twin)].find((other) =>
      startsWith(holdersOf(other), holdersOf(theirs)),
    );
    if (given) {
      gone.add(id);
      play.record({ is: 'since-given', name: parcelName(theirs.loot), casterId: given.holderId });
    } else if (withOther(id).length) renamed.set(id, withOther(twin).length ? twinId(twin, play.newId()) : twin);
  }
  const kept = <T extends { id: string }>(things: T[]): T[] => things.filter(({ id }) => !gone.has(id));
  const left: CasterParcel = {
    ...parcel,
    caster: {
      ...caster,
      symbols: { ...caster.symbols, ready: kept(caster.symbols.ready), carried: kept(caster.symbols.carried) },
    },
    librams: kept(parcel.librams),
  };
  // The new id reaches all that refers to the thing: tasks, remembered answers and the books at hand.
  return JSON.parse(JSON.stringify(left), (_, value: unknown) => renamed.get(value) ?? value) as CasterParcel;
}

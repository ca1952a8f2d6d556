import type { Libram } from '../../rules/books/libram';
import { fingerprint, sameName } from '../../rules/words';
import type { ShelvedLibram } from '../model/books';
import { type Campaign, partyOf } from '../model/campaign';
import type { Caster } from '../model/caster';
import type { Play } from '../model/play';
import type { Parchment } from '../model/symbols';
import type { Loot, LootRecord } from '../model/loot';

// Parchments and librams, wherever on the phone they lie, and the secrets that they carry.

/** Loot in a caster's hands. */
export interface HeldLoot {
  loot: Loot;
  holderId: string;
}

export const isLoot = (parcel: { kind: string }): parcel is Loot =>
  parcel.kind === 'parchment' || parcel.kind === 'libram';
export const thingOf = (loot: Loot): Parchment | Libram => (loot.kind === 'parchment' ? loot.parchment : loot.libram);
export const lootId = (loot: Loot): string => thingOf(loot).id;
export const recordOf = (loot: Loot): LootRecord => ({ ...loot, id: lootId(loot) });

export const changedLoot = (loot: Loot, change: Partial<Pick<Libram, 'id' | 'secret' | 'formerHolders'>>): Loot =>
  loot.kind === 'parchment'
    ? { ...loot, parchment: { ...loot.parchment, ...change } }
    : { ...loot, libram: { ...loot.libram, ...change } };

/** The caster on this phone whom a piece is meant for. A GM's copy of them may have another id, and so the name counts too. */
export function meantCaster(campaign: Campaign, { meantFor }: Loot): Caster | undefined {
  if (!meantFor) return undefined;
  const party = partyOf(campaign);
  return (
    party.find(({ id }) => id === meantFor.casterId) ?? party.find(({ sheet }) => sameName(sheet.name, meantFor.name))
  );
}

/** What this phone does not know itself, it cannot keep back. */
export const isKnown = (loot: Loot): boolean =>
  loot.kind === 'parchment' ? !loot.parchment.unread : loot.libram.quality !== 'unknown';

/** The thing as it leaves a caster's hands. */
export const passedOn = <T extends Parchment | Libram>(thing: T, holderId: string): T => ({
  ...thing,
  formerHolders: [...(thing.formerHolders ?? []), holderId],
});

/** Every caster who has had it, ending with the one who has it now. */
export const holdersOf = ({ loot, holderId }: HeldLoot): string[] => [...(thingOf(loot).formerHolders ?? []), holderId];
export const offered = (held: HeldLoot): Loot => changedLoot(held.loot, { formerHolders: holdersOf(held) });

const TWIN = '.twin-';
/** Two casters may each take a copy of one card. Where they meet, the newcomer's gets this id, the same on any phone. */
export const twinId = (id: string, holderId: string): string =>
  `${originalId(id)}${TWIN}${fingerprint([id, holderId]).toString(36)}`;
export const originalId = (id: string): string => id.split(TWIN)[0] ?? id;

export const lootIn = (casters: Caster[], librams: ShelvedLibram[]): HeldLoot[] => [
  ...casters.flatMap(({ id, symbols: { ready, carried } }) =>
    [...ready, ...carried].map((parchment): HeldLoot => ({ holderId: id, loot: { kind: 'parchment', parchment } })),
  ),
  ...librams.map(({ ownerId, ...libram }): HeldLoot => ({ holderId: ownerId, loot: { kind: 'libram', libram } })),
];

/** By id. */
export const heldLoot = ({ casters, librams }: Campaign): Map<string, HeldLoot> =>
  new Map(lootIn(Object.values(casters), Object.values(librams)).map((held) => [lootId(held.loot), held]));

/** The GM's own loot, newest first. */
export const deskLoot = (loot: Campaign['loot']): LootRecord[] =>
  Object.values(loot).sort((a, b) => (b.serial ?? 0) - (a.serial ?? 0) || (a.id < b.id ? -1 : 1));

/** All the loot on the phone, by id. A caster's copy stands for the GM's, so that edits show, unless it knows less. */
export function allLoot(campaign: Campaign): Map<string, Loot> {
  const all = new Map<string, Loot>(Object.values(campaign.loot).map(({ id, serial, takenBy, ...loot }) => [id, loot]));
  for (const [id, held] of heldLoot(campaign))
    if (isKnown(held.loot) || !all.has(id)) all.set(id, { ...all.get(id), ...offered(held) });
  return all;
}

/** The truth of everything that this phone keeps secret, by id. A thing is secret if any copy of it says so. */
export function secretsOf(campaign: Campaign): Map<string, Loot> {
  const copies = [
    ...Object.values(campaign.loot),
    ...lootIn(Object.values(campaign.casters), Object.values(campaign.librams)).map(({ loot }) => loot),
  ];
  const ids = new Set(copies.filter((loot) => thingOf(loot).secret).map(lootId));
  return new Map(copies.filter((loot) => ids.has(lootId(loot)) && isKnown(loot)).map((loot) => [lootId(loot), loot]));
}

/** The records of one table that the other lacks, or holds otherwise. */
export const changed = <T extends { id: string }>(these: Record<string, T>, others: Record<string, T>): T[] =>
  these === others ? [] : Object.values(these).filter((record) => record !== others[record.id]);

/** After every action: a secret thing that has left its caster, or come back veiled, leaves its truth with the GM. */
export function keepSecrets(play: Play): void {
  const { before, campaign } = play;
  const isSecret = (loot: Loot): boolean =>
    isKnown(loot) && [loot, campaign.loot[lootId(loot)]].some((copy) => copy && thingOf(copy).secret);
  const touched = lootIn(changed(before.casters, campaign.casters), changed(before.librams, campaign.librams));
  const secrets = touched.filter(({ loot }) => isSecret(loot));
  // Only the tick itself gives a secret up, whatever a code says.
  if (!secrets.length || play.title.is === 'secret-kept') return;

  const held = heldLoot(campaign);
  for (const was of secrets) {
    const now = held.get(lootId(was.loot))?.loot;

    if (!now || !isKnown(now) || (thingOf(was.loot).secret && !thingOf(now).secret))
      play.put('loot', {
        ...campaign.loot[lootId(was.loot)],
        ...recordOf(changedLoot(offered(was), { secret: true })),
      });
  }
}

/** The ids that would give a secret away: each secret thing's own, and for a parchment its spell's. */
export const secretIds = (campaign: Campaign): string[] =>
  [...secretsOf(campaign)].flatMap(([id, loot]) => (loot.kind === 'parchment' ? [id, loot.parchment.spell.id] : [id]));

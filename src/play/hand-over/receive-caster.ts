import type { Libram } from '../../rules/books/libram';
import { fingerprint } from '../../rules/words';
import type { Belonging, ItemStatus } from '../model/facts';
import { type CasterParcel, casterParcel, parcelName } from '../model/parcel';
import type { Play } from '../model/play';
import type { Parchment } from '../model/symbols';
import { shifted } from '../time/set-clock';
import { cardOf } from './cards';
import { type HeldLoot, heldLoot, lootId, thingOf } from './loot';

// A whole caster, who is to be played on this phone.

/** Names what this phone's copy of a caster has, and the one that replaces it does not. */
function recordLosses(play: Play, theirs: CasterParcel): void {
  const { campaign } = play;
  const caster = campaign.casters[theirs.caster.id];
  if (!caster) return;
  const belongings = ({ caster, librams, writings }: CasterParcel): (Belonging & { id: string })[] => [
    ...librams.map(({ id, spell }) => ({ id, kind: 'libram' as const, name: spell.name })),
    ...writings.map(({ id, libram }) => ({ id, kind: 'writing' as const, name: libram.spell.name })),
    ...[...caster.symbols.ready, ...caster.symbols.carried].map(({ id, spell, unread }) => ({
      id,
      kind: 'parchment' as const,
      name: unread ? null : spell.name,
    })),
    ...caster.symbols.runes.map(({ id, spell }) => ({ id, kind: 'rune' as const, name: spell.name })),
    ...caster.sheet.spells.map(({ spell }) => ({ id: spell.name, kind: 'known' as const, name: spell.name })),
    ...caster.sheet.symbolSpells
      .flatMap(({ id }) => campaign.spells[id] ?? [])
      .map(({ id, name }) => ({ id, kind: 'known' as const, name })),
  ];
  const staying = new Set(belongings(theirs).map(({ id }) => id));
  const lost = belongings(casterParcel({ campaign, caster })).filter(({ id }) => !staying.has(id));
  if (lost.length) play.record({ is: 'lost-with-copy', lost });
}

/** Takes a thing out of a caster's hands, to make way for a newer revision of it. */
export function takeFromHolder(play: Play, { loot, holderId }: HeldLoot): void {
  const id = lootId(loot);
  if (loot.kind === 'libram') return play.remove('librams', id);
  const { symbols } = play.edit('casters', holderId);
  symbols.ready = symbols.ready.filter((parchment) => parchment.id !== id);
  symbols.carried = symbols.carried.filter((parchment) => parchment.id !== id);
}

/** Of a thing that another caster here holds too, the newer revision stays. Two of one revision are two copies. */
function amongCasters(play: Play, parcel: CasterParcel): CasterParcel {
  const held = heldLoot(play.campaign);
  const caster = structuredClone(parcel.caster);

  function settled<Thing extends Parchment | Libram>(thing: Thing): Thing[] {
    const other = held.get(thing.id);
    if (!other || other.holderId === caster.id) return [thing];
    const newerBy = thing.revision - thingOf(other.loot).revision;
    if (!newerBy) return [asCopy(thing)];
    play.record({
      is: newerBy > 0 ? 'since-taken' : 'since-given',
      name: parcelName(other.loot),
      casterId: other.holderId,
    });
    if (newerBy < 0) return [];
    takeFromHolder(play, other);
    return [thing];
  }

  function asCopy<Thing extends Parchment | Libram>(thing: Thing): Thing {
    const id = `${thing.id}.${caster.id}`;
    const renamed = (each: string): string => (each === thing.id ? id : each);
    const { books } = caster;
    Object.assign(books, {
      atHand: books.atHand.map(renamed),
      taught: books.taught.map(renamed),
      pursuit: books.pursuit && renamed(books.pursuit),
    });
    for (const task of caster.tasks)
      if (task.targetId === thing.id) Object.assign(task, { targetId: id, target: { ...task.target, id } });
    return { ...thing, id };
  }

  caster.symbols.ready = caster.symbols.ready.flatMap(settled);
  caster.symbols.carried = caster.symbols.carried.flatMap(settled);
  return { ...parcel, caster, librams: parcel.librams.flatMap(settled) };
}

/** From then on they are an ordinary caster, and have no card. */
export function receiveCaster(play: Play, parcel: CasterParcel): ItemStatus {
  const { campaign } = play;
  const { id } = parcel.caster;
  const own = campaign.casters[id];
  const print = (): number => fingerprint(casterParcel({ campaign, caster: play.get('casters', id) }));
  const before = own && print();
  const theirs = amongCasters(play, parcel);
  recordLosses(play, theirs);
  const { rival, ...arriving } = shifted(theirs.caster, campaign.clock - theirs.clock);
  play.put('casters', { ...arriving, ...(own?.rival && { rival: true }) });
  play.as(id);
  for (const magic of play.magics) magic.receive(play, theirs, id);
  const card = cardOf(campaign, id);
  if (card) play.remove('cards', card.id);
  if (!own) return 'new';
  return before === print() ? 'there' : 'changed';
}

import { fingerprint } from '../../rules/words';
import type { Campaign } from '../model/campaign';
import type { Belonging, Fact, ItemStatus } from '../model/facts';
import type { Loot } from '../model/loot';
import type { Objection } from '../model/objections';
import {
  type CasterParcel,
  casterParcel,
  counterpartOf,
  type Item,
  itemsOf,
  type Parcel,
  parcelName,
} from '../model/parcel';
import { type Play, refuse } from '../model/play';
import { setClock, shifted } from '../time/set-clock';
import { follow, followedAfter } from './follow';
import { applyCampaignRules } from './house-rules';
import { changedLoot, type HeldLoot, heldLoot, isLoot, lootId, meantCaster, originalId, thingOf, twinId } from './loot';
import { copyOf, isPerson, type Person, recognised, type SameAs, staleness, underId, whoIs } from './same-person';
import { amongCasters, isTwin } from './twins';

interface Intake {
  casterId: string | null;
  gmAllows: boolean;
  sameAs: SameAs;
  /** A pack passes over loot that cannot be taken, where a single item is refused. */
  inPack: boolean;
  /** These two are looked up for every item, and kept up to date. */
  received: Set<string>;
  held: Map<string, HeldLoot>;
}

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
  const staying = new Set(belongings(theirs).map(({ id }) => originalId(id)));
  const lost = belongings(casterParcel({ campaign, caster })).filter(({ id }) => !staying.has(originalId(id)));
  if (lost.length) play.record({ is: 'lost-with-copy', lost });
}

function receiveLoot(play: Play, loot: Loot, intake: Intake): ItemStatus {
  const { gmAllows, inPack, received, held } = intake;
  const meant = meantCaster(play.campaign, loot);
  const casterId = meant?.id ?? intake.casterId;
  if (casterId === null) return inPack ? 'waiting' : refuse({ is: 'needs-caster' });
  const { id, passes, formerHolders = [] } = thingOf(loot);
  const handOver = [id, passes, ...formerHolders.slice(-1)].join('/');
  const [taken, here] = [received.has(handOver), held.get(id)];
  const arriving =
    here && !taken && isTwin(loot, casterId, here) ? changedLoot(loot, { id: twinId(id, casterId + handOver) }) : loot;
  const stale = held.get(lootId(arriving));
  const again = taken || (stale !== undefined && thingOf(stale.loot).passes >= passes);
  if (again && !gmAllows) return inPack ? 'there' : refuse({ is: 'received-already', kind: loot.kind, taken });
  if (again) play.record({ is: 'gm-allows', objection: { is: 'received-already', kind: loot.kind, taken } });

  play.as(casterId);
  if (!taken) play.header().received.push(handOver);
  received.add(handOver);
  held.set(lootId(arriving), { loot: arriving, holderId: casterId });
  for (const magic of play.magics) magic.receive(play, arriving, { casterId, staleHolderId: stale?.holderId ?? null });
  if (!inPack)
    play.record({
      is: 'loot-received',
      kind: loot.kind,
      name: loot.kind === 'libram' ? loot.libram.spell.name : parcelName(loot),
    });
  if (loot.meantFor)
    play.record({
      is: 'meant-for',
      kind: loot.kind,
      name: meant?.sheet.name ?? loot.meantFor.name,
      here: Boolean(meant),
    });
  if (again) return 'there';
  return loot.meantFor && !meant ? 'theirs' : 'new';
}

function receiveCaster(play: Play, parcel: CasterParcel, id: string): void {
  const { casters, clock } = play.campaign;
  const theirs = amongCasters(play, underId(parcel, id));
  recordLosses(play, theirs);
  const { rival, ...arriving } = shifted(theirs.caster, clock - theirs.clock);
  const followed = followedAfter(casters[id]?.followed ?? null, parcel, id, clock);
  play.put('casters', { ...arriving, followed, ...(casters[id]?.rival && { rival: true }) });
  play.as(id);
  for (const magic of play.magics) magic.receive(play, theirs, { casterId: id, staleHolderId: null });
}

function receivePerson(play: Play, person: Person, intake: Intake): ItemStatus {
  const { campaign } = play;
  const theirId = whoIs(person).id;
  const own = copyOf(campaign, theirId, intake.sameAs);
  const id = own?.id ?? theirId;

  const print = (): number => fingerprint(casterParcel({ campaign, caster: play.get('casters', id) }));
  const before = own && print();
  if (person.kind === 'standing') follow(play, person, id);
  else receiveCaster(play, person, id);
  intake.held = heldLoot(campaign);
  if (!own) return 'new';
  return person.kind === 'caster' && before === print() ? 'there' : 'changed';
}

/** Why an item should not be taken over the later one that this phone has had. */
function outdated(campaign: Campaign, item: Item): Objection | undefined {
  // Another phone's clock says nothing of which is the newer, so only the same player's codes are compared.
  if (isPerson(item)) return staleness(recognised(campaign, whoIs(item).id), item);
  if (item.kind !== 'shop') return undefined;
  const here = campaign.shops[item.shop.id];
  return here && !here.trade && item.shop.edition < here.edition ? { is: 'older-code', name: here.name } : undefined;
}

function receiveItem(play: Play, item: Item, intake: Intake): ItemStatus {
  const objection = outdated(play.campaign, item);
  if (objection && !intake.gmAllows) return intake.inPack ? 'there' : refuse(objection);
  if (objection) play.record({ is: 'gm-allows', objection });
  if (isLoot(item)) return receiveLoot(play, item, intake);
  if (isPerson(item)) return receivePerson(play, item, intake);
  const printOfOwn = (): number | undefined => {
    const own = counterpartOf(play.campaign, item);
    return own && fingerprint(own);
  };
  const before = printOfOwn();
  if (item.kind === 'clock') setClock(play, item.clock);
  if (item.kind === 'mana') play.header().mana = item.mana;
  if (item.kind === 'settings') applyCampaignRules(play, item.rules);
  if (item.kind === 'house-rules') applyCampaignRules(play, { houseRules: item.text });
  for (const magic of play.magics) magic.receive(play, item, { casterId: null, staleHolderId: null });
  if (before === printOfOwn()) return 'there';
  return before === undefined ? 'new' : 'changed';
}

/** So that a spell finds its lexicon in place. */
const FIRST: Item['kind'][] = ['lexicon'];

export const receiveActions = {
  /** Each item's own facts are followed by one that says how it stood. `waited` are the waiting codes that this ends. */
  receive(
    play: Play,
    args: { casterId: string | null; parcel: Parcel; gmAllows?: boolean; sameAs?: SameAs; waited?: string[] },
  ): void {
    const { casterId, parcel, gmAllows = false, sameAs = {}, waited = [] } = args;
    const [items, inPack] = [itemsOf(parcel), parcel.kind === 'pack'];
    const intake = {
      casterId,
      gmAllows,
      sameAs,
      inPack,
      received: new Set(play.campaign.header.received),
      held: heldLoot(play.campaign),
    };
    const isFirst = ([, { kind }]: [number, Item]): number => Number(FIRST.includes(kind));
    play.title =
      parcel.kind === 'standing'
        ? { is: 'standing-read', name: parcel.name }
        : { is: 'received', name: parcelName(parcel) };
    if (inPack) play.record({ is: 'pack-held', kinds: items.map(({ kind }) => kind) });
    for (const [index, item] of [...items.entries()].sort((a, b) => isFirst(b) - isFirst(a))) {
      const status = receiveItem(play, item, intake);
      play.record({ is: 'item-stood', index, status });
    }
    for (const id of waited) play.remove('waiting', id);
  },
};

/** How each item stood, and what taking it did, in the parcel's order. */
export function itemOutcomes(facts: Fact[]): { status: ItemStatus; facts: Fact[] }[] {
  const items = [];
  let own: Fact[] = [];
  for (const fact of facts) {
    if (fact.is === 'item-stood') {
      items[fact.index] = { status: fact.status, facts: own };
      own = [];
    } else if (fact.is !== 'pack-held') own.push(fact);
  }
  return items;
}

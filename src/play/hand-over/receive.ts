import { fingerprint } from '../../rules/words';
import type { Campaign } from '../model/campaign';
import type { Fact, ItemStatus } from '../model/facts';
import { handedOn, type Loot } from '../model/loot';
import type { Objection } from '../model/objections';
import { counterpartOf, type Item, itemsOf, type Parcel, parcelName } from '../model/parcel';
import { type Play, refuse, waive } from '../model/play';
import { setClock } from '../time/set-clock';
import { noteTakers } from './actions';
import { cardOf, isPerson, receiveCard, type SameAs, whoIs } from './cards';
import { applyCampaignRules } from './house-rules';
import { heldThing, isLoot, isNewer, meantCaster, thingOf } from './loot';
import { receiveCaster, takeFromHolder } from './receive-caster';

/** How the items of one parcel are to be taken in. */
export interface Intake {
  /** Who gets loot that is meant for nobody here. */
  casterId: string | null;
  gmAllows?: boolean;
  sameAs?: SameAs;
  /** A whole caster becomes a card, and is not played on this phone. */
  asCards?: boolean;
}

/** A pack passes over loot that cannot be taken, where a single item is refused. */
function receiveLoot(play: Play, loot: Loot, intake: Intake, inPack: boolean): ItemStatus {
  const { campaign } = play;
  const meant = meantCaster(campaign, loot);
  const casterId = meant?.id ?? intake.casterId;
  if (casterId === null) return inPack ? 'waiting' : refuse({ is: 'needs-caster' });
  const { id, revision } = thingOf(loot);
  const here = heldThing(campaign, id);
  const isAgain = !isNewer(campaign, { id, revision }, here && thingOf(here.loot));
  if (isAgain && inPack && !intake.gmAllows) return 'there';
  if (isAgain)
    waive(
      play,
      [{ is: 'received-already', kind: loot.kind, taken: !isNewer(campaign, { id, revision }) }],
      Boolean(intake.gmAllows),
    );
  else {
    play.put('arrivals', { id, revision });
    if (here) takeFromHolder(play, here);
  }
  // What the GM allows beside the one that is here is a copy of its own.
  const own = handedOn({ id: isAgain && here ? play.newId() : id, revision });
  const taken: Loot =
    loot.kind === 'parchment'
      ? { ...loot, parchment: { ...loot.parchment, ...own } }
      : { ...loot, libram: { ...loot.libram, ...own } };
  play.as(casterId);
  for (const magic of play.magics) magic.receive(play, taken, casterId);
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
  if (isAgain) return 'there';
  return loot.meantFor && !meant ? 'theirs' : 'new';
}

/** Why an item should not be taken over the later one that this phone has had. */
function outdated(campaign: Campaign, item: Item): Objection | undefined {
  // Another phone's clock says nothing of which is the newer, so only the same player's codes are compared.
  if (isPerson(item)) {
    const last = cardOf(campaign, whoIs(item).id)?.standing;
    return last && (item.shownAt ?? Infinity) < last.shownAt ? { is: 'older-code', name: last.name } : undefined;
  }
  if (item.kind !== 'shop') return undefined;
  const here = campaign.shops[item.shop.id];
  return here && !here.trade && item.shop.edition < here.edition ? { is: 'older-code', name: here.name } : undefined;
}

function receiveItem(play: Play, item: Item, intake: Intake, inPack: boolean): ItemStatus {
  const objection = outdated(play.campaign, item);
  if (objection && !intake.gmAllows) return inPack ? 'there' : refuse(objection);
  if (objection) play.record({ is: 'gm-allows', objection });
  if (isLoot(item)) return receiveLoot(play, item, intake, inPack);
  if (item.kind === 'caster' && !intake.asCards) return receiveCaster(play, item);
  if (isPerson(item)) return receiveCard(play, item, intake.sameAs ?? {});
  const printOfOwn = (): number | undefined => {
    const own = counterpartOf(play.campaign, item);
    return own && fingerprint(own);
  };
  const before = printOfOwn();
  if (item.kind === 'clock') setClock(play, item.clock);
  if (item.kind === 'mana') play.header().mana = item.mana;
  if (item.kind === 'settings') applyCampaignRules(play, item.rules);
  if (item.kind === 'house-rules') applyCampaignRules(play, { houseRules: item.text });
  for (const magic of play.magics) magic.receive(play, item, null);
  if (before === printOfOwn()) return 'there';
  return before === undefined ? 'new' : 'changed';
}

/** So that a spell finds its lexicon in place. */
const FIRST: Item['kind'][] = ['lexicon'];

export const receiveActions = {
  /** Each item's own facts are followed by one that says how it stood. `waited` are the waiting codes that this ends. */
  receive(play: Play, { parcel, waited = [], ...intake }: Intake & { parcel: Parcel; waited?: string[] }): void {
    const [items, inPack] = [itemsOf(parcel), parcel.kind === 'pack'];
    const isFirst = ([, { kind }]: [number, Item]): number => Number(FIRST.includes(kind));
    play.title = { is: 'received', name: parcelName(parcel) };
    if (inPack) play.record({ is: 'pack-held', kinds: items.map(({ kind }) => kind) });
    for (const [index, item] of [...items.entries()].sort((a, b) => isFirst(b) - isFirst(a))) {
      const status = receiveItem(play, item, intake, inPack);
      play.record({ is: 'item-stood', index, status });
    }
    for (const id of waited) play.remove('waiting', id);
    noteTakers(play);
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

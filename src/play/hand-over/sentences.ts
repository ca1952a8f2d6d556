import { capitalised, count, grouped, listed } from '../../rules/words';
import type { Names, SentenceTable } from '../names';
import type { LootMark } from './records';

/** How an item that arrives stands to the campaign. Loot waits while there is no caster to hold it, and may be another player's. */
export type ItemStatus = 'new' | 'changed' | 'there' | 'waiting' | 'theirs';

type LootKind = 'parchment' | 'libram';

/** Something of a caster's. An unread parchment has no name. */
export interface Belonging {
  kind: LootKind | 'writing' | 'rune' | 'known';
  name: string | null;
}

function belongingText({ kind, name }: Belonging, amount: number): string {
  const some = (noun: string, one: string): string => (amount > 1 ? count(amount, noun) : `${one} ${noun}`);
  if (name === null) return some('unread parchment', 'an');
  if (kind === 'parchment' || kind === 'rune') return `${name} (${some(kind, 'a')})`;
  if (kind === 'libram') return `${some(kind, 'the')} of ${name}`;
  return `${kind === 'known' ? 'the known spell' : 'the unfinished'} ${name}${amount > 1 ? ` (${amount})` : ''}`;
}

/** Things that would read alike are counted. */
function belongingTexts(belongings: Belonging[]): string[] {
  const texts = new Map<string, { amount: number; text: string }>();
  for (const belonging of belongings) {
    const key = belongingText(belonging, 1);
    const amount = (texts.get(key)?.amount ?? 0) + 1;
    texts.set(key, { amount, text: belongingText(belonging, amount) });
  }
  return [...texts.values()].map(({ text }) => text);
}

const SOLE: Record<string, string> = {
  settings: 'settings',
  'house-rules': 'house rules',
  clock: 'the clock',
  mana: 'mana',
};

/** Such as "Settings, 8 spells and 2 parchments". */
export function contentsOf(kinds: string[]): string {
  const counted = (kind: string): string => SOLE[kind] ?? count(kinds.filter((each) => each === kind).length, kind);
  return capitalised(listed([...new Set(kinds)].map(counted)));
}

export const receivedAlready = (kind: LootKind, taken: boolean): string =>
  taken
    ? `This ${kind} has already been received. One hand-over makes one ${kind}.`
    : `This ${kind} is already on this phone.`;

const MOST_NAMED = 30;

const named = (names: string[]): string =>
  listed(
    names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED), `${grouped(names.length - MOST_NAMED)} more`] : names,
  );

export const handOverSentences = {
  received: ({ name }: { name: string }) => `Receive ${name}`,
  packHeld: ({ kinds }: { kinds: string[] }) => `${contentsOf(kinds)}.`,
  itemStood: (_: { index: number; status: ItemStatus }) => '',
  lootReceived: ({ kind, name }: { kind: LootKind; name: string }) =>
    kind === 'libram'
      ? `The libram of ${name} is on the shelf.`
      : capitalised(`${name} is in the satchel, to be studied.`),
  meantFor: ({ kind, name, here }: { kind: LootKind; name: string; here: boolean }) =>
    here ? `The ${kind} goes to ${name}.` : `The ${kind} is meant for ${name}.`,
  receivedAgain: ({ kind, taken }: { kind: LootKind; taken: boolean }) =>
    `GM allows it: ${receivedAlready(kind, taken)}`,
  lostWithCopy: ({ lost }: { lost: Belonging[] }) => `Not in this copy, and so lost: ${named(belongingTexts(lost))}.`,
  sinceGiven: ({ name, casterId }: { name: string; casterId: string }, names: Names) =>
    capitalised(`${name} has since gone to ${names.caster(casterId)}, and stays there.`),
  lexiconGains: ({ name, symbols }: { name: string; symbols: string[] }) => `${name} gains ${named(symbols)}.`,
  lexiconLoses: ({ name, symbols }: { name: string; symbols: string[] }) => `${name} loses ${named(symbols)}.`,
  editArrives: ({ name }: { name: string }) => `Their version of ${name} replaces the one on this phone.`,
  editStays: ({ name }: { name: string }) => `${name} stays as it was edited on this phone, since theirs is unedited.`,

  lootMade: ({ kind }: { kind: LootKind }) => `Make a ${kind} as loot`,
  lootRolled: ({ kind }: { kind: LootKind }) => `Roll a ${kind} as loot`,
  lootMarked: ({ kind, mark, on }: { kind: LootKind; mark: LootMark; on: boolean }) =>
    mark === 'takenBy'
      ? `Mark a ${kind} as ${on ? 'taken' : 'not taken'}`
      : `Mark a ${kind} as meant for ${on ? 'one player' : 'anyone'}`,
  lootDeleted: ({ kind }: { kind: LootKind }) => `Delete a ${kind} from the loot`,
  secretKept: ({ secret }: { secret: boolean }) => (secret ? 'Keep a secret' : 'Give up a secret'),
  ticked: ({ list, on, amount }: { list: 'pack' | 'cards'; on: boolean; amount: number }) =>
    list === 'cards'
      ? `${on ? 'Add' : 'Remove'} ${count(amount, 'loot card')}`
      : `${on ? 'Put' : 'Take'} ${count(amount, 'thing')} ${on ? 'in' : 'out of'} the pack`,
  codeKept: () => 'Keep a code until there is a caster',
  codesDropped: ({ amount }: { amount: number }) => `Cancel ${count(amount, 'waiting code')}`,
} satisfies SentenceTable;

import { capitalised, count, grouped, listed } from '../../rules/words';
import type { Names, SentenceTable } from '../names';

/** How an item that arrives stands to the campaign. Loot waits while there is no caster to hold it. */
export type ItemStatus = 'new' | 'changed' | 'there' | 'waiting';

type LootKind = 'parchment' | 'libram';

/** Something of a caster's. An unread parchment has no name. */
export interface Belonging {
  kind: LootKind | 'writing' | 'rune' | 'known';
  name: string | null;
}

function belongingText({ kind, name }: Belonging): string {
  if (name === null) return 'an unread parchment';
  if (kind === 'parchment' || kind === 'rune') return `${name} (a ${kind})`;
  return `${{ libram: 'the libram of', writing: 'the unfinished', known: 'the known spell' }[kind]} ${name}`;
}

const SOLE: Record<string, string> = {
  settings: 'settings',
  'house-rules': 'house rules',
  clock: 'the clock',
  mana: 'mana',
};

/** Such as "Settings, 8 spells and 2 parchments". */
export function contentsOf(kinds: string[]): string {
  const named = (kind: string): string => SOLE[kind] ?? count(kinds.filter((each) => each === kind).length, kind);
  return capitalised(listed([...new Set(kinds)].map(named)));
}

export const receivedAlready = (kind: LootKind, taken: boolean): string =>
  taken
    ? `This ${kind} has already been received. One hand-over makes one ${kind}.`
    : `This ${kind} is already on this phone.`;

const MOST_NAMED = 30;

export const handOverSentences = {
  received: ({ name }: { name: string }) => `Receive ${name}`,
  packHeld: ({ kinds }: { kinds: string[] }) => `${contentsOf(kinds)}.`,
  itemStood: (_: { index: number; status: ItemStatus }) => '',
  lootReceived: ({ kind, name }: { kind: LootKind; name: string }) =>
    kind === 'libram'
      ? `The libram of ${name} is on the shelf.`
      : capitalised(`${name} is in the satchel, to be studied.`),
  receivedAgain: ({ kind, taken }: { kind: LootKind; taken: boolean }) =>
    `GM allows it: ${receivedAlready(kind, taken)}`,
  lostWithCopy: ({ lost }: { lost: Belonging[] }) => {
    const more = lost.length > MOST_NAMED ? [`${grouped(lost.length - MOST_NAMED)} more`] : [];
    return `Not in this copy, and so lost: ${listed([...lost.slice(0, MOST_NAMED).map(belongingText), ...more])}.`;
  },
  sinceGiven: ({ name, casterId }: { name: string; casterId: string }, names: Names) =>
    capitalised(`${name} has since gone to ${names.caster(casterId)}, and stays there.`),
  lexiconGains: ({ name, symbols }: { name: string; symbols: string[] }) => `${name} gains ${listed(symbols)}.`,
  lexiconLoses: ({ name, symbols }: { name: string; symbols: string[] }) => `${name} loses ${listed(symbols)}.`,
  editArrives: ({ name }: { name: string }) => `Their version of ${name} replaces the one on this phone.`,
  editStays: ({ name }: { name: string }) => `${name} stays as it was edited on this phone, since theirs is unedited.`,

  lootMade: ({ kind }: { kind: LootKind }) => `Make a ${kind} as loot`,
  lootDeleted: ({ kind }: { kind: LootKind }) => `Delete a ${kind} from the loot`,
  secretKept: ({ secret }: { secret: boolean }) => (secret ? 'Keep a secret' : 'Give up a secret'),
  ticked: ({ list, on, amount }: { list: 'pack' | 'cards'; on: boolean; amount: number }) =>
    list === 'cards'
      ? `${on ? 'Add' : 'Remove'} ${count(amount, 'loot card')}`
      : `${on ? 'Put' : 'Take'} ${count(amount, 'thing')} ${on ? 'in' : 'out of'} the pack`,
  codeKept: () => 'Keep a code until there is a caster',
  codesDropped: ({ amount }: { amount: number }) => `Cancel ${count(amount, 'waiting code')}`,
} satisfies SentenceTable;

import { capitalised, count, grouped, listed } from '../../rules/words';
import type { Belonging, HandOverFacts } from '../model/facts';
import type { Sentences } from './names';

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
  const counted = (kind: string): string =>
    SOLE[kind] ?? count(kinds.filter((each) => each === kind).length, kind === 'standing' ? 'card' : kind);
  return capitalised(listed([...new Set(kinds)].map(counted)));
}

const MOST_NAMED = 30;

const named = (names: string[]): string =>
  listed(
    names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED), `${grouped(names.length - MOST_NAMED)} more`] : names,
  );

export const handOverSentences: Sentences<HandOverFacts> = {
  received: ({ name }) => `Receive ${name}`,
  'pack-held': ({ kinds }) => `${contentsOf(kinds)}.`,
  'item-stood': (_) => '',
  'loot-received': ({ kind, name }) =>
    kind === 'libram'
      ? `The libram of ${name} is on the shelf.`
      : capitalised(`${name} is in the satchel, to be studied.`),
  'meant-for': ({ kind, name, here }) => (here ? `The ${kind} goes to ${name}.` : `The ${kind} is meant for ${name}.`),

  'lost-with-copy': ({ lost }) => `Not in this copy, and so lost: ${named(belongingTexts(lost))}.`,
  'since-given': ({ name, casterId }, names) =>
    capitalised(`${name} has since gone to ${names.caster(casterId)}, and stays there.`),
  'since-taken': ({ name, casterId }, names) => capitalised(`${name} has since left ${names.caster(casterId)}.`),
  'card-read': ({ name, isNew }) => (isNew ? `${name} joins the party.` : `${name}’s card is replaced by this one.`),
  'card-sheet': ({ name }) => `Put ${name}’s sheet on a card`,
  'card-removed': ({ name }) => `Remove ${name}’s card`,
  'lexicon-gains': ({ name, symbols }) => `${name} gains ${named(symbols)}.`,
  'lexicon-loses': ({ name, symbols }) => `${name} loses ${named(symbols)}.`,
  'edit-arrives': ({ name }) => `Their version of ${name} replaces the one on this phone.`,
  'edit-stays': ({ name }) => `${name} stays as it was edited on this phone, since theirs is unedited.`,

  'loot-made': ({ kind }) => `Make a ${kind} as loot`,
  'loot-rolled': ({ kind }) => `Roll a ${kind} as loot`,
  'loot-marked': ({ kind, mark, on }) =>
    mark === 'takenBy'
      ? `Mark a ${kind} as ${on ? 'taken' : 'not taken'}`
      : `Mark a ${kind} as meant for ${on ? 'one player' : 'anyone'}`,
  'loot-deleted': ({ kind }) => `Delete a ${kind} from the loot`,
  'secret-kept': ({ secret }) => (secret ? 'Keep a secret' : 'Give up a secret'),
  ticked: ({ list, on, amount }) =>
    list === 'cards'
      ? `${on ? 'Add' : 'Remove'} ${count(amount, 'loot card')}`
      : `${on ? 'Put' : 'Take'} ${count(amount, 'thing')} ${on ? 'in' : 'out of'} the pack`,
  'code-kept': () => 'Keep a code until there is a caster',
  'codes-dropped': ({ amount }) => `Cancel ${count(amount, 'waiting code')}`,
};

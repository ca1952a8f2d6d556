import { sameName } from '../words';

/** The broad triggers, as words that follow "when". Any other words are the player's own trigger. */
export const TRIGGERS = {
  read: { label: 'Read', when: 'someone reads it' },
  seen: { label: 'Seen', when: 'someone sees it' },
  touched: { label: 'Touched', when: 'someone touches it' },
  stepped: { label: 'Stepped on', when: 'someone steps on it' },
  approached: { label: 'Approached', when: 'someone comes near' },
  opened: { label: 'Door or lid opened', when: 'its door or lid is opened' },
  word: { label: 'A word spoken', when: 'its word is spoken' },
};

export type TriggerName = keyof typeof TRIGGERS;
export const TRIGGER_NAMES = Object.keys(TRIGGERS) as TriggerName[];

export const broadTrigger = (trigger: string): TriggerName | undefined =>
  TRIGGER_NAMES.find((name) => sameName(TRIGGERS[name].when, trigger));

/** People type the "when" and the full stop too. */
export const tidyTrigger = (typed: string): string => typed.trim().replace(/^when(ever)?\s+|[.\s]+$/gi, '');

export const sameTrigger = (a: string, b: string): boolean => sameName(tidyTrigger(a), tidyTrigger(b));

/** What one rune waits for. The word is that rune's own, and makes no new spell. */
export const waitsFor = ({ spell, word = '' }: { spell: { trigger: string }; word?: string }): string =>
  broadTrigger(spell.trigger) === 'word' && word.trim() ? `“${word.trim()}” is spoken` : spell.trigger;

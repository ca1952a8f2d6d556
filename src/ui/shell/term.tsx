import type { JSX } from 'solid-js';
import { hashOf } from './router';

/** The words that the guide defines, as they are written within a sentence. */
export const TERM_NAMES = {
  symbol: 'symbol',
  lexicon: 'lexicon',
  'symbol-drawing': 'Symbol Drawing',
  parchment: 'parchment',
  rune: 'rune',
  slot: 'slot',
  satchel: 'satchel',
  loadout: 'loadout',
  empowerment: 'Empowerment',
  'full-cost': 'full cost',
  talent: 'Talent',
  libram: 'libram',
  path: 'prerequisite path',
  'writers-skill': 'writer’s skill',
  'energy-for-skill': 'Energy for Skill',
  fp: 'FP',
  reserve: 'Energy Reserve',
  powerstone: 'powerstone',
  shock: 'shock',
  downtime: 'downtime',
} as const;
export type TermId = keyof typeof TERM_NAMES;

/** A word in a sentence, whose definition opens in a drawer and so leaves the page as it is. */
export const Term = (props: { of: TermId; children?: JSX.Element }): JSX.Element => (
  <a class="term" href={hashOf('term', props.of)} aria-haspopup="dialog">
    {props.children ?? TERM_NAMES[props.of]}
  </a>
);

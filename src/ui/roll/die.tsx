import { For, type JSX } from 'solid-js';
import type { Roll } from '../../play/model/journal';

const CENTRE = 'M12 12h0';
const TWO = 'M7 17h0M17 7h0';
const FOUR = `${TWO}M7 7h0M17 17h0`;
const PIPS = [CENTRE, TWO, TWO + CENTRE, FOUR, FOUR + CENTRE, `${FOUR}M7 12h0M17 12h0`];

export const Die = (props: { face: number }): JSX.Element => (
  <svg class="die" viewBox="0 0 24 24" aria-hidden="true">
    <rect x="1" y="1" width="22" height="22" rx="5" />
    <path d={PIPS[props.face - 1]} />
  </svg>
);

export const Faces = (props: { roll: Roll }): JSX.Element => (
  <span class="faces">
    <For each={props.roll.faces}>{(face) => <Die face={face} />}</For>
  </span>
);

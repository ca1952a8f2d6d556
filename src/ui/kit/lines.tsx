import { createUniqueId, Index, type JSX } from 'solid-js';
import type { Stat } from './stats';

/** A card of lines whose figures stand in columns, each column under its label. */
export function Lines(props: { title: string; heads: string[]; children: JSX.Element }): JSX.Element {
  const id = createUniqueId();
  return (
    <section class="lines card" aria-labelledby={id}>
      <header>
        <h2 class="grow" id={id}>
          {props.title}
        </h2>
        <Index each={props.heads}>
          {(head) => (
            <small class="cell" aria-hidden="true">
              {head()}
            </small>
          )}
        </Index>
      </header>
      {props.children}
    </section>
  );
}

/** One line's figures. A screen reader hears each with its label, and so does anyone whose text is too large for columns. */
export const Cells = (props: { of: Stat[] }): JSX.Element => (
  <Index each={props.of}>
    {(cell) => (
      <span class="cell" data-label={cell()[1] === '' ? undefined : cell()[0]}>
        {cell()[1]}{' '}
      </span>
    )}
  </Index>
);

/** More lines than a phone shows at once. */
export const SCREENFUL = 16;

import { For, type JSX, Show } from 'solid-js';
import type { Price } from '../../rules/books/writing';
import { count, dollars } from '../../rules/words';

/** `unpaid` leaves the money out, for a caster who does their own writing. */
export const PriceCard = (props: { price: Price | null; unpaid?: boolean }): JSX.Element => (
  <section class="card" aria-label="Price" aria-live="polite">
    <Show when={props.price} fallback={<p>No price yet. How many prerequisites does the spell have?</p>}>
      {(price) => (
        <>
          <p class="spread wrapping">
            <span class="figure">
              {price().atLeast && 'At least '}
              {props.unpaid ? count(price().days, 'day') : dollars(price().dollars)}
            </span>{' '}
            <span class="piece-name">
              {props.unpaid ? `worth ${dollars(price().dollars)}` : count(price().days, 'day')}
            </span>
          </p>
          <For each={price().working}>{(line) => <small>{line}</small>}</For>
        </>
      )}
    </Show>
  </section>
);

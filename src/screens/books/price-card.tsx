import { For, type JSX } from 'solid-js';
import { count, dollars } from '../../rules/words';
import type { Price } from '../../rules/books/writing';

/** `unpaid` leaves the money out, for a caster who does their own writing. */
export const PriceCard = (props: { price: Price; unpaid?: boolean }): JSX.Element => (
  <section class="card" aria-label="Price" aria-live="polite">
    <p class="spread wrapping">
      <span class="figure">{props.unpaid ? count(props.price.days, 'day') : dollars(props.price.dollars)}</span>{' '}
      <span class="piece-name">
        {props.unpaid ? `worth ${dollars(props.price.dollars)}` : count(props.price.days, 'day')}
      </span>
    </p>
    <For each={props.price.working}>{(line) => <small>{line}</small>}</For>
  </section>
);

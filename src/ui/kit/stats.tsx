import { Index, type JSX } from 'solid-js';

export type Stat = [label: string, value: string | number | false | undefined];

/** Figures in a row, each under its label. Those with no value are left out. */
export const Stats = (props: { of: Stat[] }): JSX.Element => (
  <span class="stats">
    <Index each={props.of.filter(([, value]) => value || value === 0)}>
      {(stat) => (
        <span class="stat">
          <small>{stat()[0]}</small> <b>{stat()[1]}</b>{' '}
        </span>
      )}
    </Index>
  </span>
);

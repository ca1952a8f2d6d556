import { Index, type JSX, untrack } from 'solid-js';
import { Icon, type IconName } from '../kit/icon';
import type { Address } from './addresses';
import { go, hashOf, home, replace, visit } from './router';

const TABS: [name: string, icon: IconName, ...to: Address][] = [
  ['Table', 'dice'],
  ['Spells', 'book', 'spells'],
  ['Downtime', 'quill', 'downtime'],
  ['Journal', 'scroll', 'journal'],
  ['More', 'menu', 'more'],
];

/** Back from any tab leads to the table, and from there out of the app. */
function open(event: MouseEvent, to: Address): void {
  event.preventDefault();
  if (!to.length) home();
  else if (visit().path[0]) replace(...to);
  else go(...to);
}

export const Tabs = (props: { current: string }): JSX.Element => (
  <nav class="main-tabs" aria-label="Main">
    <Index each={TABS}>
      {(tab) => {
        const [name, icon, ...to] = untrack(tab);
        return (
          <a
            href={hashOf(...to)}
            aria-current={name === props.current ? 'page' : undefined}
            onClick={(event) => open(event, to)}
          >
            <Icon name={icon} />
            {name}
          </a>
        );
      }}
    </Index>
  </nav>
);

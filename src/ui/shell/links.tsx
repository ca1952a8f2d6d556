import { For, type JSX, Show } from 'solid-js';
import { RowLink, Section } from '../kit/blocks';
import { Icon, type IconName } from '../kit/icon';
import type { Address } from './addresses';

type Link = [icon: IconName, title: string, detail: string, ...to: Address];

export const Links = (props: { title: string; links: (Link | false | undefined)[] }): JSX.Element => (
  <Show when={props.links.some(Boolean)}>
    <Section title={props.title}>
      <div class="rows">
        <For each={props.links.filter((link) => Array.isArray(link))}>
          {([icon, title, detail, ...to]) => (
            <RowLink title={title} detail={detail} to={to} mark={<Icon name={icon} />} />
          )}
        </For>
      </div>
    </Section>
  </Show>
);

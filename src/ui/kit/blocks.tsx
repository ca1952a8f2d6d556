import { createSignal, createUniqueId, For, type JSX, Show, Suspense, untrack } from 'solid-js';
import type { Address } from '../shell/addresses';
import { hashOf } from '../shell/router';
import { Icon, type IconName } from './icon';

// What pages are built of, besides controls.

export const Fold = (props: {
  summary: string;
  open?: boolean;
  onToggle?: (isOpen: boolean) => void;
  children: JSX.Element;
}): JSX.Element => (
  <details class="fold" open={props.open} onToggle={({ currentTarget }) => props.onToggle?.(currentTarget.open)}>
    <summary>
      {props.summary}
      <Icon name="down" />
    </summary>
    <div class="stack">{props.children}</div>
  </details>
);

/** A fold whose contents are made, and their code fetched, only when it is first opened. */
export function LazyFold(props: { summary: string; open?: boolean; children: JSX.Element }): JSX.Element {
  const [opened, setOpened] = createSignal(untrack(() => props.open));
  return (
    <Fold summary={props.summary} open={props.open} onToggle={() => setOpened(true)}>
      <Show when={opened()}>
        <Suspense>{props.children}</Suspense>
      </Show>
    </Fold>
  );
}

export const Notes = (props: { kind: 'warning' | 'ban' | 'info'; notes: string[] }): JSX.Element => (
  <For each={props.notes}>
    {(note) => (
      <p class={`note ${props.kind}`}>
        <Icon name={props.kind} />
        <span>{note}</span>
      </p>
    )}
  </For>
);

/** Says why something was refused. It is in the page only while there is a reason. */
export const Refusal = (props: { reason: string | undefined }): JSX.Element => (
  <Show when={props.reason}>
    <p class="note ban" role="alert">
      <Icon name="ban" />
      <span>{props.reason}</span>
    </p>
  </Show>
);

interface RowProps {
  title: string;
  detail?: JSX.Element;
  /** What stands before the words: an icon, or glyphs. */
  mark?: JSX.Element;
  /** What stands after them, for a row that does not lead on. */
  icon?: IconName;
}

const RowBody = (props: RowProps): JSX.Element => (
  <>
    {props.mark}
    <span class="grow">
      <bdi class="row-title">{props.title}</bdi> <small>{props.detail}</small>
    </span>
    <Icon name={props.icon ?? 'forward'} />
  </>
);

export const RowButton = (props: RowProps & { onClick: () => void }): JSX.Element => (
  <button type="button" class="row" onClick={() => props.onClick()}>
    <RowBody {...props} />
  </button>
);

export const RowLink = (props: RowProps & { to: Address }): JSX.Element => (
  <a class="row" href={hashOf(...props.to)}>
    <RowBody {...props} />
  </a>
);

export function Section(props: { title: string; aside?: JSX.Element; children: JSX.Element }): JSX.Element {
  const id = createUniqueId();
  return (
    <section class="section" aria-labelledby={id}>
      <header>
        <h2 id={id}>{props.title}</h2>
        {props.aside}
      </header>
      {props.children}
    </section>
  );
}

/** Pairs of a name and a value. Those with no value are left out. */
export const Facts = (props: { facts: Record<string, string | number | null | false | undefined> }): JSX.Element => (
  <dl class="facts">
    <For each={Object.entries(props.facts).filter(([, value]) => value || value === 0)}>
      {([name, value]) => (
        <div>
          <dt>{name}</dt>
          <dd>
            <bdi>{value}</bdi>
          </dd>
        </div>
      )}
    </For>
  </dl>
);

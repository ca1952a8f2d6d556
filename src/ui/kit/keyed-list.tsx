import { type Accessor, createMemo, type JSX, Show } from 'solid-js';
import { LongList } from './search';

interface KeyedListProps<T> {
  items: T[];
  keyOf: (item: T) => string;
  class: string;
  empty: string;
  page?: number;
  children: (item: Accessor<T>) => JSX.Element;
}

/** A long list whose rows keep their place by key, so that a save takes no tick from under a finger. */
export function KeyedList<T extends object>(props: KeyedListProps<T>): JSX.Element {
  const byKey = createMemo(() => new Map(props.items.map((item) => [props.keyOf(item), item])));
  return (
    <LongList class={props.class} items={[...byKey().keys()]} empty={props.empty} page={props.page}>
      {(key) => <Show when={byKey().get(key)}>{(item) => props.children(item)}</Show>}
    </LongList>
  );
}

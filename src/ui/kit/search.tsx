import { type Accessor, createMemo, For, type JSX, Show, untrack } from 'solid-js';
import { createInStages } from '../../device/paint';
import { grouped } from '../../rules/words';
import { createKept } from '../shell/kept';
import { Button } from './controls';

export const SearchBox = (props: {
  label: string;
  placeholder?: string;
  value: string;
  onChange: (text: string) => void;
}): JSX.Element => (
  <div class="field">
    <input
      type="search"
      dir="auto"
      aria-label={props.label}
      placeholder={props.placeholder ?? props.label}
      value={props.value}
      onInput={(event) => props.onChange(event.currentTarget.value)}
    />
  </div>
);

const PAGE = 20;

interface ListProps<T> {
  items: T[];
  class: string;
  empty: string;
  page?: number;
  /** For rows that are slow to make: how many a phone shows at once. */
  screenful?: number;
}

/** A list that may run to thousands, drawn a page at a time. */
export function LongList<T>(props: ListProps<T> & { children: (item: T) => JSX.Element }): JSX.Element {
  const items = createMemo(() => props.items);
  // Back finds the list as long as it was left. What it says when empty tells it from the page's other lists.
  const [shown, setShown] = untrack(() => createKept(`list/${props.empty}`, props.page ?? PAGE));
  const rows = createInStages(
    () => items().slice(0, shown()),
    untrack(() => props.screenful ?? Infinity),
  );
  return (
    <Show when={items().length} fallback={<p class="empty">{props.empty}</p>}>
      <div class={props.class}>
        <For each={rows()}>{props.children}</For>
      </div>
      <Show when={items().length > shown()}>
        <Button onClick={() => setShown(shown() + 3 * PAGE)}>Show more of the {grouped(items().length)}</Button>
      </Show>
    </Show>
  );
}

/** For a list that changes whole at every tap or key: rewriting its rows in place is quicker than making new ones. */
export const ChangingList = <T extends object>(
  props: ListProps<T> & { children: (item: Accessor<T>) => JSX.Element },
): JSX.Element => (
  <LongList {...props} items={[...props.items.keys()]}>
    {(index) => <Show when={props.items[index]}>{(item) => props.children(item)}</Show>}
  </LongList>
);

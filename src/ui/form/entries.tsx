import { For, type JSX, untrack } from 'solid-js';
import { createInStages } from '../../device/paint';
import { Button, IconButton } from '../kit/controls';

interface EntriesProps<T> {
  /** Part of a form's working copy, changed in place. */
  list: T[];
  /** What one entry is, for the buttons that add and remove. */
  noun: string;
  make?: () => T;
  /** Sets each entry in a card, for one that takes more than a line. */
  below?: (entry: T) => JSX.Element;
  children: (entry: T) => JSX.Element;
}

/** A list of entries, each a line of fields, that can grow and shrink. */
export function Entries<T>(props: EntriesProps<T>): JSX.Element {
  const shown = createInStages(() => props.list, untrack(() => props.below) ? 4 : 10);
  return (
    <>
      <For each={shown()}>
        {(entry, index) => (
          <div
            classList={{ 'card stack': Boolean(props.below) }}
            role="group"
            aria-label={`${props.noun} ${index() + 1}`}
          >
            <div class="entry-line">
              {props.children(entry)}
              <IconButton
                icon="close"
                label={`Remove ${props.noun} ${index() + 1}`}
                onClick={() => props.list.splice(index(), 1)}
              />
            </div>
            {props.below?.(entry)}
          </div>
        )}
      </For>
      {props.make && (
        <Button icon="plus" onClick={() => props.make && props.list.push(props.make())}>
          Add a {props.noun}
        </Button>
      )}
    </>
  );
}

import { type JSX, Show, Suspense, untrack } from 'solid-js';
import { Fold } from '../kit/blocks';
import { createKept } from '../shell/kept';

/** A fold of links to spells. Back from a spell's page finds it still open. */
export function KeptFold(props: { summary: string; children: JSX.Element }): JSX.Element {
  const [isOpen, setOpen] = createKept(
    untrack(() => props.summary),
    false,
  );
  return (
    <Fold summary={props.summary} open={isOpen()} onToggle={setOpen}>
      <Show when={isOpen()}>
        <Suspense>{props.children}</Suspense>
      </Show>
    </Fold>
  );
}

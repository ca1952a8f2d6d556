import { createSignal, type JSX, onCleanup, Show, untrack } from 'solid-js';
import type { RulesChange } from '../../play/hand-over/house-rules';
import { notify } from '../kit/notice';
import { attempt } from '../actions/act';
import { ChecksContext, createChecks } from './checks';
import type { Bound } from './typed-field';

/** Every change is queued, however fast they come. Resolves to whether it was saved. */
export async function applyRules(rules: RulesChange): Promise<boolean> {
  const entry = (await attempt((storage) => storage.perform({ type: 'saveSettings', rules })))?.entries.at(-1);
  if (entry) notify('Applied', entry.notes.join(' '));
  return Boolean(entry);
}

const pendingFields = new Set<() => Promise<boolean>>();

/** For a field that holds typed text back. `apply` resolves to whether all that was typed is now in force. */
export function createPending(apply: () => Promise<boolean>): void {
  pendingFields.add(apply);
  onCleanup(() => pendingFields.delete(apply));
}

/** Applies whatever has been typed on the page. False when a field could not be, and is showing why. */
export const applyPending = async (): Promise<boolean> =>
  (await Promise.all([...pendingFields].map((apply) => apply()))).every(Boolean);

interface AppliedProps<T> {
  label: string;
  /** What is in force, and the same in words. */
  value: T;
  text: string;
  /** A typed value waits until it is finished. Any other applies at once. */
  typed: boolean;
  change: (value: T) => RulesChange;
  children: (bound: Bound<T>) => JSX.Element;
}

/** One field that applies itself, and says so when it cannot. */
export function Applied<T>(props: AppliedProps<T>): JSX.Element {
  const [pending, setPending] = createSignal<{ value: T }>();
  const [finished, setFinished] = createSignal(false);
  const checks = createChecks(finished);
  let sent: { value: T } | undefined;
  let saving = Promise.resolve(true);

  function commit(): void {
    const next = pending();
    setFinished(Boolean(checks.error()));
    // On the way to a wrong "25" lay a right "2", which must not apply.
    if (!next || next === sent || checks.error()) return;
    if (next.value === (sent ?? props).value) return void setPending(sent);
    sent = next;
    saving = applyRules(props.change(next.value));
    void saving.then(() => {
      if (sent === next) sent = undefined;
      setPending((latest) => (latest === next ? undefined : latest));
    });
  }
  createPending(async () => {
    commit();
    return !checks.error() && (!sent || saving);
  });
  const bound: Bound<T> = {
    get value() {
      return (pending() ?? props).value;
    },
    onChange(value) {
      setPending({ value });
      if (!props.typed) commit();
    },
  };

  // The system's Back, and a switch to another app, leave a field without taking its focus.
  let wrong = false;
  const leave = (): void => {
    if (wrong) notify('Not applied', `${props.label} is still ${props.text}.`);
    else commit();
  };
  document.addEventListener('visibilitychange', leave);
  onCleanup(() => {
    document.removeEventListener('visibilitychange', leave);
    leave();
  });
  return (
    <div
      onInput={() => (wrong = Boolean(checks.error()))}
      onFocusOut={commit}
      onKeyDown={(event) => event.key === 'Enter' && commit()}
    >
      <ChecksContext.Provider value={checks}>{untrack(() => props.children(bound))}</ChecksContext.Provider>
      <Show when={finished() && checks.error()}>
        <p class="error" role="alert">
          Not applied: it is still <bdi>{props.text}</bdi>.
        </p>
      </Show>
    </div>
  );
}

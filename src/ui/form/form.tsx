import { createContext, createEffect, createSignal, type JSX, on, onCleanup, Show, useContext } from 'solid-js';
import { createMutable } from 'solid-js/store';
import { draft } from '../../storage/drafts';
import { Button } from '../controls';
import { Page } from '../page';
import { offerResume } from '../resume';

interface Checks {
  /** True once the player has tried to save, from when every message shows. */
  tried: () => boolean;
  errors: Set<() => string | undefined>;
}

const ChecksContext = createContext<Checks>();

/** Lets a field keep its form from saving, and tells whether the player has tried to. */
export function useCheck(error: () => string | undefined): () => boolean {
  const checks = useContext(ChecksContext);
  checks?.errors.add(error);
  onCleanup(() => checks?.errors.delete(error));
  return () => checks?.tried() ?? false;
}

export const plain = <T,>(value: T): T => JSON.parse(JSON.stringify(value)) as T;

export interface Editing<T> {
  /** Fields write straight into this. */
  value: T;
  changed: () => boolean;
  discard: () => void;
}

/** A working copy that is kept as a draft until it is saved or discarded, or until what it copies changes. */
export function createEditing<T extends object>(key: string, initial: T): Editing<T> {
  const kept = draft<{ from: string; value: T }>(`form/${key}`);
  const from = JSON.stringify(initial);
  const value = createMutable(plain(kept.get()?.from === from ? (kept.get()?.value ?? initial) : initial));
  createEffect(
    on(
      () => plain(value),
      (copy) => kept.set({ from, value: copy }),
      { defer: true },
    ),
  );
  return { value, changed: () => kept.get()?.from === from, discard: () => kept.set(undefined) };
}

/** Holds fields, and submits only when all of them are in order. */
export function Form(props: { onSubmit: () => unknown; children: JSX.Element }): JSX.Element {
  const [tried, setTried] = createSignal(false);
  const checks: Checks = { tried, errors: new Set() };
  const submit = (event: SubmitEvent & { currentTarget: HTMLFormElement }): void => {
    event.preventDefault();
    setTried(true);
    if (![...checks.errors].some((error) => error())) return void props.onSubmit();
    const field = event.currentTarget.querySelector<HTMLElement>('[aria-invalid=true], .error[role=alert]');
    field?.closest('details')?.setAttribute('open', '');
    field?.focus();
  };
  return (
    <form novalidate class="contents" onSubmit={submit}>
      <ChecksContext.Provider value={checks}>{props.children}</ChecksContext.Provider>
    </form>
  );
}

/** A rule that spans several fields. It shows once saving has been tried, and then takes the focus. */
export function FormRule(props: { error: string | undefined }): JSX.Element {
  const tried = useCheck(() => props.error);
  return (
    <Show when={tried() && props.error}>
      <p class="error" role="alert" tabindex="-1">
        {props.error}
      </p>
    </Show>
  );
}

export const Submit = (props: { children: JSX.Element }): JSX.Element => (
  <button class="button primary">{props.children}</button>
);

interface FormPageProps<T> {
  title: string;
  editing: Editing<T>;
  saveLabel?: string;
  /** Resolves to whether it was saved. */
  onSave: (value: T) => Promise<unknown>;
  /** Leaves the page, after saving or discarding. */
  onDone: () => void;
  children: JSX.Element;
}

export function FormPage<T>(props: FormPageProps<T>): JSX.Element {
  offerResume(() => (props.editing.changed() ? props.title : undefined));
  const finish = (): void => {
    props.editing.discard();
    props.onDone();
  };
  return (
    <Form onSubmit={async () => (await props.onSave(plain(props.editing.value))) && finish()}>
      <Page
        title={props.title}
        footer={
          <div class="buttons">
            <Button onClick={finish}>Cancel</Button>
            <Submit>{props.saveLabel ?? 'Save'}</Submit>
          </div>
        }
      >
        {props.children}
      </Page>
    </Form>
  );
}

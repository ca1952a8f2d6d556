import { createSignal, type JSX, Show } from 'solid-js';
import { Notes } from '../kit/blocks';
import { Button } from '../kit/controls';
import { Page } from '../shell/page';
import { createResumeOffer } from '../shell/resume';
import { ChecksContext, createChecks, useCheck } from './checks';
import type { Editing } from './editing';

/** Holds fields, and submits only when all of them are in order. */
export function Form(props: { onSubmit: () => unknown; children: JSX.Element }): JSX.Element {
  const [tried, setTried] = createSignal(false);
  const checks = createChecks(tried);
  const submit = (event: SubmitEvent & { currentTarget: HTMLFormElement }): void => {
    event.preventDefault();
    setTried(true);
    if (!checks.error()) return void props.onSubmit();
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
  /** What saving would cost. It stays beside the button, however long the form is. */
  warnings?: string[];
  /** Resolves to whether it was saved. */
  onSave: (value: T) => Promise<unknown>;
  /** Leaves the page, after saving or discarding. */
  onDone: () => void;
  children: JSX.Element;
}

const UNFINISHED = 'You left this one unfinished. Starting anew throws it away.';

export function FormPage<T>(props: FormPageProps<T>): JSX.Element {
  createResumeOffer(() => (props.editing.changed() ? props.title : undefined));
  const finish = (): void => {
    props.editing.discard();
    props.onDone();
  };
  const save = async (): Promise<void> => {
    if (await props.onSave(props.editing.result())) finish();
  };
  return (
    <Form onSubmit={() => void save()}>
      <Page
        title={props.title}
        footer={
          <div class="form-foot stack">
            <div class="stack" tabindex="0" aria-live="polite">
              <Notes kind="warning" notes={props.editing.clash() ? [UNFINISHED] : (props.warnings ?? [])} />
            </div>
            <div class="buttons">
              <Show
                when={props.editing.clash()}
                keyed
                fallback={
                  <>
                    <Button onClick={finish}>Cancel</Button>
                    <Submit>{props.saveLabel ?? 'Save'}</Submit>
                  </>
                }
              >
                {({ keep, replace }) => (
                  <>
                    <Button onClick={replace}>Start anew</Button>
                    <Button kind="primary" onClick={keep}>
                      Keep this one
                    </Button>
                  </>
                )}
              </Show>
            </div>
          </div>
        }
      >
        {/* Fields are made afresh for a new start, since they hold on to parts of the old one. */}
        <Show when={props.editing.clash()} fallback={props.children}>
          {props.children}
        </Show>
      </Page>
    </Form>
  );
}

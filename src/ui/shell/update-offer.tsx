import { createSignal, type JSX, Show } from 'solid-js';
import { acceptUpdate } from '../../device/update';
import { Button, IconButton } from '../kit/controls';

/** "Later" puts off this version, and not the next. */
const [postponed, setPostponed] = createSignal<() => void>();

/** It lies in a screen's place for notices, so it covers no control and moves none. */
export const UpdateOffer = (): JSX.Element => (
  <Show when={acceptUpdate() !== postponed() && acceptUpdate()}>
    {(accept) => (
      <div class="update-offer" aria-live="polite">
        <span class="grow">A new version is ready.</span>
        <Button kind="primary" onClick={accept()}>
          Update
        </Button>
        <IconButton icon="close" label="Later" onClick={() => setPostponed(accept)} />
      </div>
    )}
  </Show>
);

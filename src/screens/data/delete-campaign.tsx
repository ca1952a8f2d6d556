import { Dialog } from '@kobalte/core/dialog';
import type { JSX } from 'solid-js';
import { Button } from '../../ui/kit/controls';

/** The one thing that cannot be undone, and so the one thing that asks first. */
export const DeleteCampaign = (props: { name: string; onDelete: () => unknown }): JSX.Element => (
  <Dialog>
    <Dialog.Trigger class="button quiet">Delete this campaign…</Dialog.Trigger>
    <Dialog.Portal>
      <Dialog.Overlay class="veil" />
      <Dialog.Content role="alertdialog" class="drawer stack">
        <Dialog.Title>
          Delete <bdi>{props.name}</bdi>?
        </Dialog.Title>
        <Dialog.Description>Its casters, librams and journal go with it. This cannot be undone.</Dialog.Description>
        <div class="buttons">
          <Dialog.CloseButton class="button" aria-label="Keep it">
            Keep it
          </Dialog.CloseButton>
          <Button kind="primary" onClick={props.onDelete}>
            Delete for good
          </Button>
        </div>
      </Dialog.Content>
    </Dialog.Portal>
  </Dialog>
);

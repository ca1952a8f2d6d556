import { AlertDialog } from '@kobalte/core/alert-dialog';
import type { JSX } from 'solid-js';
import { Button } from '../../ui/controls';

/** The one thing that cannot be undone, and so the one thing that asks first. */
export const DeleteCampaign = (props: { name: string; onDelete: () => unknown }): JSX.Element => (
  <AlertDialog>
    <AlertDialog.Trigger class="button quiet">Delete this campaign…</AlertDialog.Trigger>
    <AlertDialog.Portal>
      <AlertDialog.Overlay class="veil" />
      <AlertDialog.Content class="drawer stack">
        <AlertDialog.Title>
          Delete <bdi>{props.name}</bdi>?
        </AlertDialog.Title>
        <AlertDialog.Description>
          Its casters, librams and journal go with it. This cannot be undone.
        </AlertDialog.Description>
        <div class="buttons">
          <AlertDialog.CloseButton class="button" aria-label="Keep it">
            Keep it
          </AlertDialog.CloseButton>
          <Button kind="primary" onClick={props.onDelete}>
            Delete for good
          </Button>
        </div>
      </AlertDialog.Content>
    </AlertDialog.Portal>
  </AlertDialog>
);

import { Dialog } from '@kobalte/core/dialog';
import type { JSX } from 'solid-js';
import { IconButton } from '../kit/controls';
import { Notices } from '../kit/notice';
import { back } from './router';

/** A dialog that rises over the page. It has a route of its own, so the system's Back closes it. */
export const Drawer = (props: { title: string; children: JSX.Element }): JSX.Element => (
  <Dialog open onOpenChange={() => back()}>
    <Dialog.Portal>
      <Dialog.Overlay class="veil" />
      <Dialog.Content class="drawer stack">
        <div class="drawer-bar">
          <Dialog.Title>
            <bdi>{props.title}</bdi>
          </Dialog.Title>
          <IconButton icon="close" label="Close" onClick={() => back()} />
        </div>
        {props.children}
        <Notices floating />
      </Dialog.Content>
    </Dialog.Portal>
  </Dialog>
);

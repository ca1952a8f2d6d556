import type { JSX } from 'solid-js';
import { Button } from '../kit/controls';
import { Page } from './page';
import { home } from './router';

/** Stands in for a page whose subject has been used up, deleted or undone. */
export const Missing = (props: { what: string }): JSX.Element => (
  <Page title={`No such ${props.what}`}>
    <p class="empty">
      That {props.what} is no longer here. If it went by mistake, Undo on the Table tab brings it back.
    </p>
    <Button kind="primary" onClick={home}>
      Go home
    </Button>
  </Page>
);

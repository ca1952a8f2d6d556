import type { JSX } from 'solid-js';
import { Page } from '../../ui/page';

export default function Magic(): JSX.Element {
  return (
    <Page main title="Spells">
      <p />
    </Page>
  );
}

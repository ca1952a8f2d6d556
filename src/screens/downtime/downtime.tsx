import type { JSX } from 'solid-js';
import { Page } from '../../ui/page';

export default function Downtime(): JSX.Element {
  return (
    <Page main title="Downtime">
      <p />
    </Page>
  );
}

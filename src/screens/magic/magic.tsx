import { For, type JSX } from 'solid-js';
import { settings } from '../../storage/store';
import { magicsIn } from '../../ui/magics';
import { Page } from '../../ui/shell/page';

export default function SpellsTab(): JSX.Element {
  return (
    <Page main title="Spells">
      <For each={magicsIn(settings())}>{({ SpellLinks }) => <SpellLinks />}</For>
      <For each={magicsIn(settings())}>{({ BelowLinks }) => BelowLinks && <BelowLinks />}</For>
    </Page>
  );
}

import { createSignal, type JSX, Show, Suspense } from 'solid-js';
import { capitalised } from '../../rules/words';
import { settings } from '../../storage/store';
import { Chips } from '../../ui/kit/controls';
import { Page } from '../../ui/shell/page';
import { LOOT_KINDS } from './magics';

export default function MakeLoot(): JSX.Element {
  const kinds = (): typeof LOOT_KINDS => LOOT_KINDS.filter(({ isInPlay }) => isInPlay(settings()));
  const [picked, setPicked] = createSignal<string>();
  const chosen = (): (typeof LOOT_KINDS)[number] | undefined =>
    kinds().find(({ kind }) => kind === picked()) ?? kinds()[0];
  return (
    <Page title="Make loot">
      <Show when={kinds().length > 1}>
        <Chips
          label="Each tap on a spell makes one"
          chips={kinds().map(({ kind }) => ({ value: kind, label: capitalised(kind) }))}
          value={chosen()?.kind}
          onChange={setPicked}
        />
      </Show>
      <Show
        when={chosen()}
        keyed
        fallback={<p class="empty">Neither magic is in play. See the campaign’s settings.</p>}
      >
        {({ Maker }) => (
          <Suspense>
            <Maker />
          </Suspense>
        )}
      </Show>
    </Page>
  );
}

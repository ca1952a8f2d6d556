import { createSignal, For, type JSX, Show, untrack } from 'solid-js';
import { randomId } from '../../device/random';
import { unusedName } from '../../play/model/campaign';
import { count, few } from '../../rules/words';
import { campaign, settings } from '../../storage/store';
import { actThen } from '../../ui/actions/act';
import type { ReadyCaster } from '../../ui/entry-view';
import { Button } from '../../ui/kit/controls';
import type { ScreenProps } from '../../ui/shell/addresses';
import { Page } from '../../ui/shell/page';
import { back, home } from '../../ui/shell/router';
import { ENTRY_VIEWS } from './magics';
import './enter.css';

/** The ready-made casters, to play or to set against the party. */
export default function Ready(props: ScreenProps): JSX.Element {
  const casters = untrack(() =>
    ENTRY_VIEWS.filter(({ isInPlay }) => isInPlay(settings())).flatMap(({ readyCasters }) => readyCasters()),
  );
  const [chosen, setChosen] = createSignal(casters[0]);
  const rival = (): true | undefined => props.args[0] === 'rival' || undefined;
  const join = (ready: ReadyCaster): unknown =>
    actThen(ready.join(randomId(), unusedName(campaign(), ready.name), rival()), rival() ? back : home);
  return (
    <Page
      title={rival() ? 'Add a rival' : 'Ready-made casters'}
      footer={
        <Show when={chosen()}>
          {(ready) => (
            <div class="buttons">
              <Button kind="primary" onClick={() => join(ready())}>
                {rival() ? 'Add this one' : 'Play this one'}
              </Button>
            </div>
          )}
        </Show>
      }
    >
      <For each={casters} fallback={<p class="empty">Turn a magic on in the campaign’s settings first.</p>}>
        {(ready) => (
          <button type="button" class="chip ready" aria-pressed={chosen() === ready} onClick={() => setChosen(ready)}>
            <b class="piece-name">{ready.name}</b> <span>{ready.pitch}</span>{' '}
            <small>
              {count(ready.points, 'point')} in magic: {few(ready.spells)}
            </small>
          </button>
        )}
      </For>
      <small>Their spells are Inkcast’s own, so ask your GM. The name and all else can be changed on the sheet.</small>
    </Page>
  );
}

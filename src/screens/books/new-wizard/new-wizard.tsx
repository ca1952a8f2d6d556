import { createSignal, For, type JSX, Show } from 'solid-js';
import { pointsInMagic, READY_WIZARDS, wizardOf } from '../../../content/books/ready-wizards';
import { count, listed } from '../../../rules/words';
import { Button } from '../../../ui/kit/controls';
import type { ScreenProps } from '../../../ui/shell/addresses';
import { go } from '../../../ui/shell/router';
import { BlankWizard } from './blank';
import { PlayPage } from './play-page';
import './new-wizard.css';

function ReadyWizards(): JSX.Element {
  const wizards = READY_WIZARDS.map((recipe) => ({ pitch: recipe.pitch, wizard: wizardOf(recipe) }));
  const [chosen, setChosen] = createSignal(wizards[0]?.wizard);
  return (
    <Show when={chosen()}>
      {(picked) => (
        <PlayPage
          title="A libram wizard"
          wizard={picked()}
          beside={<Button onClick={() => go('new-wizard', 'blank')}>Start from blank</Button>}
        >
          <div class="stack" role="radiogroup" aria-label="Ready wizards">
            <For each={wizards}>
              {({ pitch, wizard }) => (
                <label class="chip ready-wizard">
                  <input type="radio" name="wizard" checked={picked() === wizard} onChange={() => setChosen(wizard)} />
                  <b class="piece-name">{wizard.sheet.name}</b> <span>{pitch}</span>{' '}
                  <small>
                    {count(pointsInMagic(wizard.sheet).value, 'point')} in magic:{' '}
                    {listed(pointsInMagic(wizard.sheet).working.map(({ label, value }) => `${label} [${value}]`))}. IQ{' '}
                    {wizard.sheet.iq}, and a stone of {wizard.stone}.
                  </small>{' '}
                  <small>Librams of {listed(wizard.librams.map(({ spell }) => spell.name))}.</small>
                </label>
              )}
            </For>
          </div>
        </PlayPage>
      )}
    </Show>
  );
}

export default function MakeWizard(props: ScreenProps): JSX.Element {
  return (
    <Show when={props.args[0] === 'blank'} fallback={<ReadyWizards />}>
      <BlankWizard args={props.args.slice(1)} />
    </Show>
  );
}

import { createMemo, createSignal, For, type JSX, Show } from 'solid-js';
import { unlockChime } from '../../device/chime';
import type { Action } from '../../play/actions';
import { partyOf, readingOf } from '../../play/model/campaign';
import { casterOf, timedTask } from '../../play/model/caster';
import { nextEvent } from '../../play/time/events';
import { NIGHT } from '../../rules/downtime';
import type { Mana } from '../../rules/mana';
import { poolNames } from '../../rules/pools';
import { DAY, gameTime, HOUR, MINUTE, span } from '../../rules/time';
import { actor, campaign, caster, isTimerRunning, settings } from '../../storage/store';
import { act, actThen, attempt, pauseTimer, runTimer, toOwnTable } from '../../ui/actions/act';
import { previewed, wordsFor } from '../../ui/actions/preview';
import { SavedChips } from '../../ui/actions/saved-controls';
import { DurationField } from '../../ui/form/fields';
import { Form, Submit } from '../../ui/form/form';
import { LazyFold, Notes, RowButton } from '../../ui/kit/blocks';
import { Button, chipsOf } from '../../ui/kit/controls';
import { Icon } from '../../ui/kit/icon';
import { Drawer } from '../../ui/shell/drawer';
import { back, replace } from '../../ui/shell/router';
import { PassTime, stopsIn } from '../../ui/time/passing-time';

const MANA_CHIPS: Record<Mana, string> = {
  none: 'None',
  low: 'Low',
  normal: 'Normal',
  high: 'High',
  'very-high': 'Very high',
};
const SKIPS = [10, MINUTE, 10 * MINUTE, HOUR, 8 * HOUR, DAY];

const pass = (action: Action): Promise<void> => actThen(action, toOwnTable);
const skip = (seconds: number): Promise<void> => pass({ type: 'skip', seconds });

const rest = (seconds: number | null): Action => ({ type: 'rest', casterId: caster().id, seconds });

const canRest = (): boolean => Boolean(casterOf(actor())) && caster().fp < caster().sheet.fp && !timedTask(caster());

function Rest(): JSX.Element {
  const whole = createMemo(() => previewed(rest(null)));
  const fpAfter = (): number => whole().after.casters[caster().id]?.fp ?? 0;
  const fills = (): boolean => fpAfter() >= caster().sheet.fp;
  const shortfall = (): string =>
    [...stopsIn(whole()), `That leaves ${fpAfter()} of ${caster().sheet.fp} ${poolNames(settings()).fp}.`].join(' ');
  return (
    <>
      <Notes kind="warning" notes={fills() ? [] : [shortfall()]} />
      <div class="buttons">
        <For each={[10 * MINUTE, 30 * MINUTE].filter((seconds) => seconds < whole().seconds)}>
          {(seconds) => <Button onClick={() => pass(rest(seconds))}>Rest {span(seconds)}</Button>}
        </For>
      </div>
      <Button kind="primary" icon="time" onClick={() => pass(rest(null))}>
        {fills() ? 'Rest to full' : 'Rest for now'}: {span(whole().seconds)}
      </Button>
    </>
  );
}

const RestMeanwhile = (): JSX.Element => (
  <div class="buttons">
    <Show when={caster().rest} fallback={<Button onClick={() => pass(rest(0))}>Rest while others act</Button>}>
      <Button onClick={() => pass({ type: 'stopResting', casterId: caster().id })}>Stop resting</Button>
    </Show>
    <Button onClick={() => runTimer(caster().id, 'replace', caster().rest ? undefined : rest(0))}>
      Rest by the timer
    </Button>
  </div>
);

async function runLive(): Promise<void> {
  unlockChime();
  const until = Math.min(nextEvent(campaign())?.at ?? Infinity, campaign().clock + HOUR);
  if (await attempt((storage) => storage.runTimer({ casterId: null, until }))) back();
}

function MoreOptions(): JSX.Element {
  const [amount, setAmount] = createSignal<number | null>(null);
  const next = createMemo(() => nextEvent(campaign()));
  return (
    <>
      <SavedChips
        label="The scene’s mana"
        chips={chipsOf(MANA_CHIPS)}
        value={campaign().header.mana}
        onChange={(mana) => act({ type: 'setMana', mana })}
      />
      <Show when={canRest()}>
        <RestMeanwhile />
      </Show>
      <div class="rows">
        <Show when={next()}>
          {(event) => (
            <RowButton
              title={`Skip ${span(event().at - campaign().clock)} to the next event`}
              detail={wordsFor([event().fact]).join()}
              mark={<Icon name="turn" />}
              onClick={() => void skip(event().at - campaign().clock)}
            />
          )}
        </Show>
        <RowButton
          title={isTimerRunning() ? 'Pause' : 'Run the clock live'}
          detail="To the next event, an hour at most"
          mark={<Icon name={isTimerRunning() ? 'pause' : 'play'} />}
          onClick={() => void (isTimerRunning() ? pauseTimer() : runLive())}
        />
        <RowButton
          title="Take days of downtime"
          detail="With sleep and work"
          mark={<Icon name="quill" />}
          onClick={() => replace('downtime')}
        />
      </div>
      <Form onSubmit={() => skip(amount() ?? 0)}>
        <DurationField label="Time to pass" required value={amount()} onChange={setAmount} />
        <Submit>Pass it</Submit>
      </Form>
    </>
  );
}

export default function Time(): JSX.Element {
  return (
    <Drawer title={gameTime(readingOf(campaign()))}>
      <LazyFold summary="Mana, and more options">
        <MoreOptions />
      </LazyFold>
      <div class="choice" role="group" aria-label="Pass time">
        <span class="label">Pass time, with no rest</span>
        <div class="columns narrow">
          <For each={SKIPS}>{(seconds) => <Button onClick={() => skip(seconds)}>+{span(seconds)}</Button>}</For>
        </div>
      </div>
      <Show when={!partyOf(campaign()).every(timedTask)}>
        <PassTime icon="rest" action={{ type: 'sleep' }} onPass={pass}>
          Sleep {span(NIGHT)}
          {partyOf(campaign()).length > 1 && ', the whole party'}
        </PassTime>
      </Show>
      <Show when={canRest()}>
        <Rest />
      </Show>
    </Drawer>
  );
}

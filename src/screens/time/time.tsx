import { createMemo, createSignal, For, type JSX, Show } from 'solid-js';
import { readingOf } from '../../play/model/campaign';
import { nextEvent } from '../../play/time/events';
import type { Mana } from '../../rules/mana';
import { DAY, gameTime, HOUR, MINUTE, span } from '../../rules/time';
import { count } from '../../rules/words';
import { campaign, isTimerRunning } from '../../storage/store';
import { DurationField } from '../../ui/form/fields';
import { Form, Submit } from '../../ui/form/form';
import { Fold, RowButton } from '../../ui/kit/blocks';
import { Button, chipsOf } from '../../ui/kit/controls';
import { Icon } from '../../ui/kit/icon';
import { Drawer } from '../../ui/shell/drawer';
import { back, replace } from '../../ui/shell/router';
import { act, actThen, attempt, pauseTimer, readyChime, toOwnTable } from '../../ui/actions/act';
import { wordsFor } from '../../ui/actions/preview';
import { SavedChips } from '../../ui/actions/saved-controls';

const MANA_CHIPS: Record<Mana, string> = {
  none: 'None',
  low: 'Low',
  normal: 'Normal',
  high: 'High',
  'very-high': 'Very high',
};
const SKIPS = [10, MINUTE, 10 * MINUTE, HOUR, 8 * HOUR, DAY];

const skip = (seconds: number): Promise<void> => actThen({ type: 'skip', seconds }, toOwnTable);

async function runLive(): Promise<void> {
  readyChime();
  const until = Math.min(nextEvent(campaign())?.at ?? Infinity, campaign().clock + HOUR);
  if (await attempt((storage) => storage.runTimer({ casterId: null, until }))) back();
}

export default function Time(): JSX.Element {
  const [amount, setAmount] = createSignal<number | null>(null);
  const wholeDays = (): number => Math.floor((amount() ?? 0) / DAY);
  const toDowntime = (): void => replace('downtime', String(wholeDays()));
  const next = createMemo(() => nextEvent(campaign()));
  return (
    <Drawer title={gameTime(readingOf(campaign()))}>
      <SavedChips
        label="The scene’s mana"
        chips={chipsOf(MANA_CHIPS)}
        value={campaign().header.mana}
        onChange={(mana) => act({ type: 'setMana', mana })}
      />
      <Fold summary="Another amount, or live time">
        <Form onSubmit={() => skip(amount() ?? 0)}>
          <DurationField label="Time to pass" required value={amount()} onChange={setAmount} />
          <Show when={wholeDays() > 0}>
            <Button icon="rest" onClick={toDowntime}>
              Take {count(wholeDays(), 'day')} as downtime, with sleep
            </Button>
          </Show>
          <Submit>Pass it</Submit>
        </Form>
        <Button
          icon={isTimerRunning() ? 'pause' : 'play'}
          onClick={() => (isTimerRunning() ? pauseTimer() : runLive())}
        >
          {isTimerRunning() ? 'Pause' : 'Run live to the next event, an hour at most'}
        </Button>
      </Fold>
      <div class="rows">
        <RowButton
          title="Take downtime"
          detail="A day or more, with sleep and work"
          mark={<Icon name="rest" />}
          onClick={() => replace('downtime')}
        />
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
      </div>
      <div class="choice" role="group" aria-label="Pass time">
        <span class="label">Pass time. It is not rest.</span>
        <div class="columns narrow">
          <For each={SKIPS}>{(seconds) => <Button onClick={() => skip(seconds)}>+{span(seconds)}</Button>}</For>
        </div>
      </div>
    </Drawer>
  );
}

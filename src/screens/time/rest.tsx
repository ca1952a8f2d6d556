import { For, type JSX, Match, Show, Switch } from 'solid-js';
import type { Action } from '../../play/actions';
import { timedTask } from '../../play/casters/caster';
import { restEnd } from '../../play/time/clock';
import { restOf } from '../../play/time/days';
import { NIGHT } from '../../rules/downtime';
import { restSecondsPerFp } from '../../rules/energy';
import { poolNames } from '../../rules/pools';
import { HOUR, MINUTE, span } from '../../rules/time';
import { campaign, caster, scene, settings } from '../../storage/store';
import { Button } from '../../ui/kit/controls';
import { Drawer } from '../../ui/shell/drawer';
import { back, replace } from '../../ui/shell/router';
import { actThen, runTimer } from '../../ui/table/act';

export default function Rest(): JSX.Element {
  const rest = (seconds: number | null): Action => ({ type: 'rest', casterId: caster().id, seconds });
  const resting = (): boolean => caster().rest !== null;
  const toFull = (): number => restEnd(caster(), restOf(scene(), null)) - campaign().clock;
  const isFull = (): boolean => caster().fp >= caster().sheet.fp;
  const fp = (): string => poolNames(settings()).fp;
  return (
    <Drawer title="Rest">
      <Switch>
        <Match when={isFull()}>
          <p class="empty">{fp()} are full.</p>
        </Match>
        <Match when={timedTask(caster())}>
          {(task) => (
            <>
              <p class="empty">Busy: {task().title}.</p>
              <Button onClick={() => replace('task', task().id)}>Finish or abandon it</Button>
            </>
          )}
        </Match>
        <Match when={true}>
          <p>
            {caster().fp} of {caster().sheet.fp} {fp()}. One comes back every {span(restSecondsPerFp(caster().sheet))}.
          </p>
          <div class="buttons">
            <For each={[10 * MINUTE, 30 * MINUTE, HOUR].filter((seconds) => seconds < toFull())}>
              {(seconds) => <Button onClick={() => actThen(rest(seconds), back)}>{span(seconds)}</Button>}
            </For>
          </div>
          <div class="buttons">
            <Show
              when={resting()}
              fallback={<Button onClick={() => actThen(rest(0), back)}>Rest while others act</Button>}
            >
              <Button onClick={() => actThen({ type: 'stopResting', casterId: caster().id }, back)}>
                Stop resting
              </Button>
            </Show>
            <Button onClick={() => runTimer(caster().id, 'replace', resting() ? undefined : rest(0))}>Run timer</Button>
          </div>
          <Button kind="primary" icon="time" onClick={() => actThen(rest(null), back)}>
            Rest to full: {span(toFull())}
          </Button>
        </Match>
      </Switch>
      <Show when={!timedTask(caster())}>
        <Button kind={isFull() ? 'primary' : undefined} icon="rest" onClick={() => actThen({ type: 'sleep' }, back)}>
          Sleep: {span(NIGHT)}
          {Object.keys(campaign().casters).length > 1 && ', the whole party'}
        </Button>
      </Show>
    </Drawer>
  );
}

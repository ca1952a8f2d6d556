import { createMemo, For, type JSX, Match, Show, Switch } from 'solid-js';
import type { Action } from '../../play/actions';
import { partyOf } from '../../play/model/campaign';
import { timedTask } from '../../play/model/caster';
import { NIGHT } from '../../rules/downtime';
import { restSecondsPerFp } from '../../rules/energy';
import { poolNames } from '../../rules/pools';
import { HOUR, MINUTE, span } from '../../rules/time';
import { campaign, caster, settings } from '../../storage/store';
import { Notes } from '../../ui/kit/blocks';
import { Button } from '../../ui/kit/controls';
import { Drawer } from '../../ui/shell/drawer';
import { back, replace } from '../../ui/shell/router';
import { actThen, runTimer } from '../../ui/actions/act';
import { PassTime, stopsIn } from '../../ui/time/passing-time';
import { previewed } from '../../ui/actions/preview';

export default function Rest(): JSX.Element {
  const rest = (seconds: number | null): Action => ({ type: 'rest', casterId: caster().id, seconds });
  const resting = (): boolean => caster().rest !== null;
  const whole = createMemo(() => previewed(rest(null)));
  const fpAfter = (): number => whole().after.casters[caster().id]?.fp ?? 0;
  const fills = (): boolean => fpAfter() >= caster().sheet.fp;
  const shortfall = (): string[] =>
    fills() ? [] : [...stopsIn(whole()), `That leaves ${fpAfter()} of ${caster().sheet.fp} ${fp()}.`];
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
            <For each={[10 * MINUTE, 30 * MINUTE, HOUR].filter((seconds) => seconds < whole().seconds)}>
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
          <Notes kind="warning" notes={[shortfall().join(' ')].filter(Boolean)} />
          <Button kind="primary" icon="time" onClick={() => actThen(rest(null), back)}>
            {fills() ? 'Rest to full' : 'Rest for now'}: {span(whole().seconds)}
          </Button>
        </Match>
      </Switch>
      <Show when={!timedTask(caster())}>
        <PassTime primary={isFull()} icon="rest" action={{ type: 'sleep' }} onPass={(sleep) => actThen(sleep, back)}>
          Sleep: {span(NIGHT)}
          {caster().rival ? ', the party but no rival' : partyOf(campaign()).length > 1 && ', the whole party'}
        </PassTime>
      </Show>
    </Drawer>
  );
}

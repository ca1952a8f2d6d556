import { For, type JSX, onMount, Show } from 'solid-js';
import { poolNames } from '../../rules/pools';
import { caster, isTimerRunning, ledger, settings } from '../../storage/store';
import { RowLink } from '../../ui/kit/blocks';
import { IconButton } from '../../ui/kit/controls';
import { Icon } from '../../ui/kit/icon';
import { OfflineSign } from '../../ui/shell/install-notes';
import { ResumeOffer, WaitingCode } from '../../ui/shell/resume-offer';
import { go } from '../../ui/shell/router';
import { Tabs } from '../../ui/shell/tabs';
import { TermLinks } from '../../ui/shell/term';
import { act, pauseTimer } from '../../ui/actions/act';
import { Dock, Tool } from '../../ui/table/dock';
import { Effects } from '../../ui/running/effects';
import type { HomeView } from '../../ui/magic-view';
import { BackupReminder } from '../../ui/table/reminder';
import { Pinned, sceneText } from '../../ui/table/scene';
import { Tasks } from '../../ui/running/tasks';
import { GoOn, TimeLeft } from '../../ui/time/time-left';
import './home.css';
import { HOME_VIEWS } from './magics';
import { Reserves } from './reserves';

const used = (): HomeView[] => HOME_VIEWS.filter(({ isUsed }) => isUsed());

function Tools(): JSX.Element {
  const name = (): string => poolNames(settings()).fp;
  const adjust = (by: number): void => void act({ type: 'adjustPool', casterId: caster().id, pool: 'fp', by });
  return (
    <>
      <Tool icon="minus" label={`Spend 1 ${name()}`} repeats onClick={() => adjust(-1)}>
        {name()}
      </Tool>
      <Tool icon="plus" label={`Regain 1 ${name()}`} repeats onClick={() => adjust(1)}>
        {name()}
      </Tool>
      <Tool icon="bolt" onClick={() => go('hit')}>
        Hit
      </Tool>
      <Tool icon="rest" onClick={() => go('rest')}>
        Rest
      </Tool>
    </>
  );
}

export function Home(): JSX.Element {
  onMount(() => {
    document.title = 'Inkcast';
    scrollTo(0, 0);
  });
  return (
    <main class="page home">
      <div class="top-bar">
        <h1>
          <button type="button" class="who" aria-haspopup="dialog" onClick={() => go('casters')}>
            <span class="grow">
              <bdi>{caster().sheet.name}</bdi> <small>{sceneText()}</small>
            </span>
            <Icon name="down" />
          </button>
        </h1>
        <Show when={isTimerRunning() && ledger().live?.casterId !== caster().id}>
          <IconButton icon="pause" label="Pause" onClick={() => void pauseTimer()} />
        </Show>
        <IconButton icon="dice" label="Dice" onClick={() => go('dice')} />
      </div>
      <div class="page-body stack">
        <Reserves />

        <ResumeOffer />
        <WaitingCode />
        <Pinned />
        <Tasks />
        <Effects />
        <TimeLeft />
        <div class="magics">
          <For each={used()}>
            {({ Rows }) => (
              <div class="magic">
                <Rows />
              </div>
            )}
          </For>
        </div>
        <Show when={!used().length}>
          <div class="rows">
            <RowLink
              to={['spells']}
              title="Nothing to cast yet"
              detail="Add a libram or a known spell, or learn symbols."
              mark={<Icon name="book" />}
            />
          </div>
        </Show>
        <For each={HOME_VIEWS}>{({ Below }) => Below && <Below />}</For>
        <BackupReminder />
        <TermLinks of={['fp', ...used().flatMap(({ terms }) => terms)]} />
        <OfflineSign />
      </div>
      <div class="foot">
        <GoOn />
        <Dock>
          <Tools />
        </Dock>
        <Tabs current="Table" />
      </div>
    </main>
  );
}

import { For, type JSX, Show } from 'solid-js';
import type { Action } from '../../play/actions';
import type { JournalEntry } from '../../play/model/journal';
import { stopsBy } from '../../play/time/stops';
import { span } from '../../rules/time';
import { campaign } from '../../storage/store';
import { Button } from '../../ui/kit/controls';
import { home } from '../../ui/shell/router';
import { undo } from '../../ui/actions/act';
import Lapses from '../../ui/time/lapses';
import { DueEffects } from '../../ui/running/upkeep';

function left(): number {
  const { header, clock } = campaign();
  return header.timeLeft && header.timeLeft.dawn !== null ? header.timeLeft.until - clock : 0;
}

/** What the time that has just passed came to, and what stopped it short. */
export function WhatPassed(props: { entry: JournalEntry | null }): JSX.Element {
  return (
    <>
      <div class="reports" aria-live="polite">
        <Show when={props.entry}>
          {(entry) => (
            <section class="card" aria-label="Report">
              <div class="spread">
                <h2 class="piece-name grow">{entry().title}</h2>
                <Button kind="quiet" icon="undo" onClick={undo}>
                  Undo
                </Button>
              </div>
              <ul>
                <For each={entry().notes} fallback={<li>Nothing else changes.</li>}>
                  {(note) => <li>{note}</li>}
                </For>
              </ul>
            </section>
          )}
        </Show>
      </div>
      <Show when={left() > 0}>
        <DueEffects />
      </Show>
    </>
  );
}

/** The way on, after time has stopped short. */
export function WayOn(props: { onPass: (action: Action) => unknown }): JSX.Element {
  const rollIsDue = (): boolean => stopsBy(campaign(), campaign().clock).some(({ task }) => task);
  return (
    <Show when={left() > 0}>
      <section class="time-to-pass" aria-label="Time left to pass">
        <p>Time stopped with {span(left())} left.</p>
        <div class="lapses stack" tabindex="0">
          <Lapses />
        </div>
        <Button kind="quiet" onClick={() => props.onPass({ type: 'goOn', stay: true })}>
          Stay
        </Button>
        <Button kind={rollIsDue() ? undefined : 'primary'} onClick={() => props.onPass({ type: 'goOn', stay: false })}>
          Go on
        </Button>
        <Show when={rollIsDue()}>
          <Button kind="primary" onClick={home}>
            Roll first
          </Button>
        </Show>
      </section>
    </Show>
  );
}

import { For, type JSX, Show } from 'solid-js';
import type { Action } from '../../play/actions';
import type { JournalEntry } from '../../play/history/journal';
import { stopsBy } from '../../play/time/stops';
import { span } from '../../rules/time';
import { campaign } from '../../storage/store';
import { Button } from '../../ui/kit/controls';
import { home } from '../../ui/shell/router';
import { undo } from '../../ui/table/act';
import Lapses from '../../ui/table/lapses';
import { DueEffects } from '../../ui/table/upkeep';

/** What the time that has just passed came to, and the way on if it stopped short. */
export function WhatPassed(props: { entry: JournalEntry | null; onPass: (action: Action) => unknown }): JSX.Element {
  const left = (): number => {
    const { header, clock } = campaign();
    return header.timeLeft && header.timeLeft.dawn !== null ? header.timeLeft.until - clock : 0;
  };
  const rollIsDue = (): boolean => stopsBy(campaign(), campaign().clock).some(({ task }) => task);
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
        <section class="card stack" aria-label="Time left to pass">
          <p>{props.entry ? 'The rest can pass once that is settled.' : `Time stopped with ${span(left())} left.`}</p>
          <Lapses />
          <div class="buttons">
            <Button onClick={() => props.onPass({ type: 'goOn', stay: true })}>Stay</Button>
            <Button
              kind={rollIsDue() ? undefined : 'primary'}
              onClick={() => props.onPass({ type: 'goOn', stay: false })}
            >
              Go on
            </Button>
            <Show when={rollIsDue()}>
              <Button kind="primary" icon="dice" onClick={home}>
                Roll first
              </Button>
            </Show>
          </div>
        </section>
      </Show>
    </>
  );
}

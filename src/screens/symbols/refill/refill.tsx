import { createEffect, createMemo, createSignal, Index, type JSX, on, Show } from 'solid-js';
import { rollDice } from '../../../device/random';
import { type Forecast, forecastOf } from '../../../play/forecasts/refill';
import type { RunningEffect } from '../../../play/model/caster';
import { AS_BEFORE, loadoutsOf } from '../../../play/symbols/loadouts';
import { asksUpkeep } from '../../../play/time/clock';
import { span } from '../../../rules/time';
import { levelled, listed } from '../../../rules/words';
import { campaign, caster, ledger, scene } from '../../../storage/store';
import { actQuietly, type Done, undo } from '../../../ui/actions/act';
import { GmAllows } from '../../../ui/actions/gm-allows';
import { objectionTexts } from '../../../ui/actions/preview';
import { Fold, Notes, RowLink } from '../../../ui/kit/blocks';
import { Button, Chips, IconButton, Tick } from '../../../ui/kit/controls';
import { Icon } from '../../../ui/kit/icon';
import { createSettling } from '../../../ui/roll/pad';
import { DueEffects, whyStopped } from '../../../ui/running/upkeep';
import { Page } from '../../../ui/shell/page';
import { go, home } from '../../../ui/shell/router';
import { chooseLoadout, chosenLoadout } from '../redraw';
import { Job, Totals } from './job';
import { headlineOf, notesOf, Result, wasStopped } from './result';
import './refill.css';

const Loadouts = (): JSX.Element => (
  <Show when={caster().symbols.loadouts.length}>
    <Chips
      label="Loadout"
      chips={loadoutsOf(caster()).map(({ id, name }) => ({ value: id, label: name }))}
      value={chosenLoadout().id}
      onChange={chooseLoadout}
    />
  </Show>
);

const nothingToDraw = (): string =>
  chosenLoadout().spells.length
    ? 'Nothing has been used since it was drawn.'
    : 'Draw a parchment, and Refill will offer it again once it is used.';

const stopWarnings = ({ stop }: Forecast): string[] =>
  stop ? [`Time will stop after ${span(stop.at - campaign().clock)}. ${whyStopped(stop)}`] : [];

/** Shows all that a loadout lacks, and draws it with one tap. */
export default function Refill(): JSX.Element {
  const [gmAllows, setGmAllows] = createSignal(false);
  const [latest, setLatest] = createSignal<Done>();
  const [keepsUp, setKeepsUp] = createSignal<string[]>([]);
  const job = createMemo(() => forecastOf(scene(), chosenLoadout(), gmAllows(), keepsUp()));
  const dueMeanwhile = (): RunningEffect[] =>
    caster().effects.filter(
      (effect) =>
        asksUpkeep(effect) && effect.endsAt > campaign().clock && effect.endsAt <= campaign().clock + job().seconds,
    );
  // A result stays until it is undone, through whatever is chosen at a stop.
  const refilled = createMemo(() =>
    (ledger().last?.number ?? 0) >= (latest()?.entry.number ?? 0) ? latest() : undefined,
  );
  createEffect(on(refilled, (shown) => shown ?? setLatest(undefined)));
  // The button that takes the place of "Roll for me" must not take its second tap.
  const settling = createSettling(() => refilled()?.entry.id);
  const stopped = (): boolean => [refilled()].some((done) => done && wasStopped(done.outcome));
  const canRoll = (): boolean => job().toDraw > 0 && !job().busyWith;

  async function roll(): Promise<void> {
    const throws = Array.from({ length: job().rolls }, () => rollDice(3));
    const args = {
      casterId: caster().id,
      loadoutId: chosenLoadout().id,
      gmAllows: gmAllows(),
      keepsUp: keepsUp(),
      throws,
    };
    const done = await actQuietly({ type: 'refill', ...args });
    if (done) setLatest(done);
  }

  const footer = (
    <div class="stack">
      <Show when={canRoll()}>
        <Notes kind="warning" notes={[...objectionTexts(job().warnings), ...stopWarnings(job())]} />
        <Show when={refilled()}>
          <small class="centred">
            Still to draw: {listed(job().drawings.flatMap(({ spell, bar }) => (bar ? [] : levelled(spell))))}
          </small>
        </Show>
        <Totals job={job()} />
      </Show>
      <div class="buttons">
        <Show
          when={refilled()}
          fallback={
            <Show
              when={job().toDraw}
              fallback={
                <Button kind="primary" icon="quill" onClick={() => go('draw')}>
                  Draw a parchment
                </Button>
              }
            >
              <Button kind="primary" icon="dice" off={!canRoll()} onClick={roll}>
                Roll for me
              </Button>
            </Show>
          }
        >
          <Show when={canRoll()}>
            <Button icon="dice" off={settling()} onClick={roll}>
              {stopped() ? 'Go on' : 'Try again'}
            </Button>
          </Show>
          <Button kind="primary" off={settling()} onClick={home}>
            Done
          </Button>
        </Show>
      </div>
    </div>
  );

  return (
    <Page
      title="Refill"
      class="refill"
      footer={footer}
      aside={
        <Show when={refilled() && refilled()?.entry.id === ledger().last?.id}>
          <IconButton icon="undo" label="Undo" onClick={() => void undo()} />
        </Show>
      }
    >
      <div role="status">
        <Show when={refilled()}>
          {(shown) => (
            <>
              <b class="verdict">{headlineOf(shown().outcome)}</b>
              <small>{notesOf(shown().outcome).join(' ')}</small>
            </>
          )}
        </Show>
      </div>
      <DueEffects />
      <Show
        when={!refilled()}
        fallback={<Show when={refilled()}>{(shown) => <Result outcome={shown().outcome} />}</Show>}
      >
        <Show when={job().busyWith}>
          {(task) => (
            <div class="rows">
              <RowLink
                to={['task', task().id]}
                title={task().title}
                detail={`${caster().sheet.name} is busy. Finish or stop this first.`}
                mark={<Icon name="warning" />}
              />
            </div>
          )}
        </Show>
        <Job job={job()} />
        <Index each={dueMeanwhile()}>
          {(effect) => (
            <Tick
              label={`Keep ${effect().name} up throughout`}
              hint={`${effect().maintenance} energy every ${span(effect().seconds)}`}
              checked={keepsUp().includes(effect().id)}
              onChange={(keeps) =>
                setKeepsUp([...keepsUp().filter((id) => id !== effect().id), ...(keeps ? [effect().id] : [])])
              }
            />
          )}
        </Index>
        <GmAllows objections={job().objections} value={gmAllows()} onChange={setGmAllows} />
        <Show when={!job().drawings.length}>
          <p class="empty">{nothingToDraw()}</p>
        </Show>
        <Fold summary={chosenLoadout().id === AS_BEFORE ? 'Named loadouts' : `Loadout: ${chosenLoadout().name}`}>
          <Loadouts />
          <div class="buttons">
            <Show when={chosenLoadout().id !== AS_BEFORE}>
              <Button onClick={() => go('loadout', chosenLoadout().id)}>Edit this loadout</Button>
            </Show>
            <Button icon="plus" onClick={() => go('loadout')}>
              New loadout
            </Button>
          </div>
        </Fold>
      </Show>
    </Page>
  );
}

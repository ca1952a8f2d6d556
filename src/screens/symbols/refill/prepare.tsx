import { createEffect, createMemo, createSignal, type JSX, on, Show } from 'solid-js';
import { rollDice } from '../../../device/random';
import { type Forecast, forecastOf } from '../../../play/forecasts/refill';
import { AS_BEFORE, loadoutsOf } from '../../../play/symbols/loadouts';
import { slotsOf } from '../../../rules/symbols/skills';
import { span } from '../../../rules/time';
import { count, levelled, listed } from '../../../rules/words';
import { campaign, caster, ledger, scene } from '../../../storage/store';
import { actQuietly, type Done, undo } from '../../../ui/actions/act';
import { GmAllows } from '../../../ui/actions/gm-allows';
import { objectionTexts } from '../../../ui/actions/preview';
import { Notes, RowLink } from '../../../ui/kit/blocks';
import { Button, Chips, IconButton } from '../../../ui/kit/controls';
import { Icon } from '../../../ui/kit/icon';
import { createSettling } from '../../../ui/roll/pad';
import { DueEffects, whyStopped } from '../../../ui/running/upkeep';
import { Page } from '../../../ui/shell/page';
import { go, home } from '../../../ui/shell/router';
import { TermLinks } from '../../../ui/shell/term';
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

function nothingToDraw(): string {
  const empty = slotsOf(caster().sheet) - caster().symbols.ready.length;
  if (!chosenLoadout().spells.length)
    return 'There is no loadout yet. Draw a parchment, and Prepare will offer it again. Or name a set to draw all at once.';
  return empty > 0
    ? `All of this loadout is ready, with ${count(empty, 'slot')} to spare. Draw another parchment, or name a fuller set.`
    : 'All of this loadout is ready, and every slot is full.';
}

const stopWarnings = ({ stop }: Forecast): string[] =>
  stop ? [`Time will stop after ${span(stop.at - campaign().clock)}. ${whyStopped(stop)}`] : [];

/** Shows all that a loadout lacks, and draws it with one tap. */
export default function Prepare(): JSX.Element {
  const [gmAllows, setGmAllows] = createSignal(false);
  const [latest, setLatest] = createSignal<Done>();
  const job = createMemo(() => forecastOf(scene(), chosenLoadout(), gmAllows()));
  // A result stays until it is undone, through whatever is chosen at a stop.
  const prepared = createMemo(() =>
    (ledger().last?.number ?? 0) >= (latest()?.entry.number ?? 0) ? latest() : undefined,
  );
  createEffect(on(prepared, (shown) => shown ?? setLatest(undefined)));
  // The button that takes the place of "Roll for me" must not take its second tap.
  const settling = createSettling(() => prepared()?.entry.id);
  const stopped = (): boolean => [prepared()].some((done) => done && wasStopped(done.outcome));
  const canRoll = (): boolean => job().toDraw > 0 && !job().busyWith;

  async function roll(): Promise<void> {
    const throws = Array.from({ length: job().rolls }, () => rollDice(3));
    const args = { casterId: caster().id, loadoutId: chosenLoadout().id, gmAllows: gmAllows(), throws };
    const done = await actQuietly({ type: 'prepare', ...args });
    if (done) setLatest(done);
  }

  const footer = (
    <div class="stack">
      <Show when={canRoll()}>
        <Notes kind="warning" notes={[...objectionTexts(job().warnings), ...stopWarnings(job())]} />
        <Show when={prepared()}>
          <small class="centred">
            Still to draw: {listed(job().drawings.flatMap(({ spell, bar }) => (bar ? [] : levelled(spell))))}
          </small>
        </Show>
        <Totals job={job()} />
      </Show>
      <div class="buttons">
        <Show
          when={prepared()}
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
      title="Prepare"
      class="prepare"
      footer={footer}
      aside={
        <Show when={prepared() && prepared()?.entry.id === ledger().last?.id}>
          <IconButton icon="undo" label="Undo" onClick={() => void undo()} />
        </Show>
      }
    >
      <div role="status">
        <Show when={prepared()}>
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
        when={!prepared()}
        fallback={<Show when={prepared()}>{(shown) => <Result outcome={shown().outcome} />}</Show>}
      >
        <Loadouts />
        <Show when={job().busyWith}>
          {(task) => (
            <div class="rows">
              <RowLink
                to={['task', task().id]}
                title={task().title}
                detail={`${caster().sheet.name} is busy. Finish or abandon this first.`}
                mark={<Icon name="warning" />}
              />
            </div>
          )}
        </Show>
        <Job job={job()} />
        <GmAllows objections={job().objections} value={gmAllows()} onChange={setGmAllows} />
        <Show when={!job().drawings.length}>
          <p class="empty">{nothingToDraw()}</p>
        </Show>
        <div class="buttons">
          <Show when={chosenLoadout().id !== AS_BEFORE}>
            <Button onClick={() => go('loadout', chosenLoadout().id)}>Edit this loadout</Button>
          </Show>
          <Button icon="plus" onClick={() => go('loadout')}>
            New loadout
          </Button>
        </div>
        <Show when={job().toDraw}>
          <Button kind="quiet" icon="quill" onClick={() => go('draw')}>
            Draw something else
          </Button>
        </Show>
        <TermLinks of={['loadout', 'slot']} />
      </Show>
    </Page>
  );
}

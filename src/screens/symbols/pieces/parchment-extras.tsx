import { For, type JSX, Show } from 'solid-js';
import type { Parchment } from '../../../play/model/symbols';
import type { Plan } from '../../../play/model/task';
import { heldParchment } from '../../../play/symbols/slots';
import { planFor } from '../../../play/tasks/remembered';
import { planState } from '../../../play/tasks/state';
import { chanceOfAll } from '../../../rules/stage';
import { legibleSymbols } from '../../../rules/symbols/skills';
import { span } from '../../../rules/time';
import { percent } from '../../../rules/words';
import { campaign, caster } from '../../../storage/store';
import { act, actThen } from '../../../ui/actions/act';
import { taskScene } from '../../../ui/actions/preview';
import { Fold } from '../../../ui/kit/blocks';
import { Button, Chips } from '../../../ui/kit/controls';
import { go, home, replace } from '../../../ui/shell/router';
import { Glyphs } from '../../../ui/spells/glyph';
import type { OptionsProps } from '../../../ui/wizard/options';
import { Described } from '../inscribed';
import { redraw } from '../redraw';
import { AboutTheSpell } from './options';

function costOf(plan: Plan | undefined): string {
  const state = plan && planState(taskScene(), plan);
  return state ? `${span(state.seconds ?? 0)} · ${percent(chanceOfAll(state.remaining))}` : '';
}

/** For one's own parchment, drawing afresh is often quicker than study. */
const StudyOrRedraw = (props: { parchment: Parchment }): JSX.Element => (
  <Show when={props.parchment.maker.id === caster().id}>
    <Chips
      label="To have it ready"
      value="study"
      onChange={() => redraw(props.parchment.spell)}
      chips={[
        {
          value: 'study',
          label: 'Study this one',
          detail: costOf(planFor(taskScene(), 'study', props.parchment.id)),
        },
        {
          value: 'redraw',
          label: 'Draw a new one',
          detail: costOf(
            planFor(taskScene(), 'draw', props.parchment.spell.id, { level: props.parchment.spell.level }),
          ),
        },
      ]}
    />
  </Show>
);

export function PartWith(props: { parchment: Parchment }): JSX.Element {
  const on = (): { casterId: string; id: string } => ({ casterId: caster().id, id: props.parchment.id });
  return (
    <>
      <Show when={!props.parchment.unread}>
        <AboutTheSpell spell={props.parchment.spell} />
      </Show>
      <Fold summary="Give it away, or discard it">
        <div class="buttons">
          <Button icon="code" onClick={() => go('hand', 'parchment', props.parchment.id)}>
            Hand it to another phone
          </Button>
          <For each={Object.values(campaign().casters).filter(({ id }) => id !== caster().id)}>
            {(other) => (
              <Button icon="person" onClick={() => actThen({ type: 'giveParchment', ...on(), toId: other.id }, home)}>
                Give to <bdi>{other.sheet.name}</bdi>
              </Button>
            )}
          </For>
          <Button onClick={() => actThen({ type: 'giveParchment', ...on(), toId: null }, home)}>
            Mark it given away
          </Button>
          <Button onClick={() => actThen({ type: 'discardParchment', ...on() }, home)}>Discard it</Button>
        </div>
      </Fold>
    </>
  );
}

export const BeforeStudy = (props: { target: Parchment }): JSX.Element => (
  <>
    <Show when={!props.target.unread}>
      <Button kind="quiet" onClick={() => replace('activate', props.target.id)}>
        Activate it unstudied, if the GM allows
      </Button>
    </Show>
    <PartWith parchment={props.target} />
  </>
);

/** A study keeps the parchment as it was when it began, but the GM may speak meanwhile. */
const isUnread = ({ id }: Parchment): boolean => heldParchment(caster(), id)?.unread ?? false;

export const Studied = (props: OptionsProps<'study'>): JSX.Element => (
  <Show when={isUnread(props.target)} fallback={<Described spell={props.target.spell} />}>
    <div class="piece described parchment">
      <Glyphs symbols={props.target.spell.symbols} />
      <p class="grow" dir="auto">
        {legibleSymbols(caster().sheet, props.target.spell)} <small>A successful study tells what it is.</small>
      </p>
    </div>
  </Show>
);

export const StudyOptions = (props: OptionsProps<'study'>): JSX.Element => (
  <Show
    when={isUnread(props.target)}
    fallback={
      <Show when={!props.state.attempt.begun}>
        <StudyOrRedraw parchment={props.target} />
      </Show>
    }
  >
    <Button onClick={() => act({ type: 'revealParchment', casterId: caster().id, id: props.target.id })}>
      The GM says what it is
    </Button>
  </Show>
);

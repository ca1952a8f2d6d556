import { For, type JSX, Show } from 'solid-js';
import type { JournalEntry, Roll } from '../../play/model/journal';
import { ROLLERS, rollText } from '../../play/wording/journal';
import { Icon } from '../kit/icon';
import { Die } from './die';
import { OUTCOME_ICONS } from './pad';

export const Faces = (props: { roll: Roll }): JSX.Element => (
  <span class="faces">
    <For each={props.roll.faces}>{(face) => <Die face={face} />}</For>
  </span>
);

const against = ({ label, total, target, secret, by }: Roll): string =>
  [
    label,
    total !== null && target && `${total} against ${secret ? 'at most ' : ''}${target.value}`,
    by === 'gm' && ROLLERS.gm,
  ]
    .filter(Boolean)
    .join(' · ');

/** Under a sentence that gives the result, dice with no target say only what they showed. */
const rollLine = (roll: Roll): string =>
  roll.target || roll.outcome ? rollText(roll) : `${roll.label}: rolled ${roll.total}`;

const RollLine = (props: { roll: Roll }): JSX.Element => (
  <p class="spread">
    <span>{rollLine(props.roll)}. </span>
    <Faces roll={props.roll} />
  </p>
);

export const EarlierRolls = (props: { rolls: Roll[] }): JSX.Element => (
  <Show when={props.rolls.length}>
    <section class="earlier-rolls card" aria-label="Earlier rolls">
      <For each={props.rolls}>{(roll) => <RollLine roll={roll} />}</For>
    </section>
  </Show>
);

/** What an action came to: the sentence to read aloud or else its last roll, then the other rolls and the notes. */
export function ResultCard(props: { entry: JournalEntry }): JSX.Element {
  const last = (): Roll | undefined => props.entry.rolls.at(-1);
  const isDanger = (note = ''): boolean => props.entry.dangers?.includes(note) ?? false;
  const dire = (): boolean => isDanger(props.entry.headline);
  const outcome = (): Roll['outcome'] =>
    dire() ? 'failure' : (last()?.outcome ?? (props.entry.headline ? 'success' : null));
  const notes = (): string[] => props.entry.notes.filter((note) => note !== props.entry.headline);
  const leading = (): Roll | undefined => (props.entry.headline ? undefined : last());
  return (
    <div class={`outcome ${outcome() ?? ''} ${dire() ? 'dire' : ''}`}>
      <div class="outcome-head">
        <Show when={last() ?? outcome()}>
          <span class="stamp">
            <Icon name={dire() ? 'warning' : outcome() ? OUTCOME_ICONS[outcome() ?? 'success'] : 'dice'} />
          </span>
        </Show>
        <span class="grow">
          <b class="verdict">{props.entry.headline ?? last()?.verdict ?? props.entry.title}</b>{' '}
          <Show when={leading()}>{(roll) => <small>{against(roll())}</small>}</Show>
        </span>
        <Show when={leading()}>{(roll) => <Faces roll={roll()} />}</Show>
      </div>
      <For each={props.entry.rolls.filter((roll) => roll !== leading())}>{(roll) => <RollLine roll={roll} />}</For>
      <p>
        {notes()
          .filter((note) => !isDanger(note))
          .join(' ')}
      </p>
      <p class="harm">{notes().filter(isDanger).join(' ')}</p>
    </div>
  );
}

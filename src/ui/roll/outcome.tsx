import { For, type JSX, Show } from 'solid-js';
import { type Entry, type Roll, ROLLERS, rollText } from '../../play/journal';
import { Die } from '../die';
import { Icon } from '../icon';
import { OUTCOME_ICONS } from './pad';

export const Faces = (props: { roll: Roll }): JSX.Element => (
  <span class="faces">
    <For each={props.roll.faces}>{(face) => <Die face={face} />}</For>
  </span>
);

const against = ({ label, total, target, secret, by }: Roll): string =>
  [
    label,
    total !== null && `${total}${target ? ` against ${secret ? 'at most ' : ''}${target.value}` : ''}`,
    by === 'gm' && ROLLERS.gm,
  ]
    .filter(Boolean)
    .join(' · ');

/** What an action came to: its last roll large, then the rest. */
export const Outcome = (props: { entry: Entry }): JSX.Element => (
  <div class={`outcome ${props.entry.rolls.at(-1)?.outcome ?? ''}`}>
    <Show when={props.entry.rolls.at(-1)} fallback={<b class="verdict">{props.entry.title}</b>}>
      {(roll) => (
        <div class="outcome-head">
          <span class="stamp">
            <Icon name={roll().outcome ? OUTCOME_ICONS[roll().outcome ?? 'success'] : 'dice'} />
          </span>
          <span class="grow">
            <b class="verdict">{roll().verdict}</b> <small>{against(roll())}</small>
          </span>
          <Faces roll={roll()} />
        </div>
      )}
    </Show>
    <For each={props.entry.rolls.slice(0, -1)}>
      {(roll) => (
        <p class="spread">
          <span>{rollText(roll)}. </span>
          <Faces roll={roll} />
        </p>
      )}
    </For>
    <Show when={props.entry.notes.length}>
      <p>{props.entry.notes.join(' ')}</p>
    </Show>
  </div>
);

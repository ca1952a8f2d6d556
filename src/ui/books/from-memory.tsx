import { createMemo, For, type JSX, Show } from 'solid-js';
import { createInStages } from '../../device/paint';
import type { Caster } from '../../play/model/caster';
import type { TaskState } from '../../play/tasks/state';
import { secondsAtSkill } from '../../rules/books/memory';
import { isAimed, isOfClass } from '../../rules/books/spell';
import { findEffect } from '../../rules/effects/table';
import type { MemorisedSpell } from '../../rules/sheet';
import { MINUTE } from '../../rules/time';
import { readSeconds } from '../../rules/typed';
import { capitalised } from '../../rules/words';
import { campaign, caster } from '../../storage/store';
import { Button } from '../kit/controls';
import { Cells, Lines, SCREENFUL } from '../kit/lines';
import { go } from '../shell/router';
import { createOpening, secondsText, targetOf } from '../table/figures';
import { inFight } from '../table/table-page';
import { bookEffect } from './figures';

/** Outside a fight, the table shows so many besides those that are pinned. */
const MOST_LINES = 5;

const isAttack = ({ spell }: MemorisedSpell): boolean =>
  isOfClass(spell, 'Missile') || isAimed(spell) || Boolean(findEffect(spell.effects, 'damage'));

/** A time that the text leaves open is taken to be quick. */
const isQuick = (known: MemorisedSpell): boolean =>
  secondsAtSkill(known, readSeconds(known.spell.time) ?? 1, campaign().header.mana) < MINUTE;

/** The pinned come first, then the recently cast, then the attacks. The sheet orders each group, so none moves under the thumb. */
function inTableOrder({ sheet, books, answers }: Caster): MemorisedSpell[] {
  const known = new Set(sheet.spells.map(({ id }) => id));
  const recent = answers
    .map(({ about }) => about)
    .filter((id) => known.has(id))
    .slice(-MOST_LINES);
  const rank = (each: MemorisedSpell): number =>
    books.pinned.includes(each.id) ? 0 : recent.includes(each.id) ? 1 : isAttack(each) ? 2 : 3;
  return sheet.spells.toSorted((a, b) => rank(a) - rank(b));
}

function Line(props: { known: MemorisedSpell }): JSX.Element {
  const { state, isStale } = createOpening('memory', () => props.known.id);
  const does = (opening: TaskState | undefined): string =>
    capitalised((opening && bookEffect(opening.attempt)) || props.known.spell.classes.join(', '));
  return (
    <button
      type="button"
      class="line"
      aria-busy={isStale()}
      data-name={props.known.id}
      onClick={() => go('cast', props.known.id)}
    >
      <span class="grow">
        <bdi class="row-title">{props.known.spell.name}</bdi> <small dir="auto">{does(state())}</small>
      </span>
      <Show when={state()}>
        {(opening) => (
          <Cells
            of={[
              ['Roll', targetOf(opening())],
              ['Energy', opening().cost ?? '?'],
              ['Time', props.known.spell.time ? secondsText(opening().seconds) : '?'],
            ]}
          />
        )}
      </Show>
    </button>
  );
}

/** The known spells as lines. A fight shows every quick one, and folds the `slow` ones away. */
export default function FromMemory(props: { slow?: boolean }): JSX.Element {
  const all = createMemo(() => inTableOrder(caster()));
  const shown = createInStages(
    () =>
      inFight()
        ? all().filter((known) => isQuick(known) !== Boolean(props.slow))
        : all().slice(0, caster().books.pinned.length + MOST_LINES),
    SCREENFUL,
  );
  return (
    <Show when={shown().length}>
      <Lines title={props.slow ? 'Slow spells' : 'From memory'} heads={['Roll', 'Energy', 'Time']}>
        <For each={shown()}>{(known) => <Line known={known} />}</For>
        <Show when={!inFight() && shown().length < all().length}>
          <Button kind="quiet" onClick={() => go('spells')}>
            All {all().length} spells
          </Button>
        </Show>
      </Lines>
    </Show>
  );
}

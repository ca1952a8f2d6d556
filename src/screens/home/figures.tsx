import { createDeferred, createMemo, type JSX, untrack } from 'solid-js';
import type { CastingChoices } from '../../play/books/belongings';
import { effectsOfSpell, figuresOf } from '../../play/books/figures';
import type { Scene } from '../../play/campaign';
import { openingPlan } from '../../play/tasks/opening';
import { planState, type TaskState } from '../../play/tasks/state';
import { costOf, labelOf } from '../../rules/books/cost';
import { damageLevel } from '../../rules/books/timing';
import { briefOf } from '../../rules/effects/table';
import { poolNames } from '../../rules/pools';
import { designOf } from '../../rules/symbols/spell';
import { figureText } from '../../rules/working';
import { campaign, scene, settings } from '../../storage/store';

export interface FiguresProps {
  kind: 'activate' | 'trigger' | 'ritual' | 'memory';
  id: string;
}

/** A rune's roll has been made, and it is against that target that range and resistance count. */
function targetOf({ remaining, attempt: { target } }: TaskState): string {
  const last = remaining.at(-1);
  if (last?.type === 'roll') return `${last.secret ? '≤' : ''}${figureText(last.target.value)}`;
  return target && 'activation' in target && target.activation ? figureText(target.activation.target) : '';
}

function effectOf(state: TaskState): string {
  const { target, choices } = state.attempt;
  if (!target || !('spell' in target)) return '';
  const { spell } = target;
  if ('symbols' in spell) return briefOf(designOf(spell, settings()).effects, spell.level);
  const figures = figuresOf(state.attempt, spell, choices as CastingChoices);
  return briefOf(
    effectsOfSpell(spell, figures, labelOf(costOf(spell), figures.amount)),
    damageLevel(spell, figures.amount),
  );
}

/** Target, effect and cost, as the wizard will open on them. */
export default function Figures(props: FiguresProps): JSX.Element {
  // They follow a tap; they do not hold it up.
  const table = createDeferred(scene, { timeoutMs: 100 });
  const parts = createMemo(() => {
    const plan = openingPlan(table(), props.kind, props.id);
    const state = plan && planState(table(), plan);

    return {
      target: state ? targetOf(state) : '',
      effect: state ? untrack(() => effectOf(state)) : '',
      cost: state?.cost === undefined ? '' : costIn(table(), state),
    };
  });
  return (
    <span aria-busy={table().campaign !== campaign()}>
      <b>{parts().target}</b>
      <i>{parts().effect && `${parts().target && ' · '}${parts().effect}`}</i>
      {parts().cost && ` · ${parts().cost}`}
    </span>
  );
}

function costIn({ campaign }: Scene, { payment }: TaskState): string {
  const { fp = 0, er = 0, hp = 0, stone = 0 } = payment ?? {};
  return er + hp + stone ? `${fp + er + hp + stone} energy` : `${fp} ${poolNames(campaign.header.settings).fp}`;
}

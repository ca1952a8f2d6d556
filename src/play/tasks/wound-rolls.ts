import { succeeded } from '../../rules/dice';
import { poolNames } from '../../rules/pools';
import { attributeOf } from '../../rules/sheet';
import { base, figure, figureText, modifier } from '../../rules/working';
import { multiplesBelowZero, type WoundRoll, woundRollLines } from '../../rules/wounds';
import { bringDown } from '../body/harm';
import { rollsDue, WOUND_ROLL_NAMES } from '../body/perils';
import { traitsOn } from '../body/spells-on';
import { survive } from '../body/wounds';
import type { Fall } from '../model/caster';
import { gone } from '../model/objections';
import type { TaskKind, TaskStage } from '../model/play';

const ON_FAILURE: Record<WoundRoll, Fall> = {
  death: 'dead',
  major: 'stunned',
  conscious: 'unconscious',
  stun: 'stunned',
};

/** One of the HT rolls that wounds ask for. */
export const woundRoll: TaskKind<'wound'> = {
  find: (scene, id) =>
    rollsDue(scene)
      .map((roll) => ({ roll }))
      .find(({ roll }) => roll === id),
  lost: (scene, { roll }) => (rollsDue(scene).includes(roll) ? undefined : gone('wound')),
  defaults: () => ({}),
  procedure(attempt) {
    const {
      caster,
      sheet,
      settings,
      target: { roll },
    } = attempt;
    const penalty = roll === 'conscious' ? multiplesBelowZero(caster.hp, sheet.hp) : 0;
    const stage: TaskStage = {
      type: 'roll',
      key: roll,
      label: WOUND_ROLL_NAMES[roll],
      basedOn: 'ht',
      target: figure(
        base('HT', attributeOf(sheet, 'ht', settings), 'energy'),
        modifier(`At ${figureText(caster.hp)} ${poolNames(settings).hp}`, -penalty, 'energy'),
        ...woundRollLines(roll, traitsOn(attempt)),
      ),
      resolve(play, { outcome }) {
        const [casterId, fall] = [caster.id, ON_FAILURE[roll]];
        survive(attempt, roll);
        if (!succeeded(outcome)) bringDown(caster, fall);
        play.announce(succeeded(outcome) ? { is: 'survives', casterId, roll } : { is: 'falls', casterId, fall });
      },
    };
    return { title: WOUND_ROLL_NAMES[roll], timed: false, stages: [stage] };
  },
};

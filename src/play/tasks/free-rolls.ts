import { ATTRIBUTES } from '../../rules/abilities';
import { damageText } from '../../rules/dice';
import { attributeOf } from '../../rules/sheet';
import { base, figure } from '../../rules/working';
import type { TaskKind } from '../model/play';

const about = (): { id: string; facts: null } => ({ id: '', facts: null });

export const check: TaskKind<'check'> = {
  find: () => null,
  defaults: () => ({ target: 10 }),
  remembers: { about, keep: ({ choices: { target, attribute = null } }) => ({ target, attribute }) },
  procedure({ choices: { target, attribute }, sheet, settings }) {
    const label = attribute ? ATTRIBUTES[attribute] : '3d6';
    const line = attribute
      ? base(label, attributeOf(sheet, attribute, settings), 'dice')
      : base('Your number', target, 'dice');
    return {
      title: `Roll ${label}`,
      timed: false,
      stages: [{ type: 'roll', key: 'check', label, basedOn: attribute ?? undefined, target: figure(line) }],
    };
  },
};

export const damageRoll: TaskKind<'damage'> = {
  find: () => null,
  defaults: () => ({ damage: { dice: 1, adds: 0 } }),
  remembers: { about, keep: ({ choices: { damage } }) => ({ damage }) },
  procedure: ({ choices: { damage } }) => ({
    title: `Roll ${damageText(damage)}`,
    timed: false,
    stages: [{ type: 'damage', key: 'damage', label: 'Damage', damage }],
  }),
};

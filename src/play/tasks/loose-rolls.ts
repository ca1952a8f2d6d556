import { damageText } from '../../rules/dice';
import { poolNames } from '../../rules/pools';
import { attributeOf, ATTRIBUTES } from '../../rules/sheet';
import { base, figure } from '../../rules/working';
import { pay } from '../casters/spending';
import type { TaskKind, TaskStage } from './procedure';

export const backfire: TaskKind<'backfire'> = {
  defaults: () => ({}),
  procedure({ campaign, settings, target }) {
    const page = settings.edition === '4' ? ' (B236)' : '';
    const stage: TaskStage = {
      type: 'table',
      key: 'table',
      label: `Critical spell failure table${page}`,
      resolve: (play, { total }) =>
        play.tell({
          is: 'backfire-line',
          total: total ?? 0,
          line: campaign.header.failureLines[total ?? 0] ?? '',
          page,
        }),
    };
    return {
      title: `${target.name} backfires`,
      timed: false,
      stages: [stage],
      broken: (play) => play.tell({ is: 'left-to-gm' }),
    };
  },
};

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

export const strain: TaskKind<'strain'> = {
  defaults: () => ({}),
  procedure(attempt) {
    const { target, settings } = attempt;
    const stage: TaskStage = {
      type: 'damage',
      key: 'strain',
      label: `${poolNames(settings).fp} lost`,
      damage: { dice: target.dice, adds: 0 },
      unit: poolNames(settings).fp,
      resolve: (play, { total }) => pay(play, attempt, { fp: total ?? 0, er: 0, hp: 0, stone: 0 }),
    };
    return {
      title: `The strain of ${target.name}`,
      timed: false,
      stages: [stage],
      broken: (play) => play.tell({ is: 'left-to-gm' }),
    };
  },
};

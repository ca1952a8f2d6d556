import { type Backfire, BACKFIRES } from '../../content/backfires';
import { poolNames } from '../../rules/pools';
import type { BackfireTable } from '../../rules/settings';
import { UNROLLED } from '../../rules/stage';
import { pay } from '../body/energy';
import { backfireId } from '../body/spoiling';
import type { Header } from '../model/campaign';
import { asSubject, type Caster } from '../model/caster';
import type { Sequel, TaskKind, TaskStage } from '../model/play';

// What a failure costs: a backfire, or the strain of a spell. Only the GM's word takes either away.

/** Undefined until the table has chosen. Typing lines is a choice. */
export function backfireTableOf({ settings, failureLines }: Header): BackfireTable | undefined {
  if (settings.backfires !== 'ask') return settings.backfires;
  return Object.values(failureLines).some(Boolean) ? 'own' : undefined;
}

function fallingOn(caster: Caster, total: number, { name, effects }: Backfire): Sequel {
  const cast = { name, level: 1, roll: UNROLLED, skill: 0, destination: '', prepaid: null };
  return {
    kind: 'release',
    target: {
      ...cast,
      spellIds: [backfireId(total)],
      about: '',
      onArea: false,
      takesSubjects: 'none',
      effects,
      among: [asSubject(caster)],
      forced: true,
    },
  };
}

export const backfire: TaskKind<'backfire'> = {
  defaults: () => ({}),
  procedure({ campaign: { header }, caster, settings, target, choices }) {
    const settled = backfireTableOf(header);
    const table = settled ?? choices.table ?? 'inkcast';
    const page = settings.edition === '4' ? ' (B236)' : '';
    const labels = {
      inkcast: 'Inkcast’s backfires',
      own: 'The campaign’s backfires',
      book: `Critical spell failure table${page}`,
    };
    return {
      title: `${target.name} backfires`,
      timed: false,
      stages: [{ type: 'table', key: 'table', label: labels[table] }],
      finish(play, result) {
        const total = result.total ?? 0;
        const ours = table === 'inkcast' ? BACKFIRES[total] : undefined;
        const typed = table === 'own' ? header.failureLines[total] : undefined;
        play.announce({ is: 'backfire-line', total, line: ours?.text ?? typed ?? '', page });
        if (!settled) {
          play.header().settings.backfires = table;
          play.meanwhile.push({ is: 'backfires-chosen', table });
        }
        return ours && fallingOn(caster, total, ours);
      },
    };
  },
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
      resolve(play, { total }) {
        const fp = total ?? 0;
        play.announce({ is: 'strained', fp });
        pay(play, attempt.caster, { fp, er: 0, hp: 0, stone: 0 });
      },
    };
    return { title: `The strain of ${target.name}`, timed: false, stages: [stage] };
  },
};

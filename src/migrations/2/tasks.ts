import { known2, libram2, writing2 } from './books';
import type { Answers1, Caster1, Identified, Plan1, Spell1, Surroundings, Task1 } from './format-1';
import { castSpell2, piece2, sheet2, spell2 } from './spells';

// A plan, which held a copy of its target, becomes a frozen target and the player's choices.

export const subject2 = (subject: unknown, caster: Identified): object =>
  subject === 'Me'
    ? { casterId: caster.id, name: caster.name }
    : { casterId: null, name: subject === 'Someone' ? '' : subject };

const COPIES = ['kind', 'spell', 'parchment', 'rune', 'libram', 'known', 'writing', 'name'];
const RELEASE_ANSWERS = ['yards', 'size', 'resistance', 'warpYards', 'extraFp'];

export const only = (answers: Answers1, keep: (key: string) => boolean): Answers1 =>
  Object.fromEntries(Object.entries(answers).filter(([key]) => keep(key)));

/** All of a plan's choices, or only some. */
export function choices2(kind: string, answers: Answers1, caster: Identified, modifier = 0): Answers1 {
  const asked = (key: string): boolean => kind === 'release' && RELEASE_ANSWERS.includes(key);
  return {
    ...only(answers, (key) => !COPIES.includes(key) && !asked(key)),
    ...(kind === 'release' && { answers: only(answers, (key) => asked(key) && answers[key] !== null) }),
    ...('subject' in answers && { subject: subject2(answers.subject, caster) }),
    ...((answers.gm ?? modifier) && { gm: { allows: false, cost: null, seconds: null, ...answers.gm, modifier } }),
  };
}

function targetOf(plan: Plan1, spells: Spell1[]): [id: string, target: unknown] {
  switch (plan.kind) {
    case 'draw': {
      const { level, ...spell } = plan.spell;
      return [spell.id, spell2(spell)];
    }
    case 'activate':
    case 'study':
      return [plan.parchment.id, piece2(plan.parchment)];
    case 'trigger':
      return [plan.rune.id, piece2(plan.rune)];
    case 'ritual': {
      const { ownerId, rest, ...libram } = plan.libram;
      return [libram.id, libram2(libram)];
    }
    case 'memory':
      return [plan.known.id, known2(plan.known)];
    case 'finish-writing':
      return [plan.writing.id, writing2(plan.writing)];
    case 'release':
      return ['', castSpell2(plan.spell, spells)];
    case 'backfire':
      return ['', { name: plan.name }];
    default:
      return ['', null];
  }
}

export function plan2(plan: Plan1, caster: Identified, modifier: number): object {
  const casting = (plan.kind === 'ritual' || plan.kind === 'memory') && {
    maintenance: null,
    duration: null,
    power: null,
  };
  const added = plan.kind === 'draw' ? { prepaid: null, improvisingFp: null, unlisted: null } : casting;
  return {
    kind: plan.kind,
    targetId: targetOf(plan, [])[0],
    choices: { ...choices2(plan.kind, plan, caster, modifier), ...added },
  };
}

/** The name under which format 1 kept a plan's answers. */
export function topicOf(plan: Plan1): string {
  if (plan.kind === 'release') return `${plan.spell.aimed ? 'aim' : 'release'}/${plan.spell.name}`;
  const [id] = targetOf(plan, []);
  return id && plan.kind !== 'finish-writing' ? `${plan.kind}/${id}` : plan.kind;
}

export function modifierOn(drafts: Surroundings['drafts'], casterId: string, topic: string): number {
  const kept = drafts.get(`modifier/${casterId}`) as { topic: string; value: number } | undefined;
  return kept?.topic === topic ? kept.value : 0;
}

/** With the choices that its wizard was showing. */
export function task2(
  { plan, ...progress }: Task1,
  { id, sheet }: Caster1,
  { settings, spells, drafts }: Surroundings,
): object {
  const topic = topicOf(plan);
  const changed = (drafts.get(`answers/${id}/${topic}`) ?? {}) as Answers1;
  const rolled = plan.kind !== 'release' && progress.passed.some((key) => key !== 'language' && key !== 'exhaustion');
  const shown = { ...plan, ...only(changed, (key) => key === 'gm' || !(rolled || progress.uncalled)) };
  return {
    ...progress,
    ...plan2(shown, { id, name: sheet.name }, modifierOn(drafts, id, topic)),
    target: targetOf(plan, spells)[1],
    terms: { sheet: sheet2(sheet), settings },
  };
}

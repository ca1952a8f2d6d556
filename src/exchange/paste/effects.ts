import { SPECIALTIES, type Specialty } from '../../rules/abilities';
import { type EffectName, findEffect, newEffect, type SpellEffect } from '../../rules/effects/table';
import { DEFAULT_SETTINGS } from '../../rules/settings';
import { spelledOut } from '../../rules/symbols/forms/table';
import { type Modifier, type ScaleName, scaleOf, sizeAmong } from '../../rules/symbols/modifiers';
import type { Build } from '../../rules/symbols/points';
import { DAY, span } from '../../rules/time';
import { capitalised, fold, listed } from '../../rules/words';
import { laysSomething } from './afflictions';
import { formOfTrait } from './forms';
import type { Reach } from './lines';
import { traitNamed } from './statistics';

/** What a write-up or a trait library says that a spell does. */
export interface Clues {
  traits: Build[];
  /** The words that say what is rolled, beyond the symbols. */
  roll: string;
  reach: Reach | null;
  resistedBy: string | undefined;
  /** Null where nothing is said of it, and "open" where it has no end that Inkcast can tell. */
  lasts: number | 'instant' | 'open' | 'kept up' | null;
  /** It works on the caster alone, or on what they touch. */
  close: 'self' | 'touch' | null;
  /** The description, and the notes after the Statistics line. */
  notes: string;
}

export const AIMED = /to aim|innate attack/i;
export const FOLLOW_UP = /\b(?:IQ|DX|Will|Per|HT) to (?!aim|resist)(\p{L}+)/iu;

export const specialtyIn = (text: string): Specialty | undefined =>
  (Object.keys(SPECIALTIES) as Specialty[]).find((each) => fold(text).includes(each));

const modifierIn = (traits: Build[], pattern: RegExp): Modifier | undefined =>
  traits.flatMap(({ modifiers }) => modifiers).find(({ name }) => pattern.test(name));

/** An Affliction that names no condition stuns, unless its write-up has it last. */
const isUnnamed = (build: Build, { lasts, notes }: Clues): boolean =>
  traitNamed(build.trait).known === 'Affliction' &&
  !laysSomething(build) &&
  lasts !== null &&
  lasts !== 'instant' &&
  !/\bstun/i.test(notes);

/** What the trait's form does. */
function effectsOfTrait(build: Build, clues: Clues): SpellEffect[] {
  const form = formOfTrait(build, clues.notes, specialtyIn(clues.roll));
  if (!form) return [];
  const { effects } = spelledOut(form, { kind: 'parchment', upkeep: DEFAULT_SETTINGS.formUpkeep });
  if (isUnnamed(build, clues)) return [...effects.filter(({ kind }) => kind === 'resist'), newEffect('lasting')];
  const lingers = modifierIn([build], /^persistent/i) && (form.form === 'bolt' || form.form === 'blast');
  const fixed = build.levelling === 'none' && clues.traits.some(({ levelling }) => levelling !== 'none');
  return effects.flatMap((effect): SpellEffect | SpellEffect[] => {
    if (
      effect.kind === 'lasting' &&
      form.form === 'boon' &&
      form.grants === 'another' &&
      build.levelling === 'enhancement'
    ) {
      const [, name = '', amount = '1'] = /^(.*?)(?: \+?(\d{1,3}))?$/.exec(form.name) ?? [];
      return { ...effect, grants: `${name} #`, perLevel: Number(amount) };
    }
    if (effect.kind !== 'damage') return effect;
    const damage = { ...effect, perLevel: !fixed, explosive: Boolean(modifierIn([build], /^explosi/i)) };
    const cloud = newEffect('lasting', { seconds: 10, grants: 'It lingers', offers: 'damage' });
    return lingers ? [cloud, { ...damage, halfBeyond: null }] : damage;
  });
}

/** How it reaches its subject, and how they resist. */
function delivery(clues: Clues, effects: SpellEffect[]): (SpellEffect | false | undefined)[] {
  const { traits, roll, reach, resistedBy, close } = clues;
  const [aim, resist] = [findEffect(effects, 'aim'), findEffect(effects, 'resist')];
  const curse = Boolean(modifierIn(traits, /^malediction/i));
  const afflicts = traits.some(({ trait }) => traitNamed(trait).known === 'Affliction');
  const touches = close === 'touch' || Boolean(modifierIn(traits, /^melee attack/i));
  const near = touches || close === 'self' || modifierIn(traits, /^(emanation|aura)/i);
  const aimed = AIMED.test(roll) || (!near && !curse && (aim ?? afflicts));
  const by =
    resistedBy ??
    /^based on\W+(IQ|DX|HT|ST|Will|Per)\b/i.exec(modifierIn(traits, /^based on/i)?.name ?? '')?.[1] ??
    resist?.by ??
    (curse && 'Will');
  const onSelf = aim?.onSelf ?? !(resist ?? findEffect(effects, 'damage'));
  return [
    aimed
      ? newEffect('aim', {
          ...aim,
          onSelf,
          skill: specialtyIn(roll) ?? 'gaze',
          maxYards: touches ? 1 : (reach?.max ?? aim?.maxYards ?? (afflicts ? 100 : null)),
        })
      : touches && Boolean(aim ?? afflicts) && newEffect('touch'),
    Boolean(by) && newEffect('resist', { by: by || '', range: curse ? 'table' : 'none' }),
  ];
}

/** The written figures include what the modifiers add, and effects are kept without that. */
function asWritten(effect: SpellEffect, { traits, reach, lasts }: Clues): SpellEffect {
  const modifiers = traits.flatMap((each) => each.modifiers);
  const before = (figure: number, scale: ScaleName): number =>
    Math.max(1, Math.round(figure / (sizeAmong(scale, modifiers) ?? 1)));
  if (effect.kind === 'damage' && reach?.half) return { ...effect, halfBeyond: before(reach.half, 'reach') };
  if (effect.kind !== 'lasting' || effect.until) return effect;
  if (typeof lasts === 'number') return { ...effect, seconds: Math.min(before(lasts, 'duration'), 3650 * DAY) };
  return lasts === 'open' || (lasts === 'kept up' && effect.maintenance === null)
    ? { ...effect, endless: true }
    : effect;
}

/** Each attack rolls its own damage. Of any other kind of effect, the first trait to have it gives it. */
export function effectsFrom(clues: Clues): SpellEffect[] {
  const { traits, roll, lasts, notes } = clues;
  const own = traits.reduce<SpellEffect[]>(
    (all, build) => [
      ...all,
      ...effectsOfTrait(build, clues).filter(({ kind }) => kind === 'damage' || !findEffect(all, kind)),
    ],
    [],
  );
  const followUp = !findEffect(own, 'mend') && !findEffect(own, 'seek') && FOLLOW_UP.exec(roll)?.[1];
  const lasting = findEffect(own, 'lasting');
  const brief = lasts === 'instant' && lasting && !lasting.until && lasting.offers === 'nothing';
  const told = traits
    .filter((build) => !formOfTrait(build, notes))
    .map(({ trait }) => trait)
    .filter(Boolean);
  const unheld =
    !lasting &&
    !findEffect(own, 'bind') &&
    !modifierIn(traits, /^(cyclic|jet)\b/i) &&
    (typeof lasts === 'number' || (told.length > 0 && lasts !== null && lasts !== 'instant'));
  const rest = own.filter(({ kind }) => kind !== 'aim' && kind !== 'resist' && !(brief && HELD.includes(kind)));
  return [
    ...delivery(clues, own),
    followUp &&
      newEffect('follow-up', { name: capitalised(followUp), withDistance: /teleport|warp/i.test(followUp + notes) }),
    !unheld && told.length > 0 && newEffect('note', { text: listed(told) }),
    brief && !followUp && newEffect('note', { text: lasting.grants, perLevel: lasting.perLevel }),
    ...rest,
    unheld && newEffect('lasting', { grants: listed(told) }),
  ].flatMap((effect) => (effect ? asWritten(effect, clues) : []));
}

const HELD: EffectName[] = ['lasting', 'boost', 'armor', 'trait', 'condition'];

/** Where the effects that were read fall short of the traits. */
export function effectRemarks(clues: Clues, effects: SpellEffect[]): string[] {
  const { traits, roll, notes } = clues;
  const forms = traits.map((build) => formOfTrait(build, notes));
  const kinds = traits.map(
    (build) => effectsOfTrait(build, clues).find(({ kind }) => kind !== 'aim' && kind !== 'resist')?.kind,
  );
  return [
    findEffect(effects, 'aim') &&
      AIMED.test(roll) &&
      !specialtyIn(roll) &&
      'No Innate Attack specialty is named, so it aims with Gaze.',
    ...traits.map((build, index) => {
      const { known, size } = traitNamed(build.trait);
      if (!forms[index])
        return `Inkcast has no form for ${build.trait || 'its trait'}, so that is only named in the result.`;
      if (kinds[index] !== 'damage' && kinds.indexOf(kinds[index]) < index)
        return `${build.trait} is paid for, but only the first trait of its kind is played.`;
      if (isUnnamed(build, clues))
        return 'Its Affliction names no condition that Inkcast knows, so only its time is tracked.';
      return (
        known === 'Affliction' &&
        (size?.dice !== 1 || build.levelling === 'base') &&
        'Levels of Affliction make it harder to resist. That is left to the GM.'
      );
    }),
  ].filter((remark) => typeof remark === 'string');
}

/** Write-ups round a duration: three times 3 minutes is often given as 10. */
const ROUNDING = 0.2;

/** Says so, if the Duration `line` is not what the traits pay for. */
export function durationRemarks(clues: Clues, line: string): string[] {
  const { traits, lasts } = clues;
  const modifiers = traits.flatMap((each) => each.modifiers);
  const extended = modifiers.find((each) => scaleOf(each) === 'duration');
  const stated = extended ?? modifierIn(traits, /^fixed duration/i);
  const usual = findEffect(
    traits.flatMap((build) => effectsOfTrait(build, clues)),
    'lasting',
  );
  const written = /^permanent/i.test(line) ? Infinity : lasts === 'instant' && extended ? 0 : lasts;
  if (!stated || !usual || typeof written !== 'number' || modifierIn(traits, /^reduced duration/i)) return [];
  if (usual.until || usual.endless) return [];
  const paid = usual.seconds * (sizeAmong('duration', modifiers) ?? 1);
  if (written === paid || Math.abs(written / paid - 1) <= ROUNDING) return [];
  const said = `Duration is “${line}”, but ${stated.name}`;
  if (paid === Infinity) return [`${said} has no end. It lasts until you end it.`];
  return [`${said} comes to ${span(paid)}. The Duration line is used.`];
}

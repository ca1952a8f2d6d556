import type { Specialty } from '../../rules/abilities';
import { findEffect } from '../../rules/effects/table';
import { DIE_PRICES } from '../../rules/symbols/forms/attacks';
import { keysOf, RADIUS } from '../../rules/symbols/forms/form';
import { BREADTHS, ELEMENTS, RARITIES, SHARES } from '../../rules/symbols/forms/powers';
import { formOf, FORMS, newForm, type SetForm } from '../../rules/symbols/forms/table';
import { isRigidWall, type Modifier, scaleOf, sizeAmong, spelled } from '../../rules/symbols/modifiers';
import { readOut } from '../../rules/symbols/paid-for';
import type { Build, PieceKind } from '../../rules/symbols/points';
import { designOf, fullCost, isLevelled, type Priced, spelledOutOf } from '../../rules/symbols/spell';
import { fingerprint, fold } from '../../rules/words';
import { clamp } from '../../rules/working';
import { afflictionOf } from './afflictions';
import { damageTypeOf, traitNamed } from './statistics';

// Finds the form whose trait a written one is.

type Has = (pattern: RegExp) => boolean;

const GRADE = /^(rare|occasional|(very )?common|(small|medium|large)( category)?|specific item)$/i;

function powerOf({ trait, base, modifiers }: Build, has: Has): SetForm | undefined {
  const { known, sort, size } = traitNamed(trait);
  const amount = size?.dice ?? 1;
  const what = sort
    .split(', ')
    .filter((each) => !GRADE.test(each))
    .join(', ')
    .toLowerCase();
  const graded = <T extends string>(grades: Record<T, number>, usual: NoInfer<T>): T =>
    keysOf(grades).find((each) => grades[each] * amount === base) ?? usual;
  const capped = modifiers.find(({ name }) => /^capped/i.test(name));
  const cap = keysOf(FORMS.mend.fields.cap.options).find(
    (each) => capped && each === (/\d+(?= ?fp)/i.exec(capped.name)?.[0] ?? String(12 + capped.percent / 2.5)),
  );
  const forms: Record<string, SetForm> = {
    Binding: newForm('snare', { amount, sticky: has(/^sticky/), engulfing: has(/^engulfing/) }),
    Healing: newForm('mend', {
      heals: has(/^(injur\w+ only|only injur)/)
        ? 'injuries'
        : has(/^(diseases? only|only disease)/)
          ? 'disease'
          : 'both',
      selfToo: has(/^affects self/),
      cap: (cap ?? 'none') as SetForm<'mend'>['cap'],
    }),
    Detect: newForm('seek', {
      what: what || 'thing sought',
      rarity: graded(RARITIES, 'occasional'),
      precision: has(/^precise/) ? 'precise' : has(/^vague/) ? 'vague' : 'plain',
    }),
    Obscure: newForm('veil', {
      sense: what || 'one sense',
      amount,
      ranged: has(/^ranged/),
      defensive: has(/^defensive/),
    }),
    Control: newForm('shape', {
      what: what || 'its element',
      amount,
      rarity: graded(ELEMENTS, 'common'),
      ranged: has(/^ranged/),
    }),
    Create: newForm('conjure', { what: what || 'its element', amount, breadth: graded(BREADTHS, 'one item') }),
    Illusion: newForm('image', {
      senses: has(/^visual only/) ? 'sight' : has(/^auditory only/) ? 'sound' : 'both',
      still: has(/^static/),
    }),
    Telekinesis: newForm('lift', { amount }),
    Telesend: newForm('send'),
    ...(has(/^summonable/) && {
      Ally: newForm('summon', { what: what || 'a servant', share: graded(SHARES, '25'), minion: has(/^minion/) }),
    }),
    'Mind Control': newForm('sway', {
      hold: has(/^suggestion/) ? 'suggestion' : has(/^emotion control/) ? 'emotion' : 'command',
    }),
    'Mind Reading': newForm('scry', { reads: 'thoughts' }),
    Psychometry: newForm('scry', { reads: 'history' }),
    Clairsentience: newForm('scry', { reads: 'afar' }),
    'Temperature Control': newForm('clime', { amount, way: has(/^heat/) ? 'heat' : has(/^cold/) ? 'cold' : 'both' }),
  };
  return forms[known];
}

function attackOf({ trait, modifiers }: Build, has: Has): SetForm | undefined {
  const { known, size } = traitNamed(trait);
  const damageType = keysOf(DIE_PRICES).find((each) => each === damageTypeOf(known));
  if (!damageType || !size) return undefined;
  const wall = modifiers.find(({ name }) => /^(rigid |permeable )?wall\b/i.test(name));
  if (wall) return newForm('wall', { damageType, ...size, rigid: isRigidWall(wall), anyShape: wall.percent === 60 });
  const choices = { damageType, ...size, insubstantial: has(/^affects insubstantial/) };
  return String(sizeAmong('area', modifiers)) in RADIUS.options
    ? newForm('blast', { ...choices, selective: has(/^selective (effect|area)/) })
    : newForm('bolt', { ...choices, pierces: sizeAmong('divisor', modifiers) === 2 });
}

/** The nearest form, whether or not it would come to the same price. */
export function formOfTrait(
  build: Build,
  notes: string,
  specialty: Specialty = 'gaze',
  kind: PieceKind = 'parchment',
): SetForm | undefined {
  const { trait, modifiers, levelling } = build;
  const has: Has = (pattern) => modifiers.some(({ name }) => pattern.test(spelled(name)));
  const { known, size } = traitNamed(trait);
  if (!size) return undefined;
  const form = known === 'Affliction' ? afflictionOf(build, notes) : (attackOf(build, has) ?? powerOf(build, has));
  if (!form) return undefined;
  // Each form takes those of these that it has a choice for.
  const common = Object.entries({
    specialty,
    levelBuys: levelling,
    radius: String(sizeAmong('area', modifiers)),
    times: String(sizeAmong('duration', modifiers)),
    farReach: kind === 'parchment' && sizeAmong('reach', modifiers) === 10,
  }).filter(([key, value]) => {
    const declared = formOf(form).fields[key];
    return declared && (declared.type !== 'choice' || String(value) in declared.options);
  });
  return { ...form, ...Object.fromEntries(common) };
}

const wordsOf = ({ name }: Modifier): string[] =>
  spelled(name)
    .split(' ')
    .filter((word) => /^\p{L}{2}/u.test(word));

const alike = (a: Modifier, b: Modifier): boolean =>
  a.percent === b.percent &&
  scaleOf(a) === scaleOf(b) &&
  (scaleOf(a) !== undefined || wordsOf(a).some((word) => wordsOf(b).includes(word)));

const inBounds = (form: SetForm): boolean =>
  Object.entries(formOf(form).fields).every(([key, each]) => {
    const value = (form as Record<string, unknown>)[key];
    return each.type !== 'amount' || clamp(Number(value), each.min, each.max) === value;
  });

/** A spell of one trait as a set form with added modifiers, if that has the same price and effects at every level. */
export function inSetForm(spell: Priced, notes: string): Priced | undefined {
  const { form: free, kind } = spell;
  const [build, other] = free.form === 'other' && !free.typed ? free.traits : [];
  if (free.form !== 'other' || !build?.packaged || other) return undefined;
  const form = formOfTrait(build, notes, findEffect(free.effects, 'aim')?.skill, kind);
  if (!form || !inBounds(form) || Object.values(formOf(form).refuses?.(form) ?? {}).some(Boolean)) return undefined;
  const left = build.modifiers.filter(({ name }) => !/^fixed duration/i.test(name));
  for (const own of spelledOutOf({ ...spell, form }).traits.flatMap(({ modifiers }) => modifiers)) {
    const place = left.findIndex((each) => alike(own, each));
    if (place < 0) return undefined;
    left.splice(place, 1);
  }
  const limit = left.find(
    ({ name, percent }) => /^accessibility\W+\p{L}/iu.test(name) && [-10, -20, -30, -40, -50].includes(percent),
  );
  const set: Priced = {
    kind,
    form,
    accessibility: limit ? { ...limit, name: readOut(limit).replace(/^(Only|Not)\b/, fold) } : null,
    modifiers: left.filter((each) => each !== limit),
  };
  const at = (each: Priced, level: number): number =>
    fingerprint([fullCost(each, level), isLevelled(each), designOf({ ...each, level }).effects]);
  return [1, 2, 3, 10].every((level) => at(set, level) === at(spell, level)) ? set : undefined;
}

import { ATTRIBUTES } from '../../abilities';
import { onlyAgainst } from '../../effects/armor';
import { CONDITION_NAMES } from '../../effects/condition';
import { newEffect, type SpellEffect } from '../../effects/table';
import { field } from '../../fields';
import { MINUTE } from '../../time';
import { readBodyTrait } from '../../traits';
import { sameName } from '../../words';
import { type Levelling, MAGICAL, modifiedCost } from '../points';
import { among, type Design, durationField, extended, formKind, keysOf, levelField, mod } from './form';

/** Points a level. */
export const LEVELLED = {
  ST: 10,
  DX: 20,
  IQ: 20,
  HT: 10,
  Will: 5,
  Per: 5,
  'Basic Speed': 20,
  'Basic Move': 5,
  DR: 5,
  'Night Vision': 1,
  'Magic Resistance': 2,
  'Mind Shield': 4,
  Fearlessness: 2,
  Chameleon: 5,
  Silence: 5,
  'Temperature Tolerance': 1,
};

const UNLEVELLED = {
  'Dark Vision': 25,
  Infravision: 10,
  'See Invisible': 15,
  Flight: 40,
  'Walk on Air': 20,
  'Walk on Liquid': 15,
  Catfall: 10,
  Clinging: 20,
  Amphibious: 10,
  'Doesn’t Breathe': 20,
  'Doesn’t Eat or Drink': 10,
  'Filter Lungs': 5,
  Invisibility: 40,
  'Speak With Animals': 25,
  'Speak With Plants': 15,
  Medium: 10,
  Mimicry: 10,
};

export const BOON_TRAITS = { ...LEVELLED, ...UNLEVELLED, another: 0 };

/** The effect by which a trait or an attribute counts for a subject who is a caster at the table. */
function holding(name: string, perLevel: number): SpellEffect | false {
  const attribute = keysOf(ATTRIBUTES).find((each) => sameName(ATTRIBUTES[each], name));
  if (attribute) return newEffect('boost', { attribute, perLevel });
  const read = readBodyTrait(name);
  return read !== undefined && newEffect('trait', { trait: read.trait, perLevel: perLevel * read.level });
}

const levelBuys = levelField(['enhancement', 'duration', 'area', 'none'], {
  enhancement: 'More of it, if it has levels',
});

function affliction(buys: Levelling, levelled: boolean, percent: number): Design['trait'] {
  const levelling = buys === 'enhancement' && !levelled ? 'none' : buys;
  return { trait: 'Affliction', base: 10, levelling, levelPercent: levelling === 'enhancement' ? percent : 0 };
}

/** These read "+2 ST"; the others "Night Vision 2". */
const ADDED_TO = ['ST', 'DX', 'IQ', 'HT', 'Will', 'Per', 'Basic Speed', 'Basic Move'];
const SPAN = 3 * MINUTE;

export const boon = formKind({
  label: 'Boon',
  hint: 'Grants a trait',
  fields: {
    grants: among('DR', BOON_TRAITS, 'Grants'),
    name: field.text('', 'The trait’s name'),
    points: field.amount(5, [1, 1000], 'Its points'),
    amount: field.amount(1, [1, 20, 'steps'], 'How much at level 1'),
    toughSkin: field.toggle(false, 'Tough Skin', '−40% on the trait'),
    against: field.text('', 'Only against', 'One common thing, such as fire: −40% on the trait.'),
    times: durationField(SPAN),
    levelBuys,
  },
  hides: ({ grants }) => [
    ...(grants === 'another' ? [] : (['name', 'points'] as const)),
    ...(grants === 'DR' ? [] : (['toughSkin', 'against'] as const)),
    !(grants in LEVELLED) && 'amount',
  ],
  design({ grants, name, points, amount, toughSkin, against, times, levelBuys: buys }, { kind }) {
    const levelled = grants in LEVELLED;
    const limits =
      grants === 'DR' ? [...(toughSkin ? ['Tough Skin'] : []), ...(against ? [`against ${against}`] : [])] : [];
    const trait =
      grants === 'another' ? name || 'A trait' : `${grants}${limits.length ? ` (${limits.join(', ')})` : ''}`;
    const full = grants === 'another' ? points : BOON_TRAITS[grants] * (levelled ? amount : 1);
    const percent = 10 * modifiedCost(full, [MAGICAL.percent, -40 * limits.length]);
    const shown = grants === 'Basic Speed' ? 'Basic Speed, Move and Dodge' : trait;
    return {
      trait: affliction(buys, levelled, percent),
      modifiers: [
        mod(`Advantage, ${trait}`, percent),
        extended(times),
        kind === 'parchment' && mod('Increased 1/2D', 15),
        mod('No Signature', 20),
      ],
      effects: [
        newEffect('aim', { maxYards: 100 }),
        newEffect('lasting', {
          seconds: SPAN,
          grants: !levelled ? shown : ADDED_TO.includes(grants) ? `+# ${shown}` : shown.replace(/( \(.*)?$/, ' #$1'),
          perLevel: levelled ? amount : 1,
        }),
        grants === 'another' ? holding(name, 1) : holding(grants, amount),
        grants === 'DR' && newEffect('armor', { perLevel: amount, ...onlyAgainst(against) }),
      ],
    };
  },
});

/** Per cent. */
const CONDITIONS = {
  Stunned: 0,
  Tipsy: 10,
  Coughing: 20,
  Drunk: 20,
  'Moderate Pain': 20,
  Euphoria: 30,
  Nauseated: 30,
  'Severe Pain': 40,
  Daze: 50,
  Hallucinating: 50,
  Retching: 50,
  'Terrible Pain': 60,
  Agony: 100,
  Choking: 100,
  Seizure: 100,
  Paralysis: 150,
  Sleep: 150,
  Unconsciousness: 200,
  Blindness: 50,
  Deafness: 20,
  Mute: 25,
};

/** Per cent for each −1. */
export const PENALTIES = { ST: 5, HT: 5, DX: 10, IQ: 10 };

export const HEX_CONDITIONS = { ...CONDITIONS, ...PENALTIES, another: 0 };

export const hex = formKind({
  label: 'Hex',
  hint: 'Lays a condition on a foe',
  fields: {
    condition: among('Daze', HEX_CONDITIONS, 'Condition, or attribute lowered'),
    name: field.text('', 'The disadvantage’s name'),
    points: field.amount(10, [1, 1000], 'Its points'),
    amount: field.amount(1, [1, 20, 'steps'], 'By how much at level 1'),
    resistedBy: field.choice('HT', { HT: 'HT', Will: 'Will, +20%' }, 'Resisted by'),
    times: durationField(SPAN),
    levelBuys,
  },
  hides: ({ condition }) => [
    ...(condition === 'another' ? [] : (['name', 'points'] as const)),
    condition === 'Stunned' && 'times',
    !(condition in PENALTIES) && 'amount',
  ],
  design({ condition, name, points, amount, resistedBy, times, levelBuys: buys }) {
    const [levelled, stuns] = [condition in PENALTIES, condition === 'Stunned'];
    const what = condition === 'another' ? name || 'A disadvantage' : condition;
    const percent = condition === 'another' ? points : HEX_CONDITIONS[condition] * (levelled ? amount : 1);
    const laid = CONDITION_NAMES.find((each) => each === condition);
    return {
      trait: affliction(buys, levelled, percent),
      modifiers: [
        !stuns && mod(levelled ? `Attribute Penalty, ${what}` : what, percent),
        resistedBy === 'Will' && mod('Based on Will', 20),
        !stuns && extended(times),
        mod('Malediction 2', 150),
        mod('No Signature', 20),
      ],
      effects: [
        newEffect('resist', { by: resistedBy, range: 'table' }),
        newEffect('lasting', {
          seconds: SPAN,
          grants: levelled ? `−# ${what}` : what,
          perLevel: levelled ? amount : 1,
          ...(stuns && { endless: true, until: resistedBy }),
        }),
        levelled ? holding(condition, -amount) : condition === 'another' && holding(name, 1),
        laid !== undefined && newEffect('condition', { name: laid }),
      ],
    };
  },
});

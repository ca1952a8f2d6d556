import { newEffect } from '../../effects/table';
import { field } from '../../fields';
import { capitalised } from '../../words';
import { among, amountField, formKind, levelField, levelsOf, mod, sustained } from './form';

// The forms that are built on a trait of their own.

const CAPS = { none: 0, 2: -25, 4: -20, 6: -15, 8: -10, 10: -5 };

export const mendForm = formKind({
  label: 'Mend',
  hint: 'Heals',
  fields: {
    heals: field.choice(
      'both',
      { both: 'Wounds and disease', injuries: 'Wounds only', disease: 'Disease only' },
      'Heals',
    ),
    cap: among('none', CAPS as Record<`${keyof typeof CAPS}`, number>, 'Most FP at once'),
    selfToo: field.toggle(false, 'The caster too', '+50%'),
  },
  design: ({ heals, cap, selfToo }) => ({
    trait: { trait: 'Healing', base: 30 },
    modifiers: [
      heals === 'injuries' && mod('Injuries Only', -20),
      heals === 'disease' && mod('Disease Only', -40),
      selfToo && mod('Affects Self', 50),
      cap !== 'none' && mod(`Capped, ${cap} FP`, CAPS[cap]),
    ],
    effects: [newEffect('mend', { cap: cap === 'none' ? null : Number(cap), selfToo, disease: heals === 'disease' })],
    besides: [heals === 'injuries' && 'wounds only', selfToo ? 'works on the caster too' : 'not on the caster'],
  }),
});

export const RARITIES = { rare: 5, occasional: 10, common: 20, 'very common': 30 };
const TELLINGS = { vague: 'only that it is near', plain: 'its direction', precise: 'its direction and distance' };

export const seekForm = formKind({
  label: 'Seek',
  hint: 'Finds the nearest',
  parchmentOnly: true,
  fields: {
    what: field.text('gold', 'Finds the nearest'),
    rarity: among('occasional', RARITIES, 'How common that is'),
    precision: among('plain', TELLINGS, 'How well'),
  },
  design: ({ what, rarity, precision }) => ({
    trait: { trait: `Detect, ${what}`, base: RARITIES[rarity] },
    modifiers: [precision === 'precise' && mod('Precise', 100), precision === 'vague' && mod('Vague', -50)],
    effects: [newEffect('seek', { what, tells: TELLINGS[precision] })],
    onArea: true,
  }),
});

export const veil = formKind({
  label: 'Veil',
  hint: 'Dulls a sense in an area',
  fields: {
    sense: field.text('sight', 'The sense that it dulls'),
    ranged: field.toggle(false, 'At a distance', '+50%'),
    defensive: field.toggle(false, 'You are not hindered', '+50%'),
    amount: amountField('Penalty'),
    levelBuys: levelField(['base', 'step', 'area', 'duration', 'none']),
  },
  design: ({ sense, ranged, defensive, amount, levelBuys }, setup) => ({
    trait: levelsOf(`Obscure, ${sense}`, 2, amount, levelBuys),
    modifiers: [ranged && mod('Ranged', 50), defensive && mod('Defensive', 50)],
    effects: [sustained(`−# to ${sense} within 2 yards`, setup, amount)],
    besides: [ranged && 'placed at a distance', defensive && 'you are not hindered'],
    onArea: true,
  }),
});

const measure = field.choice(
  'usual',
  { usual: 'As its name suggests', weight: 'By weight', radius: 'By radius' },
  'Measured',
  'A gas or an energy goes by radius.',
);

const GAS_OR_ENERGY =
  /\b(air|wind|gas(es)?|smoke|fog|mist|steam|vapou?r|clouds?|fire|flames?|heat|cold|(sun|moon)?light|darkness|shadows?|sound|noise|lightning|electricity|energy|radiation|gravity|magnetism)$/i;

/** How much Control or Create handles: 10 × level² pounds, or a radius of the level in yards. */
function quantityOf(what: string, measured: typeof measure.default): string {
  const byRadius = measured === 'radius' || (measured !== 'weight' && GAS_OR_ENERGY.test(what.trim()));
  return byRadius ? `${what} in a #-yard radius` : `{10×#²} lb of ${what}`;
}

export const ELEMENTS = { rare: 10, occasional: 15, common: 20 };

export const shapeForm = formKind({
  label: 'Shape',
  hint: 'Moves and moulds an element',
  parchmentOnly: true,
  fields: {
    what: field.text('earth', 'Element'),
    rarity: among('common', ELEMENTS, 'How common that is'),
    measure,
    ranged: field.toggle(false, 'At a distance', '+40%'),
    amount: amountField('Control'),
    levelBuys: levelField(['base', 'step', 'none']),
  },
  design: ({ what, rarity, measure: measured, ranged, amount, levelBuys }, setup) => ({
    trait: levelsOf(`Control, ${what}`, ELEMENTS[rarity], amount, levelBuys),
    modifiers: [ranged && mod('Ranged', 40)],
    effects: [sustained(`Moves and moulds ${quantityOf(what, measured)}`, setup, amount)],
    besides: [ranged && 'works at a distance'],
    onArea: true,
  }),
});

export const BREADTHS = { 'one item': 5, small: 10, medium: 20, large: 40 };

export const conjure = formKind({
  label: 'Conjure',
  hint: 'Makes some of a thing',
  fields: {
    what: field.text('water', 'Makes'),
    breadth: among('one item', BREADTHS, 'How wide a category that is'),
    measure,
    amount: amountField('Create'),
    levelBuys: levelField(['base', 'step', 'none']),
  },
  design: ({ what, breadth, measure: measured, amount, levelBuys }) => ({
    trait: levelsOf(`Create, ${what}`, BREADTHS[breadth], amount, levelBuys),
    modifiers: [],
    effects: [newEffect('note', { text: `Makes ${quantityOf(what, measured)}`, perLevel: amount })],
    onArea: true,
  }),
});

export const image = formKind({
  label: 'Image',
  hint: 'An illusion',
  fields: {
    senses: field.choice('both', { both: 'Sight and sound', sight: 'Sight only', sound: 'Sound only' }, 'Fools'),
    still: field.toggle(false, 'It does not move', '−30%'),
  },
  design: ({ senses, still }, setup) => ({
    trait: { trait: 'Illusion', base: 25 },
    modifiers: [
      senses === 'sight' && mod('Visual Only', -30),
      senses === 'sound' && mod('Auditory Only', -70),
      still && mod('Static', -30),
    ],
    effects: [
      sustained(
        `${still ? 'An unchanging' : 'An'} illusion of ${senses === 'both' ? 'sight and sound' : senses}`,
        setup,
      ),
    ],
    onArea: true,
  }),
});

export const lift = formKind({
  label: 'Lift',
  hint: 'Moves things from afar',
  parchmentOnly: true,
  fields: { amount: amountField('ST'), levelBuys: levelField(['base', 'step', 'none']) },
  design: ({ amount, levelBuys }, setup) => ({
    trait: levelsOf('Telekinesis', 5, amount, levelBuys),
    modifiers: [],
    // Two hands raise eight times Basic Lift, which is a fifth of ST squared.
    effects: [sustained('Moves up to {1.6×#²} lb with ST #', setup, amount)],
    onArea: true,
  }),
});

export const send = formKind({
  label: 'Send',
  hint: 'A message, mind to mind',
  fields: {},
  design: (_, { kind }) => ({
    trait: { trait: 'Telesend', base: 30 },
    modifiers: [],
    effects: [
      newEffect('note', {
        text: kind === 'rune' ? 'Its maker is told, mind to mind' : 'A message goes from mind to mind',
      }),
    ],
    onArea: true,
  }),
});

/** An Ally's 1, 2, 3 or 5 points, by its share of the caster's, and four times over for always appearing. */
export const SHARES = { '25': 4, '50': 8, '75': 12, '100': 20 };

export const summon = formKind({
  label: 'Summon',
  hint: 'Calls a servant, a beast or a risen corpse',
  fields: {
    what: field.text('a servant', 'Calls'),
    share: field.choice('25', { '25': '25%', '50': '50%', '75': '75%', '100': '100%' }, 'Its share of your points'),
    minion: field.toggle(false, 'Minion: it obeys any order', '+50%'),
  },
  design: ({ what, share, minion }) => ({
    trait: { trait: `Ally, ${what}, ${share}% of your points, constantly`, base: SHARES[share] },
    modifiers: [mod('Summonable', 100), minion && mod('Minion', 50)],
    effects: [
      newEffect('lasting', { endless: true, grants: `${capitalised(what.trim() || 'a servant')} is summoned` }),
    ],
    besides: [
      `it is built on ${share}% of your points, ${minion ? 'obeys any order' : 'has a mind of its own'}, and goes when dismissed or destroyed`,
    ],
    onArea: true,
  }),
});

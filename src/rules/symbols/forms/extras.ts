import { newEffect } from '../../effects/table';
import { field } from '../../fields';
import { MINUTE } from '../../time';
import { MAGICAL, modifiedCost } from '../points';
import {
  among,
  amountField,
  area,
  durationField,
  extended,
  formKind,
  levelField,
  levelsOf,
  mod,
  OPTIONAL_RADIUS,
  sustained,
} from './form';

// Forms that some pairs of words ask for. Their traits' prices are as recalled, and are shown with "check your book".

const CHECK = 'check your book';

export const knack = formKind({
  label: 'Knack',
  hint: `A light, or another small trick (${CHECK})`,
  fields: {
    does: field.text('Sheds a torch’s light', 'It'),
    radius: OPTIONAL_RADIUS,
    times: durationField(10 * MINUTE),
  },
  design: ({ does, radius, times }) => ({
    trait: { trait: 'Perk', base: 1 },
    modifiers: [area(radius), extended(times)],
    effects: [
      newEffect('lasting', {
        seconds: 10 * MINUTE,
        grants: radius === '0' ? does : `${does}, within ${radius} yards,`,
      }),
    ],
    onArea: true,
  }),
});

export const guise = formKind({
  label: 'Guise',
  hint: `A change of shape (${CHECK})`,
  fields: {
    shape: field.text('a hare', 'The shape of'),
    cosmetic: field.toggle(false, 'Looks only', '−50% on the trait'),
    times: durationField(3 * MINUTE),
  },
  design: ({ shape, cosmetic, times }, { kind }) => ({
    trait: { trait: 'Affliction', base: 10 },
    modifiers: [
      mod(
        `Advantage, Alternate Form${cosmetic ? ' (Cosmetic)' : ''}`,
        10 * modifiedCost(15, [MAGICAL.percent, cosmetic ? -50 : 0]),
      ),
      extended(times),
      kind === 'parchment' && mod('Increased 1/2D', 15),
      mod('No Signature', 20),
    ],
    effects: [
      newEffect('aim', { maxYards: 100 }),
      newEffect('lasting', {
        seconds: 3 * MINUTE,
        grants: `The ${cosmetic ? 'look' : 'shape'} of ${shape}`,
      }),
    ],
    besides: ['only on the willing'],
  }),
});

const HOLDS = { command: 0, suggestion: -40, emotion: -50 };

export const sway = formKind({
  label: 'Sway',
  hint: `Bends a will (${CHECK})`,
  fields: { hold: among('suggestion', HOLDS, 'By') },
  design: ({ hold }, setup) => ({
    trait: { trait: 'Mind Control', base: 50 },
    modifiers: [hold !== 'command' && mod(hold === 'emotion' ? 'Emotion Control' : 'Suggestion', HOLDS[hold])],
    effects: [
      newEffect('resist', { by: 'Will', range: 'table' }),
      sustained(
        { command: 'Obeys you', suggestion: 'Heeds one suggestion', emotion: 'Feels what you choose' }[hold],
        setup,
      ),
    ],
  }),
});

const READINGS = {
  thoughts: ['Mind Reading', 30, 'You hear the subject’s surface thoughts'],
  history: ['Psychometry', 20, 'You sense what has happened here'],
  afar: ['Clairsentience', 50, 'You see and hear from a point nearby'],
} as const;

export const scry = formKind({
  label: 'Scry',
  hint: `Reads thoughts, the past or a place (${CHECK})`,
  parchmentOnly: true,
  fields: {
    reads: field.choice('history', { thoughts: 'Thoughts', history: 'The past', afar: 'Another place' }, 'Reads'),
  },
  design({ reads }, setup) {
    const [trait, base, text] = READINGS[reads];
    return {
      trait: { trait, base },
      modifiers: [],
      effects: [
        reads === 'thoughts' && newEffect('resist', { by: 'Will' }),
        reads === 'history' ? newEffect('note', { text }) : sustained(text, setup),
      ],
      onArea: reads !== 'thoughts',
    };
  },
});

export const clime = formKind({
  label: 'Clime',
  hint: `Warms or chills an area (${CHECK})`,
  fields: {
    way: field.choice('heat', { heat: 'Warms', cold: 'Chills', both: 'Either' }, 'It'),
    amount: amountField('Steps of 20 °F'),
    levelBuys: levelField(['base', 'none']),
  },
  design: ({ way, amount, levelBuys }, setup) => ({
    trait: levelsOf('Temperature Control', 5, amount, levelBuys),
    modifiers: [way !== 'both' && mod(way === 'heat' ? 'Heat' : 'Cold', -50)],
    effects: [
      sustained(
        `${{ heat: 'Warmer', cold: 'Colder', both: 'Warmer or colder' }[way]} by up to # °F`,
        setup,
        Math.min(1000, 20 * amount),
      ),
    ],
    onArea: true,
  }),
});

import { succeeded } from '../dice';
import { field } from '../fields';
import type { Question } from '../stage';
import { capitalised, count } from '../words';
import { base, figure, modifier } from '../working';
import { effectKind } from './effect';

const MOST_FP = 10;

const fpQuestion = (cap: number | null): Question => ({
  key: 'fp',
  label: 'Further FP, 2 HP each',
  initial: Math.min(2, cap ?? 2),
  among: [1, cap ?? 5 * MOST_FP],
  text: (fp) => `${fp} for ${2 * fp} HP`,
});

export const mend = effectKind({
  label: 'Mending',
  hint: 'An IQ roll heals 2 HP for each further FP.',
  fields: {
    cap: field.optional([1, MOST_FP], 'Most FP at once', 'Empty: no limit.'),
    selfToo: field.toggle(false, 'It works on the caster too'),
    disease: field.toggle(false, 'It cures disease, and heals no wound'),
  },
  hasSubject: true,
  onSelf: ({ selfToo }) => selfToo,
  prepay: ({ cap }) => fpQuestion(cap),
  brief: ({ disease }) => (disease ? 'cures' : 'heals 2 HP/FP'),
  describe: ({ cap, disease }) =>
    `An IQ roll ${disease ? 'cures a disease, for the FP that the GM asks' : 'heals 2 HP for each further FP'}${cap ? `, up to ${cap} FP` : ''}`,
  stage({ cap, selfToo, disease }, { sheet, onSelf, prepaid, repeats, body, answer }) {
    const question = { ...fpQuestion(cap), ...(disease && { label: 'Further FP, as the GM asks', text: String }) };
    const fp = prepaid ?? answer(question);
    const due = prepaid === null ? fp : 0;
    const hp = disease ? 0 : Math.min(2 * fp, body?.room.hp ?? Infinity);
    return {
      type: 'roll',
      key: 'mend',
      label: 'Mend',
      target: figure(
        base('IQ', sheet.iq, 'forms'),
        modifier(`Healed ${count(repeats, 'time')} already today`, -3 * repeats, 'forms'),
      ),
      // A rune's maker is not there, and neither are their shock and the spells on them.
      basedOn: prepaid === null ? 'iq' : undefined,
      asks: prepaid === null ? [question] : [],
      fp: due,
      objections: onSelf && !selfToo ? [{ is: 'not-on-self' }] : [],
      resolve: ({ outcome }) =>
        succeeded(outcome)
          ? { fp: due, hp, repeated: true, figures: { hp } }
          : { figures: { hp: null }, strainDice: prepaid === null ? 1 : 0 },
    };
  },
  keyFigure: ({ hp }: { hp: number | null }) => (hp ? { figure: hp } : undefined),
  describeResult: ({ hp }: { hp: number | null }, { disease }, names) =>
    hp === null
      ? `${capitalised(names.subject)} is not mended.`
      : `${capitalised(names.subject)} ${disease ? 'is cured' : `regains ${hp || 'no'} ${names.hp}`}.`,
});

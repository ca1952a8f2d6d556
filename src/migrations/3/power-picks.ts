import { fold } from '../helpers';
import type { Around } from '../converters';
import type { Converters3 } from './format-2';

interface Holder {
  id: string;
  spell: { name: string };
}
interface Sheet3 {
  spells: Holder[];
}
interface Chosen {
  choices: { power?: string | null };
}

const picksOf = (holder: Holder | null | undefined, { choices: { power } }: Chosen): [string, string][] =>
  holder && typeof power === 'string' ? [[`book/${fold(holder.spell.name)}`, power]] : [];

function withoutPower<T extends Chosen>(chosen: T): T {
  const { power, ...choices } = chosen.choices;
  return power === undefined ? chosen : { ...chosen, choices };
}

/** The power to cast with was a choice of each casting. It is now kept on the sheet, for the spell. */
export const powerPicks3: Converters3 = {
  sheet: (sheet: object) => ({ ...sheet, powerPicks: {} }),
  plan: withoutPower,
  task(task: Chosen & { target: Holder; terms: { sheet: object } }) {
    const powerPicks = Object.fromEntries(picksOf(task.target, task));
    return { ...withoutPower(task), terms: { ...task.terms, sheet: { ...task.terms.sheet, powerPicks } } };
  },
  caster(caster: { sheet: Sheet3; answers: (Chosen & { about: string })[] }, { librams }: Around) {
    const holders = [...(librams as (Holder | null)[]), ...caster.sheet.spells];
    const picks = caster.answers.flatMap((answer) =>
      picksOf(
        holders.find((each) => each?.id === answer.about),
        answer,
      ),
    );
    return {
      ...caster,
      sheet: { ...caster.sheet, powerPicks: Object.fromEntries(picks) },
      answers: caster.answers.map(withoutPower),
    };
  },
};

import type { Converters3 } from './format-2';

interface Spell2 {
  name: string;
  kind: string;
  origin: string;
  trigger: string;
  form: { form: string };
}

/** Every spell that lies anywhere in these records: listed, on a piece, in a loadout or in a task. */
function spellsIn(value: unknown): Spell2[] {
  if (typeof value !== 'object' || !value) return [];
  return 'origin' in value && 'form' in value ? [value as Spell2] : Object.values(value).flatMap(spellsIn);
}

const MEASURED = ['shape', 'conjure', 'lift'];

/** No record changes. A mended spell of the repertoire has a new id, and a stored trigger is the player's own words. */
export const repertoire3: Converters3 = {
  notes({ spells, casters }) {
    const held = spellsIn([spells, casters]);
    const note = (applies: (spell: Spell2) => boolean, words: string): string[] => {
      const names = [...new Set(held.filter(applies).map(({ name }) => name))];
      return names.length ? [`${words}: ${names.join(', ')}.`] : [];
    };
    return [
      ...note(
        ({ form }) => MEASURED.includes(form.form),
        'These now say how many pounds or yards they handle, at the same level and price',
      ),
      ...note(
        ({ origin, kind }) => origin === 'inkcast' && kind === 'rune',
        'A rune’s trigger is now chosen when it is learned, and the sheet can change it. These keep the words that they had',
      ),
    ];
  },
};

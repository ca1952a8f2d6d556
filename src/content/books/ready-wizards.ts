import { ordinaryCopy } from '../../rules/books/copies';
import { levelAtOnePoint } from '../../rules/books/learning';
import type { Libram } from '../../rules/books/libram';
import type { Path } from '../../rules/books/path-shape';
import { catalogueOf, type LibrarySpell } from '../../rules/books/prerequisites';
import { grimoireId } from '../../rules/books/spell';
import { blankSheet, type MemorisedSpell, type Sheet } from '../../rules/sheet';
import { count } from '../../rules/words';
import { base, type Figure, figure, modifier, sum } from '../../rules/working';
import { GRIMOIRE } from './grimoire/all';

// Wizards who are ready to play.

/** A caster with all that they own. */
export interface NewWizard {
  sheet: Sheet;
  /** The size of their powerstone. */
  stone: number;
  librams: Libram[];
}

export interface Recipe {
  sheet: Partial<Sheet>;
  stone: number;
  /** Each spell by its name, with its level. */
  spells: Record<string, number>;
  librams: { spell: string; title?: string; writerSkill?: number; language?: string }[];
}

export const OWN_SPELLS = catalogueOf([GRIMOIRE]);

const skills = { ...blankSheet().skills, projectile: 13, writing: 13 };

/** Each has a libram that they cast well, a harder one, and one that lies a single spell away. */
export const READY_WIZARDS: (Recipe & { pitch: string })[] = [
  {
    pitch: 'A hedge-wife. She mends the party, keeps it warm, and hears what is said at other people’s firesides.',
    sheet: { name: 'Goodwife Tansy', iq: 14, will: 14, per: 14, ht: 11, fp: 15, magery: 2, skills },
    stone: 8,
    spells: {
      'Coal in the Pocket': 16,
      'Hot Chestnut': 17,
      'Left the Kettle On': 17,
      'Poker Finger': 17,
      'The Best Chair': 16,
      'Kiss It Better': 18,
      'Nasty Medicine': 16,
      'Where Does It Hurt': 16,
      'Count Backwards': 16,
      'Apple a Day': 16,
      'Sea Legs': 15,
      'Ear to the Ground': 15,
    },
    librams: [
      { spell: 'Chimney Gossip', title: 'What the Smoke Said' },
      { spell: 'Scarecrow Patient', title: 'Straw Physic', writerSkill: 12 },
      { spell: 'Guest-Right', title: 'Bread and Salt' },
    ],
  },
  {
    pitch: 'A siege engineer. He gets the company there, drops slates on whoever objects, and has the wall up by dawn.',
    sheet: {
      name: 'Captain Corbel',
      iq: 14,
      will: 14,
      per: 14,
      dx: 11,
      ht: 12,
      fp: 16,
      hp: 11,
      magery: 3,
      skills,
      languages: [{ name: 'Dwarvish', level: 'accented' }],
    },
    stone: 10,
    spells: {
      'Dry-Stone Patience': 18,
      'Loose Slate': 18,
      'Not at Home': 17,
      'Arrow Slit': 17,
      'Bowl of Peas': 17,
      'Murder Hole': 18,
      'Ear to the Ground': 17,
      'Stone in the Shoe': 17,
      'Nearly There': 17,
      'Cart Rut': 17,
    },
    librams: [
      { spell: 'Downhill Both Ways', title: 'The Quartermaster’s Friend' },
      { spell: 'The Night Shift', title: 'Of Trowels', language: 'Dwarvish' },
      { spell: 'Seven Times Round', title: 'Airs for the Tin Whistle' },
    ],
  },
  {
    pitch: 'A coroner’s clerk. She ties the living in knots, keeps the dead in their place, and reads every clause.',
    sheet: {
      name: 'Notary Quill',
      iq: 15,
      will: 15,
      per: 15,
      fp: 14,
      magery: 2,
      skills,
      languages: [{ name: 'Court Hand', level: 'accented' }],
    },
    stone: 6,
    spells: {
      'Finger on the Page': 17,
      'Red Tape': 18,
      'Stamp Duty': 17,
      'Spit and Shake': 17,
      'Pennies for the Eyes': 17,
      'Goose on Your Grave': 17,
      'Coffin Nail': 18,
      'Passing Bell': 17,
      'The Right Fork': 17,
      'Tip of the Tongue': 18,
      'Cutting Remark': 18,
      'Old School Friend': 16,
      'Three Drinks Ahead': 16,
    },
    librams: [
      { spell: 'Six Strong Bearers', title: 'The Undertaker’s Companion' },
      { spell: 'Small Print', title: 'Notwithstanding', language: 'Court Hand' },
      { spell: 'Counting the Spoons', title: 'A True and Fair View' },
    ],
  },
];

const rowsNamed = (name: string): LibrarySpell[] => [OWN_SPELLS.get(grimoireId(name)) ?? []].flat();

/** Every spell and book takes the path that lies nearest to the wizard. */
export function wizardOf(recipe: Recipe): NewWizard {
  const known = Object.entries(recipe.spells).flatMap(([name, level]) =>
    rowsNamed(name).map((row) => ({ row, level })),
  );
  const spellsWith = (pathOf: (row: LibrarySpell) => Path | null): MemorisedSpell[] =>
    known.map(({ row, level }) => ({ id: row.key.replace('/', '-'), level, spell: row.spell, path: pathOf(row) }));
  const sheet = { ...blankSheet(), ...recipe.sheet, spells: spellsWith(() => null) };
  return {
    sheet: { ...sheet, spells: spellsWith((row) => ordinaryCopy(row, OWN_SPELLS, sheet).path) },
    stone: recipe.stone,
    librams: recipe.librams.flatMap(({ spell, ...copy }) =>
      rowsNamed(spell).map((row) => ({ ...ordinaryCopy(row, OWN_SPELLS, sheet), ...copy })),
    ),
  };
}

/** Magery, the FP bought beyond HT, and the spells. */
export function pointsInMagic(sheet: Sheet): Figure {
  const spellPoints = ({ level, spell }: MemorisedSpell): number => {
    const steps = level - levelAtOnePoint(sheet, spell);
    return steps < 2 ? steps + 1 : 4 * (steps - 1);
  };
  const extraFp = sheet.fp - sheet.ht;
  return figure(
    base(`Magery ${sheet.magery ?? 0}`, 5 + 10 * (sheet.magery ?? 0), 'memory'),
    modifier(`${extraFp} extra FP`, 3 * extraFp, 'energy'),
    modifier(count(sheet.spells.length, 'spell'), sum(sheet.spells.map(spellPoints)), 'memory'),
  );
}

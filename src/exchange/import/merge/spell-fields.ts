import { SPECIALTIES } from '../../../rules/abilities';
import { partsOfSpell, withEffects } from '../../../rules/books/effects';
import { type BookSpell, wordingOf } from '../../../rules/books/spell';
import { type BookDamage, bookDiceText, completedWeapon, type Weapon } from '../../../rules/books/weapon';
import { fingerprint } from '../../../rules/words';
import { type Field, fieldOf } from './three-ways';

// The fields of a book spell that a file can give. A player's custom effect is not among them.

type SpellField = Field<BookSpell>;

const PRINTED = ['cost', 'time', 'duration', 'maintenance'] as const;

/**
 * Earlier releases kept one fingerprint of the four printed fields. Each was last as the player has it or as the file
 * has it, unless both changed it, and only the right mixture gives that fingerprint.
 */
function lastPrinted(mine: BookSpell, file: BookSpell): BookSpell | undefined {
  return PRINTED.reduce(
    (mixtures, key) => mixtures.flatMap((each) => [each, { ...each, [key]: mine[key] }]),
    [file],
  ).find((mixture) => wordingOf(mixture) === mine.imported);
}

/** What earlier releases made of a placeholder, or of a cleric's categories in GCA5. */
const MISREAD = /~|@[^@]+@/;

/** The player's spell, with the file's word on what earlier releases left out or misread, or what nobody typed in. */
function completed(mine: BookSpell, file: BookSpell): BookSpell {
  const keys = [...PRINTED, 'source', 'reference', 'tags', 'colleges', 'resistedBy', 'magery'] as const;
  const isGap = (key: (typeof keys)[number]): boolean =>
    MISREAD.test(JSON.stringify(mine[key])) ||
    ((mine.imported === null || ['source', 'reference', 'tags'].includes(key)) && !String(mine[key] ?? ''));

  const theirs = partsOfSpell(file);
  const { damage, attack } = completedWeapon(partsOfSpell(mine), theirs);
  const printed = {
    ...mine,
    ...Object.fromEntries(keys.filter(isGap).map((key) => [key, file[key]])),
    ...((mine.unreadClass || !mine.classes.length) && { classes: file.classes, unreadClass: file.unreadClass }),
    veryHard: mine.veryHard || (mine.imported === null && file.veryHard),
  };
  return withEffects(printed, {
    damage: damage && { ...damage, type: damage.type || (theirs.damage?.type ?? '') },
    attack,
  });
}

/** An empty field came from the last import, so the new file may fill it. */
const withGaps = (field: SpellField): SpellField => ({
  ...field,
  recall: (mine, file) =>
    field.recall?.(mine, file) ??
    (fingerprint([field.of(completed(mine, file))]) === fingerprint([field.of(mine)]) ? undefined : mine),
});

/** Whether the spell has that half of a weapon entry at all, then each of its own fields. */
function weaponFields<Half extends keyof Weapon>(
  half: Half,
  text: (entry: NonNullable<Weapon[Half]>) => string,
  fields: Field<NonNullable<Weapon[Half]>>[],
): SpellField[] {
  const on = <T>(spell: BookSpell, read: (entry: NonNullable<Weapon[Half]>) => T): T | undefined => {
    const entry = (partsOfSpell(spell) as Weapon)[half];
    return entry ? read(entry) : undefined;
  };
  const has = (spell: BookSpell): boolean => on(spell, () => true) ?? false;
  return [
    {
      key: half,
      label: half,
      of: has,
      text: (spell) => on(spell, text) ?? 'none',
      take: (into, file) => withEffects(into, { [half]: partsOfSpell(file)[half] }),
    },
    ...fields.map((field): SpellField => ({
      key: `${half}.${field.key}`,
      label: field.label,
      of: (spell) => on(spell, field.of),
      text: (spell) => on(spell, field.text) ?? 'none',
      same: (a, b) => !has(a) || !has(b) || fingerprint([on(a, field.of)]) === fingerprint([on(b, field.of)]),
      take: (into, file) =>
        withEffects(into, {
          [half]: on(into, (own) => on(file, (newer) => field.take(own, newer))) ?? partsOfSpell(into)[half],
        }),
    })),
  ];
}

const shortened = (text: string): string => (text.length > 80 ? `${text.slice(0, 40)}…${text.slice(-39)}` : text);

const FIELDS: SpellField[] = [
  fieldOf('classes', 'class', {
    of: ({ classes, unreadClass }) => [classes.toSorted(), unreadClass],
    text: ({ classes, unreadClass }) => unreadClass || classes.join(', '),
    take: (into, { classes, unreadClass }) => ({ ...into, classes, unreadClass }),
  }),
  ...PRINTED.map((key) => fieldOf<BookSpell>(key, key, { recall: lastPrinted })),
  fieldOf('resistedBy', 'resisted by'),
  ...weaponFields('damage', (damage) => `${bookDiceText(damage)} ${damage.type}`.trim(), [
    fieldOf<BookDamage>('dice', 'damage', {
      of: ({ dice, adds }) => [dice, adds],
      text: bookDiceText,
      take: (into, { dice, adds }) => ({ ...into, dice, adds }),
    }),
    fieldOf('type', 'damage type'),
    fieldOf('per', 'energy for each lot of dice'),
    fieldOf('armorDivisor', 'armor divisor'),
    fieldOf('explosive', 'explosive'),
    fieldOf('everySecond', 'damage every second'),
  ]),
  ...weaponFields('attack', ({ specialty }) => (specialty ? SPECIALTIES[specialty] : 'a granted weapon'), [
    fieldOf('specialty', 'aimed as'),
    fieldOf('accuracy', 'Accuracy'),
    fieldOf('range', 'range'),
    fieldOf('words', 'a hit'),
  ]),
  fieldOf('colleges', 'colleges'),
  fieldOf('tags', 'tags'),
  fieldOf('source', 'power source'),
  fieldOf('veryHard', 'Very Hard'),
  fieldOf('magery', 'Magery needed'),
  fieldOf('reference', 'page'),
  fieldOf('notes', 'notes', {
    text: ({ notes }) => shortened(notes) || 'none',
    blend: (mine, file) =>
      mine.notes.includes(file.notes)
        ? mine
        : file.notes.includes(mine.notes)
          ? file
          : { ...mine, notes: `${mine.notes}\n${file.notes}` },
  }),
];

/** A spell's effects follow from its printed lines, so they are built again whenever one is taken. */
const withNewEffects = (field: SpellField): SpellField => ({
  ...field,
  take: (into, file) => withEffects(field.take(into, file)),
});

export const SPELL_FIELDS = FIELDS.map(withGaps).map(withNewEffects);

import { blankBookSpell, type BookSpell, SPELL_CLASSES, type SpellClass } from '../rules/books/spell';
import { DAY } from '../rules/time';
import { fold } from '../rules/words';
import { plainDashes, readDamage, readNumber, readSeconds } from './typed';

/** A spell's details as its file words them. */
export interface SpellText {
  name: string;
  spellClass: string;
  colleges: string[];
  veryHard: boolean;
  magery: number | null;
  cost: string;
  maintenance: string;
  time: string;
  duration: string;
  resist: string;
  damage: string;
}

const bare = (text: string): string => plainDashes(text).replace(/[#*]/g, '').trim();

function readAmount(text: string, isArea: boolean): number | null {
  return /^\d{1,4}$/.test(text) || (isArea && /^1\/\d{1,3}$/.test(text)) ? readNumber(text) : null;
}

function readCost(text: string, isArea: boolean): Pick<BookSpell, 'cost' | 'maxCost'> {
  const [, low, high] = /^(\d{1,4}) ?(?:-|to) ?(\d{1,4})$/i.exec(text) ?? [];
  if (Number(low) < Number(high)) return { cost: Number(low), maxCost: Number(high) };
  return { cost: /^none$/i.test(text) ? 0 : readAmount(text, isArea), maxCost: null };
}

function readMaintenance(
  text: string,
  { cost, maxCost }: Pick<BookSpell, 'cost' | 'maxCost'>,
  isArea: boolean,
): number | null {
  const share = /^s(ame)?$/i.test(text) ? 1 : /^h(alf)?$/i.test(text) ? 0.5 : null;
  if (share === null) return readAmount(text, isArea);
  return cost === null || maxCost !== null ? null : cost * share;
}

function readClasses(text: string): SpellClass[] {
  const words = fold(text);
  const classes = SPELL_CLASSES.filter((name) => words.includes(name.slice(0, 4).toLowerCase()));
  return classes.length ? classes : words ? ['Special'] : ['Regular'];
}

const plausible = (seconds: number | null): number | null => (seconds && seconds <= 3650 * DAY ? seconds : null);

/** Numbers are taken only where the text is plain. The text itself is kept, to show when the player is asked. */
export function spellFromText(text: SpellText): BookSpell {
  const classes = readClasses(text.spellClass);
  const isArea = classes.includes('Area');
  const cost = readCost(bare(text.cost), isArea);
  return {
    ...blankBookSpell(),
    ...cost,
    name: text.name || 'Unnamed spell',
    classes,
    colleges: text.colleges,
    veryHard: text.veryHard,
    magery: text.magery,
    seconds: plausible(readSeconds(text.time)),
    duration: plausible(readSeconds(text.duration)),
    maintenance: readMaintenance(bare(text.maintenance), cost, isArea),
    resistedBy: /^(none|-)$/i.test(text.resist) ? '' : text.resist,
    damage: classes.includes('Missile') ? readDamage(text.damage) : null,
    printed: { cost: text.cost, time: text.time, duration: text.duration, maintenance: text.maintenance },
  };
}

import { fingerprint } from '../helpers';
import type { Book1, BookSpell1, Missile1 } from './format-1';

// A book spell's numbers go back to being the book's notation, which format 2 reads.

function timeText(seconds: number): string {
  const [size, unit] = (
    [
      [86_400, 'days'],
      [3600, 'hr'],
      [60, 'min'],
    ] as const
  ).find(([size]) => seconds % size === 0) ?? [1, 'sec'];
  return `${seconds / size} ${unit}`;
}

function amountText(amount: number): string {
  const share = 1 / amount;
  return amount < 1 && amount > 0 && Math.abs(share - Math.round(share)) < 1e-6
    ? `1/${Math.round(share)}`
    : String(+amount.toFixed(3));
}

/** A number that was read or typed wins over the file's words, which stand where there was none. */
export function bookSpell2({
  cost,
  maxCost,
  seconds,
  duration,
  maintenance,
  damage,
  printed,
  ...spell
}: BookSpell1): Record<string, unknown> {
  const isArea = spell.classes.includes('Area');
  // A missile's cost was only its starting size.
  const fixed =
    cost !== null && spell.classes.includes('Missile') && maxCost === null && !printed
      ? '1-Magery'
      : cost !== null && amountText(cost);
  const costText = fixed === false ? (printed?.cost ?? '') : `${fixed}${maxCost === null ? '' : `-${maxCost}`}`;
  const step = Number(/^(\d{1,3}) ?-.*magery/i.exec(costText)?.[1]) || 1;
  return {
    ...spell,
    unreadClass: '',
    tags: [],
    source: '',
    cost: costText,
    time: seconds === null ? (printed?.time ?? '') : timeText(seconds),
    duration: duration === null ? (printed?.duration ?? '') : timeText(duration),
    maintenance:
      maintenance === null ? (printed?.maintenance ?? '') : amountText(isArea ? maintenance : Math.ceil(maintenance)),
    mostEnergy: null,
    concentration: false,
    damage: damage && spell.classes.includes('Missile') ? { ...damage, type: '', per: step, specialty: null } : null,
    reference: '',
    notes: '',
    imported: printed && fingerprint([printed.cost, printed.time, printed.duration, printed.maintenance]),
  };
}

/** A library's row, or anything else that holds one spell. */
export const book2 = (book: { spell: BookSpell1 }): object => ({
  ...book,
  spell: bookSpell2(book.spell),
});

export const libram2 = (libram: { spell: BookSpell1 }): object => ({ ...book2(libram), title: '' });

export const known2 = (known: { spell: BookSpell1 }): object => ({ ...book2(known), path: null });

export const writing2 = (writing: { libram: Book1 }): object => ({ ...writing, libram: libram2(writing.libram) });

export const library2 = (library: { spells: Book1[] }): object => ({ ...library, spells: library.spells.map(book2) });

export function missile2({ name, points, damage }: Missile1, magery: number | null): object {
  const blank = {
    colleges: [],
    veryHard: false,
    magery: null,
    cost: 1,
    maxCost: null,
    seconds: null,
    duration: null,
    maintenance: null,
    resistedBy: '',
    printed: null,
  };
  return {
    spell: bookSpell2({ ...blank, name, classes: ['Missile'], damage }),
    points,
    limit: 3 * Math.max(1, magery ?? 0),
    secondsPerPoint: 60,
  };
}

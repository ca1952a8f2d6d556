import type { Settings } from '../settings';
import { span } from '../time';
import { readSeconds } from '../typed';
import { amountsOf, costOf, energyOf, notation } from './cost';
import { readDuration } from './duration';
import { withEffects } from './effects';
import { type BookSpell, isOfClass } from './spell';
import { canBeMaintained, castingSeconds, maintenanceOf, type Size } from './timing';

// A spell's lines as a rulebook prints them, and how each was read.

/** "4 to cast; 2 to maintain" holds two fields. */
export function splitCost(typed: string): { cost: string; maintenance?: string } {
  const [, cost, maintenance] =
    /^(.+?)(?: to cast\s*[,;.]?|[;.,])\s+(?:and )?([^,;]+?)(?: to maintain|(?<=be maintained))\.?$/i.exec(
      typed.trim().replace(/\s+/g, ' '),
    ) ?? [];
  return cost && maintenance ? { cost, maintenance } : { cost: typed.trim() };
}

/** "(VH)", "[Very Hard]", "(H)", "IQ/VH", a bare "VH", or the "H" of a stat block's "H IQ+1". */
const DIFFICULTY =
  /[([] ?(?:(?:IQ|M) ?\/ ?)?(?:V?H|(?:very )?hard) ?[)\]]|\b(?:IQ|M) ?\/ ?V?H\b|(?<=\s)(?:VH\b|H(?= IQ))/gi;

/** Books print a spell's difficulty after its name, as in "Great Healing (VH)". The mark is no part of the name. */
export function withDifficultyFromName(spell: BookSpell): BookSpell {
  const [mark] = spell.name.match(DIFFICULTY) ?? [];
  if (!mark) return spell;
  const name = spell.name.replace(DIFFICULTY, ' ').replace(/\s+/g, ' ').trim();
  return { ...spell, name, veryHard: /v/i.test(mark) };
}

const NOT_READ = 'Not read: you will set it when casting.';

/** The least that the spell can be cast with, by a mage of Magery 1. */
function smallest(spell: BookSpell, settings: Settings): Size {
  const [amount = 1] = amountsOf(spell, 1, settings, 1);
  return { amount, energy: energyOf(spell, amount, 1) || 1, radius: 1, magery: 1 };
}

export function costAsRead(spell: BookSpell, settings: Settings): string {
  const cost = costOf(spell);
  if (cost.kind === 'unread') return NOT_READ;
  if (cost.kind === 'magery') {
    const most = cost.perMagery > 1 ? `${cost.perMagery} × Magery` : 'Magery';
    return `Read as ${cost.step} up to ${most}${isOfClass(spell, 'Missile') ? ', each second' : ''}`;
  }
  const amounts = amountsOf(spell, null, settings, 5).map((amount) => +amount.toFixed(3));
  return `Read as ${amounts.slice(0, 4).join(', ')}${amounts.length > 4 ? '…' : ''}${isOfClass(spell, 'Area') ? ', times the radius' : ''}`;
}

export function timeAsRead(spell: BookSpell, settings: Settings): string {
  const seconds = castingSeconds(spell, smallest(spell, settings));
  const [, low, high] = /^(\d+)(?:-| to )(\d.*)$/.exec(notation(spell.time)) ?? [];
  const longest = readSeconds(high ?? '');
  if (low && longest) {
    const by =
      seconds === null ? 'as you set it when casting' : isOfClass(spell, 'Missile') ? 'by its size' : 'by the energy';
    return `Read as ${low} to ${high}, ${by}`;
  }
  if (seconds === null) return NOT_READ;
  return `Read as ${span(seconds)}${readSeconds(notation(spell.time)) === null ? ', and more for a larger casting' : ''}`;
}

export function durationAsRead(spell: BookSpell): string {
  const duration = readDuration(spell.duration);
  if (duration.kind === 'timed') return `Read as ${span(duration.seconds)}`;
  if (duration.kind === 'rolled') return `Read as ${duration.dice}d × ${span(duration.seconds)}`;
  if (duration.kind === 'endless') return 'Read as having no set end';
  return duration.kind === 'unread' && canBeMaintained(spell) ? NOT_READ : 'No time to keep track of';
}

export function maintenanceAsRead(spell: BookSpell, settings: Settings): string {
  if (!canBeMaintained(spell)) return 'Read as: cannot be kept up';
  const size = smallest(spell, settings);
  const upkeep = maintenanceOf(spell, size);
  return upkeep === null ? NOT_READ : `Read as ${upkeep}, for a cost of ${size.energy}`;
}

/** What a spell that was entered by its name alone must be given before it is cast. An imported one has its file's word. */
export const lacksOf = ({ imported, classes, cost, time }: BookSpell): ('class' | 'cost' | 'casting time')[] =>
  imported === null
    ? [
        ...(classes.length ? [] : ['class' as const]),
        ...(cost ? [] : ['cost' as const]),
        ...(time ? [] : ['casting time' as const]),
      ]
    : [];

/** A spell as a campaign keeps it, with all that its text says read once. */
export const asEntered = (spell: BookSpell): BookSpell => withEffects(withDifficultyFromName(spell));

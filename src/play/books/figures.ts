import { amountsOf, energyOf } from '../../rules/books/cost';
import { powerFor } from '../../rules/books/power';
import { type BookSpell, isOfClass } from '../../rules/books/spell';
import { canBeMaintained, castingSeconds, durationSeconds, maintenanceOf, type Size } from '../../rules/books/timing';
import { newEffect, type SpellEffect } from '../../rules/effects/table';
import { MINUTE } from '../../rules/time';
import type { FrozenFigures } from '../tasks/plan';
import type { CastingChoices } from './belongings';

/** All that follows from the amount, before skill, the GM or a libram has a say. */
export interface Figures extends Size {
  seconds: number;
  /** Null when it cannot be maintained. */
  maintenance: number | null;
  duration: number | null;
  /** What the text leaves to the player. */
  asks: { seconds: boolean; maintenance: boolean; duration: boolean };
}

export function figuresOf({ sheet, settings }: FrozenFigures, spell: BookSpell, choices: CastingChoices): Figures {
  const magery = powerFor(sheet, spell, choices.power)?.level ?? null;
  const amount = choices.amount ?? amountsOf(spell, magery, settings, 1)[0] ?? 0;
  const size = { amount, magery, radius: choices.radius, energy: energyOf(spell, amount, choices.radius) };
  const [seconds, duration, kept] = [castingSeconds(spell, size), durationSeconds(spell), canBeMaintained(spell)];
  const maintenance = kept ? maintenanceOf(spell, size) : null;
  // What is instant or permanent has nothing to keep up, whatever its maintenance says.
  const lasts = kept && !/^(instant|permanent)/i.test(spell.duration.trim());
  return {
    ...size,
    seconds: seconds ?? choices.castingSeconds ?? 1,
    maintenance: kept ? (maintenance ?? choices.maintenance ?? size.energy) : null,
    duration: duration ?? (lasts ? (choices.duration ?? MINUTE) : null),
    asks: {
      seconds: seconds === null,
      maintenance: lasts && maintenance === null,
      duration: lasts && duration === null,
    },
  };
}

export const missilePoints = (amount: number): number => Math.max(1, Math.ceil(amount));

/** What a book spell does once cast, with its dice given for each of `damageLevel`. */
export function effectsOfSpell(
  spell: BookSpell,
  lasts: Pick<Figures, 'duration' | 'maintenance'> | null,
  grants = '',
  radius = 0,
): SpellEffect[] {
  const { damage, resistedBy, concentration } = spell;
  const skill = damage?.specialty ?? (isOfClass(spell, 'Missile') && 'projectile');
  return [
    skill && newEffect('aim', { skill, onSelf: false }),
    isOfClass(spell, 'Melee') && newEffect('touch'),
    resistedBy && newEffect('resist', { by: resistedBy }),
    damage && newEffect('damage', { dice: damage.dice, adds: damage.adds, type: damage.type, radius }),
    lasts?.duration &&
      newEffect('lasting', {
        seconds: lasts.duration,
        maintenance: lasts.maintenance,
        grants,
        concentration,
        spellOn: true,
      }),
  ].filter((effect) => typeof effect === 'object' && effect !== null);
}

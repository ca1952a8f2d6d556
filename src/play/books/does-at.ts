import { energyOf } from '../../rules/books/cost';
import type { BookSpell } from '../../rules/books/spell';
import { canBeMaintained, levelAt, maintenanceOf } from '../../rules/books/timing';
import { describeEffects, newEffect, type SpellEffect } from '../../rules/effects/table';
import { effectsAt } from './effects';

/** What a casting at this amount does, in a line. An area's is for a radius of one yard. */
export function doesAt(spell: BookSpell, amount: number): string {
  const size = { amount, radius: 1, energy: energyOf(spell, amount, 1), magery: null };
  const maintenance = canBeMaintained(spell) ? maintenanceOf(spell, size) : null;
  const effects = effectsAt(spell, { ...size, duration: null, maintenance });
  // What it grants may be a whole sentence, so how long it lasts is another.
  const apart = effects.flatMap((effect): SpellEffect[] =>
    effect.kind === 'lasting' && effect.grants
      ? [newEffect('note', { text: effect.grants, perLevel: effect.perLevel }), { ...effect, grants: 'Lasts' }]
      : [effect],
  );
  return describeEffects(apart, levelAt(spell, amount));
}

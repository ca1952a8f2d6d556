import { amountsOf, energyOf } from '../../rules/books/cost';
import { powerFor } from '../../rules/books/power';
import type { BookSpell } from '../../rules/books/spell';
import { countedDetails, sizeFactor, type SubjectDetails } from '../../rules/books/subject';
import { canBeMaintained, castingSeconds, maintenanceOf, type Size } from '../../rules/books/timing';
import { findEffect } from '../../rules/effects/table';
import type { CastingChoices, Lasts } from '../model/books';
import { type Scene, subjectIn } from '../model/campaign';
import type { FrozenFigures } from '../model/task';

/** All that follows from the amount, before skill, the GM or a libram has a say. */
export interface Figures extends Size, Lasts {
  seconds: number;
  /** As far as they count for this spell. */
  details: SubjectDetails;
  /** What the text leaves to the player. */
  asks: { seconds: boolean; maintenance: boolean; duration: boolean };
}

export const isOnSelf = ({ campaign, caster }: Scene, { subjects }: CastingChoices): boolean =>
  subjects.length === 1 && subjects.every((subject) => subjectIn(campaign, subject).casterId === caster.id);

export function figuresOf(terms: Scene & FrozenFigures, spell: BookSpell, choices: CastingChoices): Figures {
  const { sheet, settings } = terms;
  const details = countedDetails(spell, isOnSelf(terms, choices), choices);
  const times = sizeFactor(details);
  const magery = powerFor(sheet, spell)?.level ?? null;
  const amount = choices.amount ?? amountsOf(spell, magery, settings, 1)[0] ?? 0;
  const size = { amount, magery, radius: choices.radius, energy: energyOf(spell, amount, choices.radius) };
  const [seconds, lasting] = [castingSeconds(spell, size), findEffect(spell.effects, 'lasting')];
  // A spell that is over at once, or has no end, has nothing to keep up, whatever its maintenance says.
  const isKept = Boolean(lasting && !lasting.endless) && canBeMaintained(spell);
  const maintenance = isKept ? maintenanceOf(spell, size) : null;
  const asksHowLong = lasting?.asksHowLong ?? false;
  return {
    ...size,
    details,
    energy: size.energy * times,
    seconds: seconds ?? choices.castingSeconds ?? 1,
    maintenance: isKept ? (maintenance ?? choices.maintenance ?? size.energy) * times : null,
    duration: lasting && !lasting.endless ? (asksHowLong && choices.duration) || lasting.seconds : null,
    asks: { seconds: seconds === null, maintenance: isKept && maintenance === null, duration: asksHowLong },
  };
}

export const missilePoints = (amount: number): number => Math.max(1, Math.ceil(amount));

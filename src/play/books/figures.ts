import { amountsOf, energyOf } from '../../rules/books/cost';
import { powerFor } from '../../rules/books/power';
import type { BookSpell } from '../../rules/books/spell';
import { countedDetails, sizeFactor, type SubjectDetails } from '../../rules/books/subject';
import {
  canBeMaintained,
  castingSeconds,
  durationSeconds,
  hasNoEnd,
  maintenanceOf,
  rolledDuration,
  type Size,
} from '../../rules/books/timing';
import { MINUTE } from '../../rules/time';
import { type Scene, subjectIn } from '../model/campaign';
import type { FrozenFigures } from '../model/task';
import type { CastingChoices, Lasts } from '../model/books';

/** All that follows from the amount, before skill, the GM or a libram has a say. */
export interface Figures extends Size, Lasts {
  seconds: number;
  /** As far as they count for this spell. */
  details: SubjectDetails;
  /** What the text leaves to the player. */
  asks: { seconds: boolean; maintenance: boolean; duration: boolean };
}

export const isOnSelf = ({ campaign, caster }: Scene, { subject }: CastingChoices): boolean =>
  subjectIn(campaign, subject).casterId === caster.id;

export function figuresOf(terms: Scene & FrozenFigures, spell: BookSpell, choices: CastingChoices): Figures {
  const { sheet, settings } = terms;
  const details = countedDetails(spell, isOnSelf(terms, choices), choices);
  const times = sizeFactor(details);
  const magery = powerFor(sheet, spell)?.level ?? null;
  const amount = choices.amount ?? amountsOf(spell, magery, settings, 1)[0] ?? 0;
  const size = { amount, magery, radius: choices.radius, energy: energyOf(spell, amount, choices.radius) };
  const [seconds, duration, kept] = [castingSeconds(spell, size), durationSeconds(spell), canBeMaintained(spell)];
  const maintenance = kept ? maintenanceOf(spell, size) : null;
  // What is instant or permanent has nothing to keep up, whatever its maintenance says.
  const lasts = kept && !/^(instant|permanent)/i.test(spell.duration.trim());
  const timed = lasts && !hasNoEnd(spell) && !rolledDuration(spell);
  return {
    ...size,
    details,
    energy: size.energy * times,
    seconds: seconds ?? choices.castingSeconds ?? 1,
    maintenance: kept ? (maintenance ?? choices.maintenance ?? size.energy) * times : null,
    duration: duration ?? (timed ? (choices.duration ?? MINUTE) : null),
    asks: {
      seconds: seconds === null,
      maintenance: lasts && maintenance === null && (duration !== null || !hasNoEnd(spell)),
      duration: timed && duration === null,
    },
  };
}

export const missilePoints = (amount: number): number => Math.max(1, Math.ceil(amount));

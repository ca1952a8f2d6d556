import { costOf, labelOf } from '../../rules/books/cost';
import { type BookSpell, bookSpellId, isOfClass } from '../../rules/books/spell';
import { PLAIN_SUBJECT, resistanceBonus, type SubjectDetails } from '../../rules/books/subject';
import { levelAt } from '../../rules/books/timing';
import { type CastSpell, findEffect, heldText, type SpellEffect, subjectCountOf } from '../../rules/effects/table';
import type { Result } from '../../rules/stage';
import { capitalised, stopped } from '../../rules/words';
import type { Lasts } from '../model/books';

// Fits a book spell's effects to one casting: its amount, its radius and its subject.

/** What a casting adds to the spell itself. */
export interface Casting extends Lasts {
  amount: number;
  radius: number;
  details?: SubjectDetails;
}

/** What the amount buys, and over what area. */
const extentOf = (spell: BookSpell, { amount, radius }: Casting, bought = labelOf(costOf(spell), amount)): string =>
  [bought, isOfClass(spell, 'Area') && `${radius}-yard radius`].filter(Boolean).join(', ');

/** What a running spell is said to do, where it has no words of its own. */
function grantsOf(spell: BookSpell, casting: Casting, { offers }: SpellEffect<'lasting'>): string {
  const held = heldText(spell.effects, levelAt(spell, casting.amount));
  return offers === 'nothing' ? extentOf(spell, casting, held || undefined) : '';
}

/** Its amounts are given for each of `levelAt`. */
export const effectsAt = (spell: BookSpell, casting: Casting): SpellEffect[] =>
  spell.effects.map((effect): SpellEffect => {
    switch (effect.kind) {
      case 'aim':
        return effect.reachPerPoint ? { ...effect, reachPerPoint: false, maxYards: Math.ceil(casting.amount) } : effect;
      case 'resist':
        return { ...effect, bonus: resistanceBonus(spell, casting.details ?? PLAIN_SUBJECT) };
      case 'damage':
      case 'bind':
        return isOfClass(spell, 'Area') ? { ...effect, radius: casting.radius } : effect;
      case 'lasting': {
        const seconds = effect.asksHowLong ? (casting.duration ?? effect.seconds) : effect.seconds;
        return {
          ...effect,
          seconds,
          maintenance: casting.maintenance,
          grants: effect.grants || grantsOf(spell, casting, effect),
        };
      }
      default:
        return effect;
    }
  });

/** What the effects leave unsaid: what the amount bought, and a duration that the app does not time. */
function aboutCasting(spell: BookSpell, casting: Casting): string {
  const lasts = findEffect(spell.effects, 'lasting');
  const isSaid = lasts?.offers === 'nothing' && !lasts.grants;
  // Effects that grow with the amount have said what it buys.
  const extent = isSaid ? '' : extentOf(spell, casting, spell.per === null ? undefined : '');
  return [
    extent && stopped(capitalised(extent)),
    lasts?.endless && spell.duration && stopped(`Duration: ${spell.duration}`),
  ]
    .filter(Boolean)
    .join(' ');
}

/** A spell that the app knows nothing of is still cast on someone, unless its class says otherwise. */
export function subjectsTakenBy(spell: BookSpell): Pick<CastSpell, 'onArea' | 'takesSubjects'> {
  const onArea = isOfClass(spell, 'Area');
  const count = subjectCountOf(spell.effects, onArea);
  const isOnNobody = isOfClass(spell, 'Information') || isOfClass(spell, 'Enchantment');
  if (onArea || count === 'several') return { onArea, takesSubjects: count };
  return { onArea, takesSubjects: isOnNobody && !isOfClass(spell, 'Regular') && !spell.resistedBy ? 'none' : 'one' };
}

/** `heldAs` is the id of the libram or the known spell, which outlasts a change of name. */
export const castBookSpell = (spell: BookSpell, heldAs: string | null, casting: Casting, roll: Result): CastSpell => ({
  ...subjectsTakenBy(spell),
  name: spell.name,
  spellIds: [...(heldAs === null ? [] : [heldAs]), bookSpellId(spell)],
  about: aboutCasting(spell, casting),
  level: levelAt(spell, casting.amount),
  roll,
  skill: 0,
  destination: '',
  prepaid: null,
  effects: effectsAt(spell, casting),
});

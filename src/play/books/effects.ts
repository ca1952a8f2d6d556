import { costOf, labelOf } from '../../rules/books/cost';
import {
  aboutSpell,
  aimedWith,
  type BookSpell,
  bookSpellId,
  doingOf,
  grantsAttack,
  isOfClass,
} from '../../rules/books/spell';
import { PLAIN_SUBJECT, resistanceBonus, type SubjectDetails } from '../../rules/books/subject';
import { hasNoEnd, levelAt, rolledDuration } from '../../rules/books/timing';
import { readDamageType, readRanges } from '../../rules/books/weapon';
import {
  briefOf,
  type CastSpell,
  findEffect,
  heldEffects,
  heldText,
  newEffect,
  type SpellEffect,
} from '../../rules/effects/table';
import type { Result } from '../../rules/stage';
import { capitalised, stopped } from '../../rules/words';
import type { Lasts } from '../model/books';

// What a book spell does once it is cast, as the list of effects that both magics share.

/** What a casting adds to the spell itself. */
export interface Casting extends Lasts {
  amount: number;
  radius: number;
  details?: SubjectDetails;
}

const present = (effects: (SpellEffect | false | null | undefined | '')[]): SpellEffect[] =>
  effects.filter((effect) => typeof effect === 'object' && effect !== null);

/** What the amount buys, and over what area. */
const extentOf = (spell: BookSpell, { amount, radius }: Casting, isSaid: boolean): string =>
  [!isSaid && labelOf(costOf(spell), amount), isOfClass(spell, 'Area') && `${radius}-yard radius`]
    .filter(Boolean)
    .join(', ');

export function damageEffect({ damage, attack }: BookSpell, radius = 0): SpellEffect | null {
  if (!damage) return null;
  const { per, everySecond, ...dealt } = damage;
  const halfBeyond = readRanges(attack?.range ?? '')?.half ?? null;
  // A typed "imp" injures as a file's does.
  const { type, explosive } = readDamageType(damage.type);
  return newEffect('damage', {
    ...dealt,
    type,
    explosive: explosive || damage.explosive,
    perLevel: per !== null,
    radius,
    halfBeyond,
  });
}

function aimEffect(spell: BookSpell): SpellEffect | null {
  const [skill, { accuracy = 0, range = '' } = {}] = [aimedWith(spell), spell.attack ?? undefined];
  return skill && newEffect('aim', { skill, onSelf: false, accuracy, maxYards: readRanges(range)?.max ?? null });
}

/** Null for a spell that leaves nothing to track. One that `must` last runs until it is ended. */
function lastingOf(spell: BookSpell, casting: Casting, must: boolean): SpellEffect<'lasting'> | null {
  const { duration, maintenance } = casting;
  const rolled = rolledDuration(spell);
  // "Until thrown" is over by the time that a missile strikes.
  const endless = !duration && !rolled && (must || (hasNoEnd(spell) && !isOfClass(spell, 'Missile')));
  if (!duration && !rolled && !endless) return null;
  const until =
    /\broll\b/i.test(spell.duration) && endless
      ? (/\b(ST|DX|IQ|HT|Will)\b/.exec(`${spell.duration} ${spell.resistedBy}`)?.[0] ?? 'HT')
      : '';
  return newEffect('lasting', {
    ...findEffect(doingOf(spell)?.effects ?? [], 'lasting'),
    ...(duration ? { seconds: duration } : rolled),
    ...(until && { until }),
    endless,
    maintenance,
    concentration: spell.concentration,
    // What runs its own course, with nothing to keep up, does not weigh on its caster.
    spellOn: Boolean(duration) || (!endless && maintenance !== null) || spell.concentration,
  });
}

/** Its amounts are given for each of `levelAt`. */
export function effectsOfSpell(spell: BookSpell, casting: Casting): SpellEffect[] {
  const { attack, resistedBy } = spell;
  const onArea = isOfClass(spell, 'Area');
  const radius = onArea ? casting.radius : 0;
  const doing = doingOf(spell)?.effects ?? [];

  const own = doing
    .filter(({ kind }) => kind !== 'lasting')
    .map((effect) => (radius && 'radius' in effect ? { ...effect, radius } : effect));
  const [aim, granted] = [aimEffect(spell), grantsAttack(spell)];
  const damage = damageEffect(spell, radius) ?? findEffect(own, 'damage');
  const rest = own.filter((effect) => effect !== damage);
  const words = attack?.words && !doing.length && newEffect('tell', { text: `A hit: ${attack.words}` });
  const bonus = resistanceBonus(spell, casting.details ?? PLAIN_SUBJECT);
  const resist = resistedBy && newEffect('resist', { by: resistedBy, bonus });
  const touch = isOfClass(spell, 'Melee') && newEffect('touch');

  const must =
    doing.some(({ kind }) => kind === 'lasting') || heldEffects(doing).length > 0 || (granted && Boolean(damage));
  const lasting = lastingOf(spell, casting, must);
  // A breath that is over within the second is one attack.
  const once = aim && lasting?.seconds === 1 && !lasting.dice && lasting.maintenance === null;
  if (!lasting || once) return present([aim, touch, resist, damage, aim && words, ...rest]);
  const level = levelAt(spell, casting.amount);
  const gives = [heldText(doing, level) || labelOf(costOf(spell), casting.amount), radius && `${radius}-yard radius`]
    .filter(Boolean)
    .join(', ');
  // What a running spell offers speaks for itself.
  const each = damage && spell.damage?.everySecond ? `${briefOf([damage], level)} each second` : '';
  const offering = (offers: typeof lasting.offers): SpellEffect => ({
    ...lasting,
    offers,
    grants: lasting.grants || (offers === 'nothing' ? gives : offers === 'damage' ? each : ''),
  });

  if (aim && !isOfClass(spell, 'Missile')) return present([offering('attack'), aim, resist, damage, words, ...rest]);
  if (granted) return present([resist, ...rest, offering(damage || words ? 'granted' : 'nothing'), damage, words]);
  if (damage && onArea) return present([...rest, offering('damage'), resist, damage]);
  const cast = present([aim, touch, resist, damage, words]);
  if (spell.damage?.everySecond) return present([...cast, ...rest, offering('again'), damage]);
  return lasting.offers === 'nothing'
    ? [...cast, ...rest, offering('nothing')]
    : [...cast, offering(lasting.offers), ...rest];
}

/** What the effects leave unsaid, then the spell's notes and page. */
function aboutCasting(spell: BookSpell, casting: Casting, effects: SpellEffect[]): string {
  const lasts = findEffect(effects, 'lasting');
  const { effects: own = [], per = null } = doingOf(spell) ?? {};
  const hasOwnWords = Boolean(findEffect(own, 'lasting')?.grants);
  // Effects that grow with the amount have said what it buys.
  const extent = extentOf(spell, casting, per !== null && costOf(spell).kind === 'units');
  return [
    (lasts?.offers !== 'nothing' || hasOwnWords) && extent && stopped(capitalised(extent)),
    (lasts ? lasts.endless : casting.duration === null) &&
      /^(?!instant|-)./i.test(spell.duration) &&
      stopped(`Duration: ${spell.duration}`),
    aboutSpell(spell),
  ]
    .filter(Boolean)
    .join(' ');
}

/** `heldAs` is the id of the libram or the known spell, which outlasts a change of name. */
export function castSpellOf(spell: BookSpell, heldAs: string | null, casting: Casting, roll: Result): CastSpell {
  const effects = effectsOfSpell(spell, casting);
  return {
    name: spell.name,
    spellIds: [...(heldAs === null ? [] : [heldAs]), bookSpellId(spell)],
    about: aboutCasting(spell, casting, effects),
    level: levelAt(spell, casting.amount),
    roll,
    skill: 0,
    destination: '',
    prepaid: null,
    // A jet is on nobody: each of its attacks has a subject of its own.
    onArea: isOfClass(spell, 'Area') || findEffect(effects, 'lasting')?.offers === 'attack',
    effects,
  };
}

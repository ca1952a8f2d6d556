import { readDamageType, typeText } from '../damage-types';
import { findEffect, heldEffects, newEffect, type SpellEffect } from '../effects/table';
import { MINUTE } from '../time';
import { notation } from './cost';
import { ATTRIBUTE_NAME, readDuration } from './duration';
import { type BookSpell, isOfClass, type OwnEffects } from './spell';
import { canBeMaintained } from './timing';
import { type BookAttack, type BookDamage, newDamage, readRanges, type Weapon } from './weapon';

// Builds a book spell's one list of effects, as it is imported or edited.

/** What the list is built from, besides the spell's printed lines. */
export interface SpellParts extends Weapon {
  own: OwnEffects;
}

/** The parts that a spell's list was built from, so that one of them can be changed. */
export function partsOfSpell({ effects, per, range }: BookSpell): SpellParts {
  const [aim, damage, lasting] = [
    findEffect(effects, 'aim'),
    findEffect(effects, 'damage'),
    findEffect(effects, 'lasting'),
  ];
  const hit = effects.find((effect) => effect.kind === 'note' && effect.onHit) as SpellEffect<'note'> | undefined;
  const isOwn = (effect: SpellEffect): boolean =>
    effect.kind === 'lasting'
      ? effect.grants !== ''
      : effect !== hit && !['aim', 'touch', 'resist', 'damage'].includes(effect.kind);
  return {
    damage: damage
      ? newDamage({
          dice: damage.dice,
          adds: damage.adds,
          type: damage.type === 'other' ? damage.called : typeText(damage),
          per: damage.perLevel ? per : null,
          armorDivisor: damage.armorDivisor,
          explosive: damage.explosive,
          everySecond: lasting?.offers === 'again',
          ignoresDr: damage.ignoresDr,
        })
      : null,
    attack:
      aim || lasting?.offers === 'granted'
        ? { specialty: aim?.skill ?? null, accuracy: aim?.accuracy ?? 0, range, words: hit?.text ?? '' }
        : null,
    own: { effects: effects.filter(isOwn), per },
  };
}

/** A jet's reach of `1` or `1/point` is a yard for each point of energy, and so is one that its book leaves out. */
const isPerPoint = (reach: string): boolean => /^(1 ?(\/ ?(point|pt|energy))?|c?)$/i.test(notation(reach));

function aimOf(spell: BookSpell, attack: BookAttack | null): SpellEffect<'aim'> | undefined {
  const isMissile = isOfClass(spell, 'Missile');
  const skill = attack?.specialty ?? (isMissile ? 'projectile' : undefined);
  const { accuracy = 0, range = '' } = attack ?? {};
  // An attack with a range for half damage is thrown, and any other that is no missile is a jet or a breath.
  const jet = !isMissile && !readRanges(range)?.half;
  const reachPerPoint = jet && isPerPoint(range);
  const maxYards = reachPerPoint ? null : (readRanges(range)?.max ?? null);
  return skill && newEffect('aim', { skill, onSelf: false, accuracy, maxYards, jet, reachPerPoint });
}

function damageFrom({ per, everySecond, type, explosive, ...dealt }: BookDamage, range = ''): SpellEffect<'damage'> {
  const read = readDamageType(type);
  const halfBeyond = readRanges(range)?.half ?? null;
  return newEffect('damage', {
    ...dealt,
    ...read,
    explosive: explosive || read.explosive,
    perLevel: per !== null,
    halfBeyond,
  });
}

/** Undefined for a spell that leaves nothing to track. One that `must` last runs until it is ended. */
function lastingOf(
  spell: BookSpell,
  own: SpellEffect<'lasting'> | undefined,
  must: boolean,
): SpellEffect<'lasting'> | undefined {
  const duration = readDuration(spell.duration);
  const asksHowLong = duration.kind === 'unread' && canBeMaintained(spell);
  const isTimed = duration.kind === 'timed' || duration.kind === 'rolled' || asksHowLong;
  // "Until thrown" is over by the time that a missile strikes.
  const endless = !isTimed && (must || (duration.kind === 'endless' && !isOfClass(spell, 'Missile')));
  if (!isTimed && !endless) return undefined;
  const byRoll = duration.kind === 'endless' && duration.byRoll;
  const isKept = duration.kind === 'rolled' ? canBeMaintained(spell) : !endless;
  return newEffect('lasting', {
    grants: own?.grants ?? '',
    perLevel: own?.perLevel ?? 1,
    seconds: 'seconds' in duration ? duration.seconds : MINUTE,
    dice: duration.kind === 'rolled' ? duration.dice : 0,
    endless,
    asksHowLong,
    until: byRoll ? (duration.attribute ?? ATTRIBUTE_NAME.exec(spell.resistedBy)?.[0] ?? 'HT') : (own?.until ?? ''),
    concentration: spell.concentration,
    // A spell that runs its own course, with nothing to keep up, does not weigh on its caster.
    spellOn: isKept || spell.concentration,
  });
}

/** The spell with its list built afresh from its printed lines and its parts, any of which may be given anew. */
export function withEffects(spell: BookSpell, changed: Partial<SpellParts> = {}): BookSpell {
  const { attack, damage: weapon, own } = { ...partsOfSpell(spell), ...changed };
  const aim = aimOf(spell, attack);
  const touch = isOfClass(spell, 'Melee') ? newEffect('touch') : undefined;
  const resist = spell.resistedBy ? newEffect('resist', { by: spell.resistedBy }) : undefined;
  const damage = weapon ? damageFrom(weapon, attack?.range) : findEffect(own.effects, 'damage');
  const words = attack?.words ? newEffect('note', { text: attack.words, onHit: true }) : undefined;
  const rest = own.effects.filter((effect) => effect !== damage && effect.kind !== 'lasting');
  const isGranted = Boolean(attack && !aim && !touch && (damage ?? words));
  const ownLasting = findEffect(own.effects, 'lasting');
  const lasting = lastingOf(
    spell,
    ownLasting,
    Boolean(ownLasting) || heldEffects(rest).length > 0 || (isGranted && Boolean(damage)),
  );
  const lasts = (offers: SpellEffect<'lasting'>['offers']): SpellEffect | undefined =>
    lasting && { ...lasting, offers };

  // Whatever follows the lasting effect is what the running spell offers.
  function ordered(): (SpellEffect | undefined)[] {
    const isOneBreath = aim && lasting?.seconds === 1 && !lasting.dice && !canBeMaintained(spell);
    if (!lasting || isOneBreath) return [aim, touch, resist, damage, aim && words, ...rest];
    if (aim && !isOfClass(spell, 'Missile')) return [lasts('attack'), aim, resist, damage, words, ...rest];
    if (isGranted) return [resist, ...rest, lasts('granted'), damage, words];
    if (damage && isOfClass(spell, 'Area')) return [...rest, lasts('damage'), resist, damage];
    const cast = [aim, touch, resist, damage, words, ...rest];
    return weapon?.everySecond ? [...cast, lasts('again'), damage && { ...damage }] : [...cast, lasts('nothing')];
  }

  const effects = ordered().filter((effect) => effect !== undefined);
  const grows = effects.some((effect) => own.effects.includes(effect)) || ownLasting;
  return { ...spell, range: attack?.range ?? '', effects, per: weapon?.per ?? (grows ? own.per : null) };
}

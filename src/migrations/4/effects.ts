import { fold } from '../helpers';
import type { Converters4 } from './format-3';
import { canBeMaintained, notation, readDamageType, readDuration, readRanges } from './notation';
// Damage types are read once, and a book spell's weapon entry joins its one list of effects.

export interface Effect {
  kind: string;
  [field: string]: unknown;
}

const CAUSES: [RegExp, string][] = [
  [/fire|flame|heat/, 'burning'],
  [/acid/, 'corrosion'],
  [/poison|venom/, 'toxic'],
];

function effect4(effect: Effect): Effect {
  const { asksWho, withRange, ...kept } = effect;
  switch (effect.kind) {
    case 'tell': {
      const [, onHit, text] = /^(A hit: )?(.*)$/s.exec(String(effect.text)) ?? [];
      return { ...effect, kind: 'note', text, onHit: Boolean(onHit) };
    }
    case 'aim':
      return { ...effect, jet: false, reachPerPoint: false };
    case 'resist':
      return { ...kept, range: withRange ? 'table' : 'none' };
    case 'lasting':
      return { ...kept, asksHowLong: false };
    case 'damage': {
      const read = readDamageType(String(effect.type));
      return {
        ...effect,
        ...read,
        explosive: effect.explosive === true || read.explosive,
        ignoresDr: false,
        noWounding: false,
        cycles: 1,
        interval: 1,
      };
    }
    case 'armor': {
      const words = String(effect.against);
      const { type, called } = readDamageType(words);
      const against = CAUSES.find(([cause]) => cause.test(fold(words)))?.[1] ?? type;
      return { ...effect, ...(words.trim() ? { against, called } : { against: 'all', called: '' }) };
    }
    default:
      return effect;
  }
}

export interface BookSpell3 {
  name: string;
  classes: string[];
  duration: string;
  maintenance: string;
  resistedBy: string;
  concentration: boolean;
  damage: { type: string; per: number | null; everySecond: boolean } | null;
  attack: { specialty: string | null; accuracy: number; range: string; words: string } | null;
  does?: { effects: Effect[]; per: number | null };
  told?: unknown;
}

/** An attack with a range for half damage is thrown, and any other that is no missile is a jet. */
export const isJet = ({ classes, attack }: BookSpell3): boolean =>
  Boolean(attack?.specialty) && !classes.includes('Missile') && !readRanges(attack?.range ?? '').half;

function aimOf(spell: BookSpell3): Effect | undefined {
  const { specialty, accuracy = 0, range = '' } = spell.attack ?? {};
  const skill = specialty ?? (spell.classes.includes('Missile') ? 'projectile' : undefined);
  const jet = isJet(spell);
  const reachPerPoint = jet && /^(1 ?(\/ ?(point|pt|energy))?|c?)$/i.test(notation(range));
  const maxYards = reachPerPoint ? null : readRanges(range).max;
  return skill ? { kind: 'aim', skill, maxYards, onSelf: false, accuracy, jet, reachPerPoint } : undefined;
}

function damageOf({ damage, attack }: BookSpell3): Effect | undefined {
  if (!damage) return undefined;
  const { per, everySecond, ...dealt } = damage;
  const halfBeyond = readRanges(attack?.range ?? '').half;
  return effect4({ kind: 'damage', ...dealt, perLevel: per !== null, radius: 0, halfBeyond });
}

function lastingOf(spell: BookSpell3, own: Effect | undefined, must: boolean): Effect | undefined {
  const { kind, seconds = 60, dice = 0, byRoll } = readDuration(spell.duration);
  const isKept = canBeMaintained(spell.maintenance);
  const asksHowLong = kind === 'unread' && isKept;
  const endless = kind !== 'timed' && kind !== 'rolled' && !asksHowLong;
  if (endless && !must && (kind !== 'endless' || spell.classes.includes('Missile'))) return undefined;
  const attribute = /\b(ST|DX|IQ|HT|Will)\b/.exec(`${spell.duration} ${spell.resistedBy}`)?.[0] ?? 'HT';
  return {
    kind: 'lasting',
    seconds,
    dice,
    endless,
    until: byRoll ? attribute : (own?.until ?? ''),
    grants: own?.grants ?? '',
    perLevel: own?.perLevel ?? 1,
    asksHowLong,
    maintenance: null,
    spellOn: (kind === 'rolled' ? isKept : !endless) || spell.concentration,
    concentration: spell.concentration,
  };
}

const HELD = ['boost', 'bonus', 'armor', 'trait', 'condition'];

function effectsOf(spell: BookSpell3): (Effect | undefined)[] {
  const { classes, attack, resistedBy, does } = spell;
  const own = does?.effects ?? [];
  const aim = aimOf(spell);
  const touch = classes.includes('Melee') ? { kind: 'touch' } : undefined;
  const resist = resistedBy ? { kind: 'resist', by: resistedBy, range: 'none', bonus: 0 } : undefined;
  const damage = damageOf(spell) ?? own.find(({ kind }) => kind === 'damage');
  const words = attack?.words ? { kind: 'note', text: attack.words, perLevel: 1, onHit: true } : undefined;
  const rest = own.filter((effect) => effect !== damage && effect.kind !== 'lasting');
  const isGranted = Boolean(attack && !aim && !touch && (damage ?? words));
  const ownLasting = own.find(({ kind }) => kind === 'lasting');
  const must = Boolean(ownLasting) || rest.some(({ kind }) => HELD.includes(kind)) || (isGranted && Boolean(damage));
  const lasting = lastingOf(spell, ownLasting, must);
  const lasts = (offers: string): Effect | undefined => lasting && { ...lasting, offers };

  const isOneBreath = aim && lasting?.seconds === 1 && !lasting.dice && !canBeMaintained(spell.maintenance);
  if (!lasting || isOneBreath) return [aim, touch, resist, damage, aim && words, ...rest];
  if (aim && !classes.includes('Missile')) return [lasts('attack'), aim, resist, damage, words, ...rest];
  if (isGranted) return [resist, ...rest, lasts('granted'), damage, words];
  if (damage && classes.includes('Area')) return [...rest, lasts('damage'), resist, damage];
  const cast = [aim, touch, resist, damage, words, ...rest];
  return spell.damage?.everySecond ? [...cast, lasts('again'), damage && { ...damage }] : [...cast, lasts('nothing')];
}

function bookSpell4(spell: BookSpell3): object {
  const { damage, attack, does, told, ...printed } = spell;
  const effects = effectsOf(spell).filter(Boolean);
  return {
    ...printed,
    range: attack?.range ?? '',
    effects,
    per: damage?.per ?? (does?.effects.length ? does.per : null),
  };
}

export const effects4: Converters4 = { effect: effect4, bookSpell: bookSpell4 };

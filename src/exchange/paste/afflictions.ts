import { BOON_TRAITS, HEX_CONDITIONS } from '../../rules/symbols/forms/afflictions';
import { keysOf } from '../../rules/symbols/forms/form';
import { newForm, type SetForm } from '../../rules/symbols/forms/table';
import { type Modifier, spelled } from '../../rules/symbols/modifiers';
import type { Build } from '../../rules/symbols/points';
import { clamp } from '../../rules/working';

// What an Affliction grants or lays, from its modifiers and the notes after its Statistics line.

const LONG_NAMES: [RegExp, string][] = [
  [/\bdamage resistance\b/, 'dr'],
  [/\bperception\b/, 'per'],
  [/^strength\b/, 'st'],
  [/^dexterity\b/, 'dx'],
  [/^intelligence\b/, 'iq'],
  [/^health\b/, 'ht'],
  [/\bdazed\b/, 'daze'],
  [/\bparaly[sz]ed\b/, 'paralysis'],
  [/\bunconscious\b/, 'unconsciousness'],
  [/^blind$/, 'blindness'],
  [/^deaf$/, 'deafness'],
  [/^stun(ning)?$/, 'stunned'],
];

/** The one of `names` that a text such as "+2 Will" or "DR 3 (Tough Skin)" is, and how much of it. */
function namedIn<T extends string>(text: string, names: T[]): { name: T | undefined; amount: number } {
  const plain = spelled(text.replace(/\((?![+\d-]+\)).*/, ''));
  const amount = Number(/\d+(\.\d+)?/.exec(plain)?.[0] ?? 1);
  const bare = plain.replace(/[\d.]+|^(increased|extra|reduced)\b|\b(to|per level|levels?)\b/g, '').trim();
  const words = LONG_NAMES.reduce((each, [long, short]) => each.replace(long, short), bare);
  const fits = Number.isInteger(amount) && amount >= 1 && amount <= 20;
  return { name: names.find((each) => fits && spelled(each) === words), amount };
}

const afterLabel = (name: string): string =>
  name.replace(/^[\p{L} ]+?[,:;(] ?|^(dis)?advantage /iu, '').replace(/^([^(]*)\)$/, '$1');

export const isAdvantage = ({ name }: Modifier): boolean => /^advantages?\b/i.test(name);

const DEFINITION =
  /(notes?: )?(?:(each level of [^.]{1,60}?)|["“]([^"“”]{1,60})["”]) is ((?:[^.[(]|\.\d|\([^)]*\)){1,200})/gi;

/** From where a definition turns to the price: "worth 10 points", "a 10-point advantage". "2 points of DR" is no price. */
const PRICE =
  /(?:^|[,;]? )(?:(?:and|which|that|is|an?|at|for|about|roughly|only) )*(?:worth|priced|costed|costs?|costing|valued|[+-]?\d[\d.,]*(?:%|[ -](?:character )?(?:points?|pts?|cp)\b(?! of\b)))(?![^(]*\)).*/is;

/** What the notes say that a granted advantage is: `Each level of "Haste" is Basic Speed 1.00`. */
function definedIn(notes: string, advantage: string): string | undefined {
  return [...notes.matchAll(DEFINITION)]
    .filter(([, asNote, byLevel, quoted = '']) => asNote ?? byLevel ?? spelled(advantage).includes(spelled(quoted)))
    .map(([, , , , definition = '']) => definition.replace(PRICE, '').trim())
    .find(Boolean);
}

function boonOf(advantage: Modifier, notes: string): SetForm {
  const text = definedIn(notes, advantage.name) ?? afterLabel(advantage.name);
  const { name, amount } = namedIn(text.replace(/,.*/, ''), keysOf(BOON_TRAITS));
  const against = /\b(?:limited|against|vs\.?)[ ,:]+\(?([\p{L}/ ]+)/iu.exec(text)?.[1]?.trim().toLowerCase() ?? '';
  return name && name !== 'another'
    ? newForm('boon', { grants: name, amount, ...(name === 'DR' && { toughSkin: /tough skin/i.test(text), against }) })
    : newForm('boon', {
        grants: 'another',
        name: text.replace(/ ?\([^)]*%.*/, ''),
        // The points of which Magical leaves this percentage.
        points: clamp(Math.floor(advantage.percent / 9), 1, 1000),
      });
}

const LAID = /^(disadvantage|negated advantage|incapacitati|irritant|attribute penalty|heart attack|coma\b|ecstasy)/i;

function laidBy({ name, percent }: Modifier): Partial<SetForm<'hex'>> | undefined {
  const { name: condition, amount } = namedIn(
    LAID.test(name) ? afterLabel(name).replace(/^attribute penalty/i, '') : name,
    keysOf(HEX_CONDITIONS),
  );
  if (condition && condition !== 'another') return { condition, amount };
  if (!LAID.test(name)) return undefined;
  return {
    condition: 'another',
    name: /^disadvantage/i.test(name) ? afterLabel(name) : name,
    points: clamp(Math.round(percent), 1, 1000),
  };
}

export const laysSomething = ({ modifiers }: Build): boolean =>
  modifiers.some((each) => isAdvantage(each) || laidBy(each));

/** An Affliction that names nothing stuns. */
export function afflictionOf({ modifiers }: Build, notes: string): SetForm {
  const advantage = modifiers.find(isAdvantage);
  if (advantage) return boonOf(advantage, notes);
  const resistedBy = modifiers.some(({ name }) => /^based on\b.*\bwill\b/i.test(name)) ? 'Will' : 'HT';
  return newForm('hex', { resistedBy, ...(modifiers.map(laidBy).find(Boolean) ?? { condition: 'Stunned' }) });
}

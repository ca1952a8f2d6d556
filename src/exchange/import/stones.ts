import type { StoneDetails } from '../../play/points/sheet-actions';
import { count, sameName } from '../../rules/words';
import type { ImportedStone, ImportRemarks } from './imported';

const MOST_OF_A_KIND = 50;

/** A row of equipment, in any format. */
export interface Gear {
  name: string;
  notes: string;
  quantity: number | null;
  /** What the file counts off as used: often a stone's energy, but as often a wand's charges. */
  uses: { most: number; left: number } | null;
  holdsGear: boolean;
}

const STONE = /(?:power|mana) ?stone/i;
const ENERGY = String.raw`(?<![\d.])(\d{1,3}) ?-?(?:pts?\.?|points?|fp|energy)`;
const HOLDER = '(?:power ?item|(?:power|mana) ?stone)';
/** A figure that is said to be the capacity, as in "11 FP as power item" or "Power item: 6". */
const STATED = new RegExp(
  String.raw`${ENERGY}\W{0,3}(?:as )?(?:an? )?${HOLDER}|${HOLDER}(?:\W{1,3}| (?:of|with|for|holding) )(?:energy )?(\d{1,3})\b(?! ?(?:lb|\$|\w+ ?(?:/|per\b|a day)))`,
  'i',
);
/** Any amount of energy that is not a rate. */
const MENTIONED = new RegExp(String.raw`${ENERGY}\b(?! ?(?:/|(?:per|a|each|every)\b))`, 'i');

const figureIn = (pattern: RegExp, text: string): number => Number(pattern.exec(text)?.slice(1).join('') ?? 0);

/** The stones or power items in a row, which may be several or none. */
export function stonesIn({ name, notes, quantity, uses, holdsGear }: Gear, report: ImportRemarks): ImportedStone[] {
  const words = `${name}; ${notes}`;
  if (!new RegExp(HOLDER, 'i').test(words)) return [];
  const [isStone, isItem] = [STONE.test(name), /power ?item/i.test(words)];
  const written =
    isStone && uses
      ? figureIn(STATED, notes)
      : figureIn(STATED, words) || (isStone || isItem ? figureIn(MENTIONED, words) : 0);
  const counted = (isStone || isItem) && uses && (!written || written === uses.most) ? uses : null;
  const capacity = counted?.most ?? written;
  if (!capacity) {
    // A pouch called "Powerstones" is no stone, and loses nothing.
    const isPouch = holdsGear && !/power ?item\b/i.test(words);
    if (!isPouch) report.leftOut.push(`${name}, which gives no capacity.`);
    return [];
  }
  if (!counted)
    report.remarks.push(
      `${name}: a capacity of ${capacity} was guessed from its words${uses ? `, not from its ${count(uses.most, 'use')}` : ''}, and it is taken as full.`,
    );
  const spends = /mana ?stone/i.test(isStone ? name : notes);
  if (spends) report.remarks.push(`${name} is a Manastone, so it never recharges.`);
  const stone = { name, capacity, charge: counted?.left ?? capacity, ...(spends && { recharges: false }) };
  return copiesOf(stone, quantity, report);
}

function copiesOf(stone: ImportedStone, quantity: number | null, { leftOut }: ImportRemarks): ImportedStone[] {
  const owned = Math.floor(quantity ?? 1);
  if (owned < 1) leftOut.push(`${stone.name}, whose quantity is ${owned}.`);
  if (owned > MOST_OF_A_KIND) leftOut.push(`${stone.name}: all but ${MOST_OF_A_KIND} of the ${owned}.`);
  return Array.from({ length: Math.min(owned, MOST_OF_A_KIND) }, () => stone);
}

/** In whole points, and numbered where they share a name. They get their ids when they are saved. */
export const stonesOf = (stones: ImportedStone[]): StoneDetails[] =>
  stones.map(({ name, capacity, charge, recharges = true }, index) => {
    const earlier = stones.slice(0, index).filter((other) => sameName(other.name, name)).length;
    return {
      id: `new-${index}`,
      name: earlier ? `${name} (${earlier + 1})` : name,
      capacity: Math.max(1, Math.floor(capacity)),
      charge: Math.max(0, Math.floor(Math.min(charge, capacity))),
      recharges,
    };
  });

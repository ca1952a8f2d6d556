import type { Power } from '../../rules/sheet';
import { fold, listed } from '../../rules/words';
import { sum } from '../../rules/working';
import type { ImportedCharacter, ImportRemarks } from './imported';

// Finds a caster's Magery, other powers and Energy Reserve among the traits of a file in any format.

/** An enabled trait that is not a container. */
export interface Talent {
  name: string;
  level: number | null;
  reference: string;
  /** Each with its notes. */
  modifiers: string[];
  /** Whether each level adds to a whole kind of spells. */
  raisesSpells: boolean;
}

const PLAIN_MAGERY = /^magery(?: \d{1,2})?(?: ?[(,:](?!.*(?:ritual|path)).*)?$/;
export const POWER = /\bmagery\b|\binvestiture\b|^bardic talent/i;
export const RESERVE = /^(energy|mana) reserve/i;
const LIMIT = /college|aspected|\b(only|dance|song|musical|solitary|ceremonial|accessibility|limited|night|day)\b/i;

const NUMBER_IN_NAME = / (\d{1,3})(?=$| ?[(,:])/;
const levelOf = ({ name, level }: Talent): number => Math.floor(level || Number(NUMBER_IN_NAME.exec(name)?.[1] ?? 0));

/** A translation keeps the page and the bonus to spells. */
const isTranslatedMagery = ({ name, reference, raisesSpells }: Talent): boolean =>
  raisesSpells && /\bB66\b/.test(reference) && !POWER.test(name);

function limitOf({ name, modifiers }: Talent): string {
  const suffix = /[(,:] ?(.*?)\)?$/.exec(name)?.[1] ?? '';
  const limits = [suffix, ...modifiers].filter((text) => LIMIT.test(text));
  const oneCollege = limits.filter((text) => /one.college/i.test(text));
  const college = [...oneCollege, ...(oneCollege.length ? [suffix] : [])]
    .map((text) => text.replace(/one.college|\bonly\b|@[^@]*@|[-+]\d+%|[():,;]/gi, ' ').trim())
    .find(Boolean);
  // One College comes last, since whatever follows it is taken for the college.
  return [
    ...limits.filter((text) => !oneCollege.includes(text)).map((text) => text.replace(/ \(.{30,}$/s, '')),
    ...(oneCollege.length ? [college ? `One College (${college})` : 'One College'] : []),
  ].join(', ');
}

/** Copies of one talent add up, and its unlimited levels count within each limit too. The widest comes first. */
function stacked(name: string, copies: Talent[]): Power[] {
  const limits = [...new Set(copies.map(limitOf))].sort((a, b) => Number(Boolean(a)) - Number(Boolean(b)));
  return limits.map((limit, index) => ({
    name: index ? `${name}, ${limit}` : name,
    level: sum(copies.filter((copy) => ['', limit].includes(limitOf(copy))).map(levelOf)),
    limit,
  }));
}

export function powersIn(
  talents: Talent[],
  { remarks }: ImportRemarks,
): Pick<ImportedCharacter, 'magery' | 'mageryLimit' | 'powers'> {
  const copies = talents.filter((each) => PLAIN_MAGERY.test(fold(each.name)) || isTranslatedMagery(each));
  for (const { name } of copies.filter(isTranslatedMagery)) remarks.push(`${name} was taken for Magery, by its page.`);
  if (copies.filter(levelOf).length > 1)
    remarks.push(`Magery is on the sheet ${copies.length} times. Its levels were added up.`);
  const [magery, ...limited] = stacked('Magery', copies);

  const others = new Map<string, Talent[]>();
  for (const each of talents) {
    if (copies.includes(each) || !(POWER.test(each.name) || each.raisesSpells)) continue;
    const name = each.name.replace(NUMBER_IN_NAME, '');
    others.set(name, [...(others.get(name) ?? []), each]);
  }
  return {
    magery: magery?.level ?? null,
    mageryLimit: magery?.limit ?? '',
    powers: [...limited, ...[...others].flatMap(([name, same]) => stacked(name, same))],
  };
}

export const paysForSpells = (name: string): boolean => RESERVE.test(name) && !/\b(psi\w*|chi|super\w*)\b/i.test(name);

/** The size of the reserves that can pay for spells. */
export function reserveIn(talents: Talent[], { remarks, leftOut }: ImportRemarks): number {
  const reserves = talents.filter((each) => RESERVE.test(each.name) && levelOf(each));
  const foreign = reserves.filter(({ name }) => !paysForSpells(name));
  const usable = reserves.filter((each) => !foreign.includes(each));
  for (const { name } of foreign) leftOut.push(`${name}, which does not pay for spells.`);
  if (usable.length > 1) remarks.push(`${listed(usable.map(({ name }) => name))} were added up into one reserve.`);
  return sum(usable.map(levelOf));
}

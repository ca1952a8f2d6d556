import { MOST_DICE } from '../../../rules/dice';
import type { Build, Modifier } from '../../../rules/symbols/points';
import { plainDashes, readDamage, readNumber } from '../../../rules/typed';
import { costAsWritten, isSorcery } from '../../paste/conversion';
import { type Clues, effectRemarks, effectsFrom } from '../../paste/effects';
import { readRange } from '../../paste/lines';
import type { PastedSpell } from '../../paste/spell';
import { damageTypeOf, plainAttack } from '../../paste/statistics';
import { filled, isContainer, leafRows, nameOf, notesOf } from './rows';
import type { Row } from './schema';

// Sorcery spells are traits with the Sorcery modifier: each alone, or several in a container named for the spell.

const isPower = (row: Row): boolean => /^(sorcerous empowerment|sorcery talent|talent \(sorcery)/i.test(nameOf(row));
const hasSorcery = (row: Row): boolean => !isPower(row) && leafRows(row.modifiers).some(isSorcery);

/** A container's modifiers apply to all that it holds. */
const childrenOf = ({ children = [], modifiers = [] }: Row): Row[] =>
  children
    .filter(({ disabled }) => !disabled)
    .map((child) => ({ ...child, modifiers: [...(child.modifiers ?? []), ...modifiers] }));

const OLD_UNITS: Record<string, (cost: number) => string> = {
  points: String,
  multiplier: (cost) => `x${cost}`,
};

/** The trait at `levels`, with flat costs and multipliers worked into its base. */
function buildOf(row: Row, levels: number, remarks: string[]): Build {
  const modifiers: Modifier[] = [];
  const sorts: string[] = [];
  let [base, times] = [(row.base_points ?? 0) + (row.points_per_level ?? 0) * levels, 1];
  for (const each of leafRows(row.modifiers)) {
    const name = filled(row, [each.name, notesOf(each).slice(0, 100)].filter(Boolean).join(', '));
    const old = Object.hasOwn(OLD_UNITS, each.cost_type)
      ? OLD_UNITS[each.cost_type]?.(each.cost ?? 0)
      : `${each.cost ?? 0}%`;
    const cost = plainDashes(each.cost_adj || (old ?? ''));
    const amount = readNumber(cost.replace(/^[x×]|[x×]$/i, ''));
    const count = (each.use_level_from_trait ? row.levels : each.levels) || 1;
    if (amount === null) remarks.push(`The cost of ${name}, “${cost}”, was not understood, and is left out.`);
    else if (cost.endsWith('%'))
      modifiers.push({ name: count > 1 ? `${name} ${count}` : name, percent: amount * count });
    else {
      sorts.push(name);
      if (/[x×]/i.test(cost)) times *= amount;
      else base += amount * count * (each.affects.startsWith('levels') ? levels : 1);
    }
    if (cost.endsWith('%') && each.affects.endsWith('only') && row.base_points && row.points_per_level)
      remarks.push(`${name} applies to a part of ${nameOf(row)} in GCS, and to all of it here.`);
  }
  const trait = plainAttack(nameOf(row));
  const total = base * times;
  return {
    trait: sorts.length && !damageTypeOf(trait) ? `${trait} (${sorts.join(', ')})` : trait,
    base: total > 0 && total <= 10_000 ? total : 0,
    modifiers: modifiers.filter(({ percent }) => Math.abs(percent) <= 100_000),
    packaged: false,
    levelling: 'none',
    levelPercent: 0,
  };
}

/** Its level, if a level of the spell is simply a level of its one trait. An Affliction's levels are not the spell's. */
function levelOf(spell: Row, parts: Row[]): number | null {
  const [only, other] = parts;
  if (!only?.points_per_level || other || /^affliction/i.test(nameOf(only))) return null;
  const level = only.levels || 1;
  const named = Number(/ (\d+)$/.exec(nameOf(spell))?.[1] ?? (spell === only ? level : 1));
  const even = buildOf(only, 2, []).base === 2 * buildOf(only, 1, []).base;
  return even && named === level ? level : null;
}

function cluesIn(parts: Row[], builds: Build[], levelled: boolean): Clues {
  const [weapon] = parts.flatMap(({ weapons = [] }) => weapons);
  const aim = weapon?.defaults?.find(({ name }) => /^innate attack/i.test(name));
  const names = builds.flatMap(({ modifiers }) => modifiers.map(({ name }) => name)).join('; ');
  const malediction = /malediction/i.test(names);
  const afflicts = builds.some(({ trait }) => /^affliction/i.test(trait));
  // A blessing is not resisted.
  const resisted = malediction || (afflicts && !/(^|; )advantage/i.test(names));
  const attribute = /based on\W+(IQ|DX|HT|ST|Will|Per)\b/i.exec(names)?.[1] ?? (afflicts ? 'HT' : 'Will');
  return {
    traits: builds.map((build, index) => {
      const { levels, weapons } = parts[index] ?? {};
      const dice = levelled ? 1 : (levels ?? 1);
      const { adds = 0 } = readDamage(weapons?.[0]?.damage?.base ?? '') ?? {};
      const plain = damageTypeOf(build.trait) && Number.isInteger(dice) && dice >= 1 && dice <= MOST_DICE;
      return { ...build, byLevel: levelled, damage: plain ? { dice, adds } : null };
    }),
    roll: aim && !malediction ? `Innate Attack (${aim.specialization})` : '',
    reach: readRange(weapon?.range ?? ''),
    resistedBy: resisted ? attribute : undefined,
    seconds: null,
    notes: '',
  };
}

/** A spell, with the name under which the file lists it. */
export interface ListedSpell {
  listedAs: string;
  spell: PastedSpell;
}

function spellOf(row: Row, parts: Row[]): ListedSpell {
  const remarks: string[] = [];
  const level = levelOf(row, parts);
  const traits = parts.map((part): Build => ({
    ...buildOf(part, level ? 1 : (part.levels ?? 0), remarks),
    levelling: level ? 'base' : 'none',
  }));
  const clues = cluesIn(parts, traits, Boolean(level));
  const effects = effectsFrom(clues);
  const [stored, worked] = [row.calc?.points ?? null, costAsWritten(traits, level ?? 1)];
  if (stored !== null && worked && stored !== worked)
    remarks.push(`GCS prices it at ${stored}, but what could be read of it comes to ${worked}.`);
  if (!effects.some(({ kind }) => kind === 'damage'))
    remarks.push('The file does not say what it does or how long it lasts. Add that in the workshop.');
  else if (effects.length === 1) remarks.push('The file does not say how it is aimed. Add that in the workshop.');
  const notes = [...new Set([row, ...parts].map((each) => filled(each, notesOf(each))))];
  return {
    listedAs: nameOf(row),
    spell: {
      name: level ? nameOf(row).replace(/ \d+$/, '') : nameOf(row),
      heading: '',
      sorcery: true,
      kind: null,
      symbols: [],
      trigger: '',
      printed: null,
      traits,
      effects,
      notes: [...notes, row.reference && `See ${row.reference}.`].filter(Boolean).join('\n').slice(0, 5000),
      remarks: [...remarks, ...effectRemarks(clues, effects)],
    },
  };
}

export const sorcerySpellsIn = (rows: Row[] = []): ListedSpell[] =>
  rows.flatMap((row) => {
    if (row.disabled) return [];
    if (!isContainer(row)) return hasSorcery(row) ? spellOf(row, [row]) : [];
    const children = childrenOf(row);
    const isList =
      row.container_type.startsWith('alternative') || children.some((each) => isContainer(each) || isPower(each));
    return isList ? sorcerySpellsIn(children) : children.some(hasSorcery) ? spellOf(row, children) : [];
  });

import { findEffect } from '../../../rules/effects/table';
import { attackName } from '../../../rules/symbols/forms/attacks';
import type { Modifier } from '../../../rules/symbols/modifiers';
import type { Build } from '../../../rules/symbols/points';
import { plainDashes, readNumber } from '../../../rules/typed';
import { costAsWritten, isSorcery } from '../../paste/conversion';
import { type Clues, effectRemarks, effectsFrom } from '../../paste/effects';
import { readRange } from '../../paste/lines';
import type { PastedSpell } from '../../paste/spell';
import { plainAttack } from '../../paste/statistics';
import { attackIn } from './attack';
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
    trait: sorts.length ? `${trait} (${sorts.join(', ')})` : trait,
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
  if (attackIn(only)?.perLevel === null) return null;
  const level = only.levels || 1;
  const named = Number(/ (\d+)$/.exec(nameOf(spell))?.[1] ?? (spell === only ? level : 1));
  const even = buildOf(only, 2, []).base === 2 * buildOf(only, 1, []).base;
  return even && named === level ? level : null;
}

/** A trait's name gives its levels or dice, as a write-up's does. */
function sized(build: Build, row: Row, levelled: boolean): Build {
  const attack = attackIn(row);
  if (attack) return { ...build, trait: attackName(attack.type, (levelled && attack.perLevel) || attack.damage) };
  const levels = levelled ? 1 : row.levels || 1;
  return levels === 1 ? build : { ...build, trait: `${build.trait} ${levels}` };
}

function cluesIn(parts: Row[], traits: Build[], notes: string): Clues {
  const [weapon] = parts.flatMap(({ weapons = [] }) => weapons);
  const aim = weapon?.defaults?.find(({ name }) => /^innate attack/i.test(name));
  return {
    traits,
    roll: aim ? `Innate Attack (${aim.specialization})` : '',
    reach: readRange(weapon?.range ?? ''),
    close: null,
    resistedBy: undefined,
    lasts: null,
    notes,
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
    ...sized(buildOf(part, level ? 1 : (part.levels ?? 0), remarks), part, Boolean(level)),
    levelling: level ? 'base' : 'none',
  }));
  const notes = [...new Set([row, ...parts].map((each) => filled(each, notesOf(each))))];
  const clues = cluesIn(parts, traits, notes.join('\n'));
  const effects = effectsFrom(clues);
  const [stored, worked] = [row.calc?.points ?? null, costAsWritten(traits, level ?? 1)];
  if (stored !== null && worked && stored !== worked)
    remarks.push(`GCS prices it at ${stored}, but what could be read of it comes to ${worked}.`);
  for (const part of parts.filter((each) => attackIn(each) && (each.weapons?.length ?? 0) > 1))
    remarks.push(`${nameOf(part)} has several weapon entries but is one attack, so the first is used.`);
  if (findEffect(effects, 'aim') && !clues.roll)
    remarks.push('The file does not say how it is aimed, so it aims with Gaze. Change that in the workshop.');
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
      // A number after its name is a level, of something that the file does not name.
      levels: !level && / \d+$/.test(nameOf(row)) ? 'asked' : 'read',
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

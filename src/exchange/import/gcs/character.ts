import { attributeName } from '../../../rules/books/typed-requirement';
import { COMPREHENSIONS, type Language } from '../../../rules/sheet';
import { count, fold, listed } from '../../../rules/words';
import { sum } from '../../../rules/working';
import type { ImportedCharacter, ImportRemarks } from '../imported';
import { type Gear, stonesIn } from '../stones';
import { unreadNumberRemarks } from '../spell-text';
import { POWER, powersIn, RESERVE, reserveIn, type Talent } from '../talents';
import { bonusesOf, computedSkill, computedSpell, type Scores, scoresOf } from './levels';
import { disabledRows, enabledRows, filled, isContainer, leafRows, nameOf, notesOf } from './rows';
import type { GcsSheet, Row } from './schema';
import { sorcerySpellsIn } from './sorcery';
import { hasUnreadNumber, spellOf } from './spells';

const levelOf = (row: Row): number | null => row.calc?.current_level ?? row.levels;

const modifiersOf = (row: Row): string[] =>
  leafRows(row.modifiers).map((each) => filled(row, notesOf(each) ? `${each.name} (${notesOf(each)})` : each.name));

/** A container's modifiers apply to all that it holds. */
const talentsIn = (rows: Row[] = [], inherited: string[] = []): Talent[] =>
  rows.flatMap((row) => {
    if (row.disabled) return [];
    const modifiers = [...new Set([...modifiersOf(row), ...inherited])];
    return isContainer(row) ? talentsIn(row.children, modifiers) : talentOf(row, modifiers);
  });

function talentOf(row: Row, modifiers: string[]): Talent {
  return {
    name: nameOf(row),
    level: levelOf(row),
    reference: row.reference,
    modifiers,
    raisesSpells: [row, ...leafRows(row.modifiers)]
      .flatMap(({ features = [] }) => features)
      .some(
        ({ type, match, per_level, amount }) =>
          type === 'spell_bonus' && match !== 'spell_name' && per_level && (amount ?? 0) > 0,
      ),
  };
}

/** A pool that is kept for the reserve already counts the trait's levels. */
function reserveOf(sheet: GcsSheet, talents: Talent[], report: ImportRemarks): { full: number; left: number | null } {
  const pools = (sheet.attributes ?? []).flatMap(({ attr_id: id, adj, damage, calc }) => {
    const defined = sheet.settings?.attributes?.find((each) => each.id === id);
    const isPool = id === 'er' || defined?.type === 'pool' || typeof calc?.current === 'number';
    const full = calc?.value ?? adj ?? 0;
    if (!isPool || id === 'fp' || id === 'hp' || full <= 0) return [];
    return { id, name: defined?.full_name || defined?.name || id, full, left: calc?.current ?? full - (damage ?? 0) };
  });
  const pool = pools.find(
    ({ id, name }) => /^(er|mp)(_|$)/i.test(id) || RESERVE.test(name) || /^(mana|magic)\b/i.test(name),
  );
  for (const { name } of pools.filter((each) => each !== pool)) report.leftOut.push(`The pool ${name}.`);
  if (pool && !RESERVE.test(pool.name) && pool.id !== 'er')
    report.remarks.push(`The pool ${pool.name} was taken for an Energy Reserve.`);
  return pool ?? { full: reserveIn(talents, report), left: null };
}

const USUAL_BASES = { fp: '$ht', hp: '$st' };

/**
 * FP or HP. A campaign may take a lasting loss off the pool itself, as `$ht - $lfp` does for long-term fatigue. That is
 * counted as spent, so that a worn caster does not look fresh.
 */
function poolOf(
  sheet: GcsSheet,
  pool: 'fp' | 'hp',
  scores: Scores,
  report: ImportRemarks,
): Record<'full' | 'left', number | null> {
  const storedAs = (id: string): NonNullable<GcsSheet['attributes']>[number] | undefined =>
    sheet.attributes?.find(({ attr_id }) => attr_id === id);
  const [stored, score] = [storedAs(pool), scores[pool]];
  const defined = sheet.settings?.attributes?.find(({ id }) => id === pool);
  const formula = defined?.base || defined?.attribute_base || USUAL_BASES[pool];
  const [start, ...terms] = formula.toLowerCase().replaceAll(' ', '').split('-');
  const losses = terms.map((term) => storedAs(term.replace(/^\$/, '')));
  const isLoss = start === USUAL_BASES[pool] && losses.every((each) => each && !Object.hasOwn(scores, each.attr_id));
  const lost = isLoss ? Math.max(0, sum(losses.map((each) => each?.calc?.value ?? each?.adj ?? 0))) : 0;
  // A stored value has had the loss taken off, and a computed one has not.
  const full = score === null ? null : score + (typeof stored?.calc?.value === 'number' ? lost : 0);
  const damage = stored?.damage ?? sheet[`${pool}_damage`] ?? 0;
  const left = stored?.calc?.current ?? sheet[`current_${pool}`] ?? (full === null ? null : full - lost - damage);
  if (full !== null && (start !== USUAL_BASES[pool] || terms.length)) {
    const unusual = `This sheet works out ${attributeName(pool)} as “${formula}”, which is not the usual way.`;
    report.remarks.push(
      lost
        ? `${unusual} The ${lost} that it takes off count as spent, out of ${full}. Inkcast will give them back like any others, so set the pool by hand while the loss lasts.`
        : `${unusual} Check that ${full} is the full pool.`,
    );
  }
  return { full, left };
}

function languageOf(row: Row): Language | [] {
  const name = /^language(?:: ?(.+)| \((.+)\))$/i.exec(nameOf(row))?.slice(1).join('');
  if (!name || isContainer(row)) return [];
  const modifiers = leafRows(row.modifiers).map((modifier) =>
    fold(filled(row, `${modifier.name} ${notesOf(modifier)}`)),
  );
  const written = modifiers.find((text) => text.startsWith('written'));
  const level = COMPREHENSIONS.find((each) => written?.includes(each));
  // With only a spoken level listed, it cannot be read.
  return {
    name,
    level:
      level ??
      (modifiers.some((text) => text.startsWith('spoken')) && !modifiers.includes('native') ? 'none' : 'native'),
  };
}

const gearOf = (row: Row): Gear => ({
  name: nameOf(row),
  notes: filled(row, notesOf(row)),
  quantity: row.quantity,
  uses: (row.max_uses ?? 0) > 0 ? { most: row.max_uses ?? 0, left: row.uses ?? 0 } : null,
  holdsGear: isContainer(row),
});

export function characterOf(sheet: GcsSheet): ImportedCharacter {
  const report: ImportRemarks = { remarks: [], leftOut: [] };
  const { remarks, leftOut } = report;
  const version = sheet.version ?? 5;
  const bonuses = bonusesOf(sheet);
  const scores = scoresOf(sheet, bonuses);
  const traits = enabledRows(sheet.traits ?? sheet.advantages);
  const talents = talentsIn(sheet.traits ?? sheet.advantages);
  const reserve = reserveOf(sheet, talents, report);
  const unlevelled: string[] = [];
  let computed = 0;
  const level = (row: Row, compute: typeof computedSkill): number | null => {
    const stored = row.calc?.level ?? null;
    if (stored !== null) return Math.floor(stored);
    const worked = compute(row, row.points ?? Number(version < 4), scores, bonuses);
    computed += Number(worked !== null);
    return worked;
  };
  const [fp, hp] = [poolOf(sheet, 'fp', scores, report), poolOf(sheet, 'hp', scores, report)];
  const skills = leafRows(sheet.skills).flatMap((row) => {
    const at = level(row, computedSkill);
    if (at === null) unlevelled.push(nameOf(row));
    return at === null
      ? []
      : { name: nameOf(row), specialization: filled(row, row.specialization), level: at, points: row.points };
  });
  const rows = leafRows(sheet.spells).filter(nameOf);
  // Where any spell has a tree, one without has no prerequisites.
  const hasTrees = rows.some(({ prereqs }) => prereqs?.prereqs?.length);
  const spells = rows.map((row) => {
    const { spell, need } = spellOf(row);
    return { spell, level: level(row, computedSpell), ...(hasTrees && { need }) };
  });
  const nameless = leafRows(sheet.spells).length - spells.length;
  const off = disabledRows(sheet.traits ?? sheet.advantages)
    .map(nameOf)
    .filter((name) => POWER.test(name) || RESERVE.test(name));
  if (nameless) leftOut.push(`${count(nameless, 'spell')} with no name.`);
  if (unlevelled.length) leftOut.push(`Skills with no level: ${listed(unlevelled)}.`);
  if (off.length) leftOut.push(`Switched off in GCS: ${listed(off)}.`);
  if (computed)
    remarks.push(
      `The file stores no level for ${computed} of its skills and spells, so these were computed from points and bonuses.`,
    );
  remarks.push(...unreadNumberRemarks(rows.filter(hasUnreadNumber).map(nameOf)));
  if (!sheet.attributes) remarks.push('Will, FP and HP were computed from the attributes.');
  const valueless = (sheet.attributes ?? [])
    .filter(({ attr_id: id, calc }) => Object.hasOwn(scores, id) && typeof calc?.value !== 'number')
    .map(({ attr_id: id }) => attributeName(id));
  if (valueless.length)
    remarks.push(`The file stores no value for ${listed(valueless)}: check what was computed from points and bonuses.`);
  return {
    format: version ? `GCS, version ${version}` : 'GCS, old XML',
    name: sheet.profile.name,
    attributes: { ...scores, fp: fp.full, hp: hp.full },
    current: { fp: fp.left, hp: hp.left, er: reserve.left },
    traits: traits.map((row) => ({ name: nameOf(row), reference: row.reference, level: levelOf(row) })),
    ...powersIn(talents, report),
    reserve: reserve.full,
    skills,
    spells,
    sorcery: sorcerySpellsIn(sheet.traits ?? sheet.advantages),
    languages: traits.flatMap(languageOf),
    stones: [sheet.equipment, sheet.other_equipment]
      .flatMap((rows) => enabledRows(rows))
      .flatMap((row) => stonesIn(gearOf(row), report)),
    ...report,
  };
}

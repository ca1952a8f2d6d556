import { COMPREHENSIONS, type Language } from '../../rules/sheet';
import { fold } from '../../rules/words';
import { sum } from '../../rules/working';
import type { ImportedCharacter } from '../imported';
import { bonusesOf, computedSkill, computedSpell, scoresOf } from './levels';
import { enabledRows, filled, isContainer, leafRows, nameOf, notesOf } from './rows';
import type { GcsSheet, Row } from './schema';
import { sorcerySpellsIn } from './sorcery';
import { spellOf } from './spells';

const levelOf = (row: Row): number | null => row.calc?.current_level ?? row.levels;

/** Magery by that name, with any level or suffix; not Ritual Magery, nor a container. No level is Magery 0. */
function mageryOf(traits: Row[], remarks: string[]): number | null {
  const copies = traits.flatMap((row) => {
    const match = /^magery(?: (\d{1,2}))?(?: ?\((?!ritual|path)[^)]*\))?$/.exec(fold(nameOf(row)));
    return match && !isContainer(row) ? Math.floor(levelOf(row) || Number(match[1] ?? 0)) : [];
  });
  if (copies.filter(Boolean).length > 1)
    remarks.push(`Magery is on the sheet ${copies.length} times. Its levels were added up.`);
  return copies.length ? sum(copies) : null;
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

function stoneOf(row: Row, remarks: string[]): ImportedCharacter['stones'][number] | [] {
  const name = nameOf(row);
  const words = `${name} ${notesOf(row)}`;
  if (!/power ?stone/i.test(name) && !/power item/i.test(words)) return [];
  if (row.max_uses) return { name, capacity: row.max_uses, charge: row.uses ?? 0 };
  const capacity = Number(
    /(\d{1,3}) ?-?(?:pts?|points?|fp|energy)\b/i.exec(words)?.slice(1).join('') ??
      /power (?:item|stone)\W{1,3}(\d{1,3})\b/i.exec(words)?.[1],
  );
  remarks.push(
    capacity
      ? `${name}: a capacity of ${capacity} was guessed from its words, and it is taken as full.`
      : `${name} gives no capacity, and was left out.`,
  );
  return capacity ? { name, capacity, charge: capacity } : [];
}

export function characterOf(sheet: GcsSheet): ImportedCharacter {
  const remarks: string[] = [];
  const version = sheet.version ?? 5;
  const bonuses = bonusesOf(sheet);
  const scores = scoresOf(sheet, bonuses);
  const traits = enabledRows(sheet.traits ?? sheet.advantages);
  let computed = 0;
  const level = (row: Row, compute: typeof computedSkill): number | null => {
    const stored = row.calc?.level ?? null;
    if (stored !== null) return Math.floor(stored);
    const worked = compute(row, row.points ?? Number(version < 4), scores, bonuses);
    computed += Number(worked !== null);
    return worked;
  };
  const current = (pool: 'fp' | 'hp'): number | null => {
    const stored = sheet.attributes?.find(({ attr_id }) => attr_id === pool);
    const full = scores[pool];
    return (
      stored?.calc?.current ??
      sheet[`current_${pool}`] ??
      (full === null ? null : full - (stored?.damage ?? sheet[`${pool}_damage`] ?? 0))
    );
  };
  const skills = leafRows(sheet.skills).flatMap((row) => {
    const at = level(row, computedSkill);
    return at === null
      ? []
      : { name: nameOf(row), specialization: filled(row, row.specialization), level: at, points: row.points };
  });
  const spells = leafRows(sheet.spells).map((row) => ({ spell: spellOf(row).spell, level: level(row, computedSpell) }));
  if (computed)
    remarks.push(
      `The file stores no level for ${computed} of its skills and spells, so these were computed from points and bonuses.`,
    );
  if (!sheet.attributes) remarks.push('Will, FP and HP were computed from the attributes.');
  return {
    format: version ? `GCS, version ${version}` : 'GCS, old XML',
    name: sheet.profile.name,
    attributes: scores,
    current: { fp: current('fp'), hp: current('hp') },
    traits: traits.map((row) => ({ name: nameOf(row), reference: row.reference, level: levelOf(row) })),
    magery: mageryOf(traits, remarks),
    skills,
    spells,
    sorcery: sorcerySpellsIn(sheet.traits ?? sheet.advantages),
    languages: traits.flatMap(languageOf),
    stones: [...leafRows(sheet.equipment), ...leafRows(sheet.other_equipment)].flatMap((row) => stoneOf(row, remarks)),
    remarks,
  };
}

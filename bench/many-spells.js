import { runnerImport } from 'vite';

/** A backup with this many imported spells: the grimoire's trees over and over. Its caster knows 120 of them. */
export async function manySpells(size) {
  const { GRIMOIRE } = (await runnerImport('./src/content/books/grimoire/all.ts')).module;
  const nameOf = (key, copy) => `${key.replace('grimoire/', '')} ${copy}`;
  const needOf = (need, copy) =>
    JSON.parse(JSON.stringify(need), (field, value) => (field === 'spell' ? nameOf(value, copy) : value));
  const spells = Array.from({ length: size }, (_, index) => {
    const [{ key, spell, need }, copy] = [GRIMOIRE.spells[index % 80], Math.floor(index / 80)];
    const quota = { quota: { kind: 'college', match: spell.colleges[0], amount: 16 } };
    return {
      key: nameOf(key, copy),
      spell: { ...spell, id: undefined, name: nameOf(key, copy), imported: 1 },
      need: index % 7 ? needOf(need, copy) : { any: [needOf(need, copy), quota] },
    };
  });
  return (light) => {
    light.libraries = [{ id: 'many', name: 'Many', spells }];
    light.campaigns[0].casters[0].sheet.spells = spells
      .filter((_, index) => index < 240 && index % 10 < 5)
      .map(({ spell }, index) => ({ id: `known${index}`, level: 14, spell, path: null }));
    return JSON.stringify(light);
  };
}

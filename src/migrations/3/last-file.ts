import type { Converters3 } from './format-2';

interface Caster2 {
  id: string;
  sheet: { spells: { spell: { imported: number | null } }[] };
}

export const lastFile3: Converters3 = {
  /** Marks a sheet that came from a file, and takes over the names of its stones from this phone's memory of the import. */
  caster(caster: Caster2, { drafts }) {
    const [, last] = drafts.find(([[, , kind, name]]) => kind === 'last-import' && name === caster.id) ?? [];
    if (!last && caster.sheet.spells.every(({ spell }) => spell.imported === null)) return caster;
    const { stones } = { ...(last as { stones?: ({ id?: unknown; name?: unknown } | null)[] }) };
    const isSound =
      Array.isArray(stones) && stones.every((stone) => typeof stone?.id === 'string' && typeof stone.name === 'string');
    return { ...caster, sheet: { ...caster.sheet, lastFile: { rows: {}, stones: isSound ? stones : null } } };
  },
};

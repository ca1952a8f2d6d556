import type { Converters3 } from './format-2';

interface Sheet2 {
  fp: number;
  traits: string[];
}

const HT = /^HT ([1-9]\d?)$/i;

export const body3: Converters3 = {
  /** An import listed HT among the traits. A sheet without it takes its FP. */
  sheet(sheet: Sheet2) {
    const listed = sheet.traits.map((trait) => HT.exec(trait)?.[1]).find(Boolean);
    return { ...sheet, ht: Math.min(50, Number(listed ?? sheet.fp)) };
  },
  caster: (caster: object) => ({
    ...caster,
    wounds: { fall: null, deathRolls: 0, major: false, consciousAt: null, excused: false },
  }),
};

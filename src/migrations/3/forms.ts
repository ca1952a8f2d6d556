import type { Converters3 } from './format-2';

interface Modifier2 {
  name: string;
  percent: number;
}

interface Wall2 {
  form: 'wall';
  damageType: string;
  rigid: boolean;
}

/** A free form, or a pasted spell under review. */
interface Free2 {
  traits: { modifiers: Modifier2[]; levelling: string; levelPercent: number }[];
  effects: { kind: string; seconds?: number; halfBeyond?: number | null }[];
}

interface Spell2 {
  name: string;
  form: Wall2 | ({ form: 'other' } & Free2);
}

const SOLID = ['crushing', 'cutting', 'impaling', 'piercing'];
const AREA = /^area (of )?effect/i;
const LONGER = /^(extended|increased) duration/i;
const FARTHER = /^increased (1\/2|½|half).?d/i;

/** How many times over, by the modifier's name or else by its percentage. */
function timesOf(modifier: Modifier2 | undefined, paid: Record<number, number>): number {
  const [, first, second] =
    /[x×] ?(\d+)|(\d+) ?[x×]/i.exec(modifier?.name.replace(/(\d),(?=\d{3})/g, '$1') ?? '') ?? [];
  return Number(first ?? second) || (paid[modifier?.percent ?? 0] ?? 1);
}

/** Its effects held what its modifiers add, and the modifiers now add that themselves. */
function free3<Free extends Free2>(free: Free): Free {
  const modifiers = free.traits.flatMap((trait) => trait.modifiers);
  const find = (pattern: RegExp): Modifier2 | undefined => modifiers.find(({ name }) => pattern.test(name));
  const longer = timesOf(find(LONGER), { 20: 3, 40: 10, 60: 30, 80: 100, 100: 300, 120: 1000 });
  const farther = timesOf(find(FARTHER), { 5: 2, 10: 5, 15: 10 });
  const without = (figure: number, times: number): number => Math.max(1, Math.round(figure / times));
  return {
    ...free,
    effects: free.effects.map((effect) => ({
      ...effect,
      ...(effect.kind === 'lasting' && effect.seconds && { seconds: without(effect.seconds, longer) }),
      ...(effect.halfBeyond && { halfBeyond: without(effect.halfBeyond, farther) }),
    })),
    // The enhancement that grew with the level was the first of its percentage.
    traits: free.traits.map((trait) => {
      const grown =
        trait.levelling === 'enhancement' && trait.modifiers.find(({ percent }) => percent === trait.levelPercent);
      if (grown && grown.percent === 50 && AREA.test(grown.name))
        return { ...trait, levelling: 'area', levelPercent: 0 };
      return grown && grown.percent === 20 && LONGER.test(grown.name)
        ? { ...trait, levelling: 'duration', levelPercent: 0 }
        : trait;
    }),
  };
}

function rigidWallsIn(value: unknown): Spell2[] {
  if (typeof value !== 'object' || !value) return [];
  const { form } = value as Partial<Spell2>;
  return form?.form === 'wall' && form.rigid ? [value as Spell2] : Object.values(value).flatMap(rigidWallsIn);
}

function wallNote({ name, form }: Spell2): string {
  const { damageType } = form as Wall2;
  return SOLID.includes(damageType)
    ? `${name} is cheaper: a rigid Wall no longer takes +30%. It blocks, and hurts no one.`
    : `${name} is cheaper: a ${damageType} Wall cannot be rigid, and no longer takes +30% for that. It hurts whoever crosses it.`;
}

export const forms3: Converters3 = {
  spell(spell: Spell2) {
    const { form } = spell;
    if (form.form === 'other') return { ...spell, form: free3(form) };
    return form.form === 'wall' && form.rigid && !SOLID.includes(form.damageType)
      ? { ...spell, form: { ...form, rigid: false } }
      : spell;
  },
  draft(draft: { key: string[]; value: { value: { reviews: Free2[]; offered: Free2[] } } }) {
    if (draft.key[2] !== 'paste-form') return draft;
    const { reviews, offered } = draft.value.value;
    return {
      ...draft,
      value: {
        ...draft.value,
        value: { ...draft.value.value, reviews: reviews.map(free3), offered: offered.map(free3) },
      },
    };
  },
  notes: ({ spells, casters, drafts }) => [
    ...new Set(rigidWallsIn([spells, casters, drafts.filter(([key]) => key[2] === 'loot')]).map(wallNote)),
  ],
};

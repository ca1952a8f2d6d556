import { describeEffects, findEffect } from '../effects/table';
import { DEFAULT_SETTINGS, type Settings } from '../settings';
import { capitalised, fold, type Named } from '../words';
import { sum } from '../working';
import { DAMAGE_TYPES } from './forms/attacks';
import { formOf, newForm, spelledOut, type SpellForm } from './forms/table';
import { COMMON_WORDS, type Glyphed } from './lexicon';
import {
  type Modifier,
  type PieceKind,
  statisticsOf,
  type Trait,
  traitAt,
  type TypedCost,
  typedCostAt,
} from './points';

/** Whose a spell is. Inkcast's own are subject to the GM; an edit makes any spell the player's. */
export const ORIGINS = ['article', 'inkcast', 'own'] as const;

export interface SymbolSpell extends Named {
  kind: PieceKind;
  origin: (typeof ORIGINS)[number];
  lexicon: Named;
  symbols: Glyphed[];
  /** What sets a rune off, such as "someone steps on it". */
  trigger: string;
  form: SpellForm;
  /** These two are the player's own, and outlast a change of form or kind. */
  accessibility: Modifier | null;
  modifiers: Modifier[];
  notes: string;
}

/** A spell as it is written on one parchment or rune. */
export interface Inscription extends SymbolSpell {
  level: number;
}

type Priced = Pick<SymbolSpell, 'kind' | 'form' | 'accessibility' | 'modifiers'>;

export const designOf = ({ form, kind }: Priced, settings = DEFAULT_SETTINGS): ReturnType<typeof spelledOut> =>
  spelledOut(form, { kind, upkeep: settings.formUpkeep });

export function traitsOf(spell: Priced, level: number): Trait[] {
  const { accessibility, modifiers, kind } = spell;
  const added = [
    ...(accessibility ? [{ ...accessibility, name: `Accessibility, ${accessibility.name}` }] : []),
    ...modifiers,
  ];
  return designOf(spell).traits.map((build) => traitAt(build, level, kind, added));
}

export const builtCost = (spell: Priced, level: number): number => sum(traitsOf(spell, level).map(({ cost }) => cost));

const typedCostOf = ({ form }: Priced): TypedCost | null => (form.form === 'other' ? form.typed : null);

export function fullCost(spell: Priced, level: number): number {
  const typed = typedCostOf(spell);
  return typed ? typedCostAt(typed, level) : builtCost(spell, level);
}

export function isLevelled(spell: Priced): boolean {
  const typed = typedCostOf(spell);
  return typed ? typed.perLevel !== null : designOf(spell).traits.some(({ levelling }) => levelling !== 'none');
}

export const statisticsLine = (spell: Priced, level: number): string =>
  traitsOf(spell, level).map(statisticsOf).join(' + ');

/** What the spell does at its level, in a sentence or two. */
export function describeSpell(spell: Priced & { level: number }, settings?: Settings): string {
  const { effects, besides } = designOf(spell, settings);
  const limits = [...besides, ...(spell.accessibility ? [spell.accessibility.name] : [])];
  return [describeEffects(effects, spell.level), ...limits.map((text) => `${capitalised(text)}.`)].join(' ').trim();
}

export function kindObjections({ form, kind }: Priced): string[] {
  const set = form.form !== 'other' && formOf(form);
  return kind === 'rune' && set && set.parchmentOnly
    ? [`A ${set.label} needs someone to steer it, so it cannot be a rune.`]
    : [];
}

export const blankSymbolSpell = (): SymbolSpell => ({
  id: 'new',
  name: '',
  kind: 'parchment',
  origin: 'own',
  lexicon: { id: COMMON_WORDS.id, name: COMMON_WORDS.name },
  symbols: [],
  trigger: '',
  form: newForm('bolt'),
  accessibility: null,
  modifiers: [],
  notes: '',
});

/** In the free form, dice and price are entered apart. This says when the price is below that of the bare dice. */
export function underpriced(spell: Priced): string[] {
  const { dice = 0, type = '' } = findEffect(designOf(spell).effects, 'damage') ?? {};
  const each = (DAMAGE_TYPES as Record<string, number | undefined>)[fold(type)];
  const plain = each
    ? fullCost(
        {
          kind: spell.kind,
          form: newForm('bolt', { damageType: fold(type) as 'burning' }),
          accessibility: null,
          modifiers: [],
        },
        dice,
      )
    : 0;
  return fullCost(spell, 1) < plain
    ? [`As a plain Bolt, ${dice}d ${type} costs ${plain}. Check this price with the GM.`]
    : [];
}

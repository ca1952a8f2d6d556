import { briefOf, describeEffects, findEffect, type SpellEffect } from '../effects/table';
import type { RuleObjection } from '../objections';
import { DEFAULT_SETTINGS, type Settings } from '../settings';
import { capitalised, count, type Named } from '../words';
import { sum } from '../working';
import { withAttackModifiers } from './attack-modifiers';
import { formOf, newForm, type SpelledOut, spelledOut, type SpellForm } from './forms/table';
import { COMMON_WORDS, type Glyphed } from './lexicon';
import { type Modifier, scaleOf } from './modifiers';
import { enlarged, goesWithoutSaying, growsElsewhere, inOrder, modified, onRune, readOut } from './paid-for';
import { type PieceKind, statisticsOf, type Trait, traitAt, type TypedCost, typedCostAt } from './points';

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

export type Priced = Pick<SymbolSpell, 'kind' | 'form' | 'accessibility' | 'modifiers'>;

/** The form, as the free form would have it. Its modifiers have not yet changed its effects. */
export const spelledOutOf = ({ form, kind }: Priced, settings = DEFAULT_SETTINGS): SpelledOut =>
  spelledOut(form, { kind, upkeep: settings.formUpkeep });

const addedTo = ({ accessibility, modifiers }: Priced): Modifier[] => [
  ...(accessibility ? [{ ...accessibility, name: `Accessibility, ${accessibility.name}` }] : []),
  ...modifiers,
];

export const traitsOf = (spell: Priced, level: number, builds = spelledOutOf(spell).traits): Trait[] =>
  builds.map((build) => traitAt(build, level, spell.kind, addedTo(spell)));

/** What a spell does at one level, with all that was paid for. */
export interface SpellDesign {
  effects: SpellEffect[];
  /** The level by which its effects' numbers are multiplied: 1, if its levels buy something else. */
  power: number;
  /** It lies on a place, and so has no subject. */
  onArea: boolean;
  /** What was paid for and changes no roll, in sentences to be read out. */
  besides: string[];
  /** Modifiers that Inkcast knows, and that find nothing here to change. */
  idle: Modifier[];
}

export function designOf(spell: Priced & { level?: number }, settings?: Settings): SpellDesign {
  const { level = 1, kind, form } = spell;
  const written = spelledOutOf(spell, settings);
  const builds = written.traits;
  const fixed = builds.some(growsElsewhere) && !builds.some(({ levelling }) => levelling === 'base');
  const power = fixed || (form.form !== 'other' && builds[0]?.levelling === 'none') ? 1 : level;
  const more = fixed && builds.some(({ levelling }) => levelling === 'step') ? level - 1 : 0;
  const plain = (kind === 'rune' ? onRune(written.effects) : written.effects).map((each) => enlarged(each, more));
  // A typed cost may have no trait to carry the player's modifiers.
  const traits = builds.length ? traitsOf(spell, level, builds) : [{ name: '', cost: 0, modifiers: addedTo(spell) }];
  const used = new Set<Modifier>();
  const { effects, played } = modified(withAttackModifiers(inOrder(plain), traits, used), traits, power, used);
  // A set form speaks for its own choices.
  const own = form.form === 'other' ? [] : builds.flatMap(({ modifiers }) => modifiers.map(({ name }) => name));
  const unplayed = traits
    .flatMap(({ modifiers }) => modifiers)
    .filter((each) => !played(each) && !own.includes(each.name) && !goesWithoutSaying(each));
  return {
    effects,
    power,
    onArea: written.onArea || effects.some((each) => 'radius' in each && each.radius > 0),
    besides: [...new Set([...written.besides, ...unplayed.map(readOut)].map((text) => `${capitalised(text)}.`))],
    idle: unplayed.filter((each) => (scaleOf(each) ?? 'area') !== 'area'),
  };
}

export const builtCost = (spell: Priced, level: number): number => sum(traitsOf(spell, level).map(({ cost }) => cost));

const typedCostOf = ({ form }: Priced): TypedCost | null => (form.form === 'other' ? form.typed : null);

export function fullCost(spell: Priced, level: number): number {
  const typed = typedCostOf(spell);
  return typed ? typedCostAt(typed, level) : builtCost(spell, level);
}

export function isLevelled(spell: Priced): boolean {
  const typed = typedCostOf(spell);
  return typed ? typed.perLevel !== null : spelledOutOf(spell).traits.some(({ levelling }) => levelling !== 'none');
}

export const statisticsLine = (spell: Priced, level: number): string =>
  traitsOf(spell, level).map(statisticsOf).join(' + ');

/** What the spell does at its level, in a sentence or two. */
export function describeSpell(spell: Priced & { level: number }, settings?: Settings): string {
  const { effects, power, besides } = designOf(spell, settings);
  // A wall has said how far it reaches before its damage is told.
  const said = findEffect(effects, 'lasting')?.grants ?? '';
  const told = effects.map((each) =>
    each.kind === 'damage' && said.includes(`within ${count(each.radius, 'yard')}`) ? { ...each, radius: 0 } : each,
  );
  return [describeEffects(told, power), ...besides].join(' ').trim();
}

/** The same in a word or two: "4d burn". */
export function briefSpell(spell: Priced, level: number, settings?: Settings): string {
  const { effects, power } = designOf({ ...spell, level }, settings);
  return briefOf(effects, power);
}

export function kindObjections({ form, kind }: Priced): RuleObjection[] {
  const set = form.form !== 'other' && formOf(form);
  return kind === 'rune' && set && set.parchmentOnly ? [{ is: 'needs-steering', form: set.label }] : [];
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

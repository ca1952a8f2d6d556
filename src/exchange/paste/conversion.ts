import type { Modifier } from '../../rules/symbols/modifiers';
import { type Build, MAGICAL, packageOf, PIECE_KINDS, type PieceKind, traitAt } from '../../rules/symbols/points';
import { sameName } from '../../rules/words';
import { sum } from '../../rules/working';

export const isSorcery = ({ name }: Pick<Modifier, 'name'>): boolean =>
  /^((power modifier|pm)\W+)?sorcery\b/i.test(name);

export const kindNamed = ({ name }: Modifier): PieceKind | undefined =>
  PIECE_KINDS.find((kind) => sameName(kind, name.split(',')[0] ?? ''));

/** One at another percentage is a house rule, and stays as it is written. */
export const isPackage = (modifier: Modifier): boolean => {
  const kind = kindNamed(modifier);
  return kind !== undefined && packageOf(kind).percent === modifier.percent;
};

export const costAsWritten = (traits: Build[], level = 1): number =>
  sum(traits.map((build) => traitAt(build, level, 'parchment').cost));

/** Sorcery gives way to Magical and the package. */
export function converted(build: Build): Build {
  const kept = build.modifiers.filter((each) => !isSorcery(each) && !kindNamed(each));
  const magical = kept.some(({ name }) => sameName(name, MAGICAL.name));
  return { ...build, modifiers: magical ? kept : [...kept, MAGICAL], packaged: true };
}

/** A written Parchment or Rune modifier becomes the package, which follows the spell's kind. */
export const repackaged = (build: Build): Build =>
  build.modifiers.some(isPackage)
    ? { ...build, modifiers: build.modifiers.filter((each) => !isPackage(each)), packaged: true }
    : build;

import { cached } from '../cached';
import { castingObjections, type Mana } from '../mana';
import type { Settings } from '../settings';
import type { Sheet } from '../sheet';
import { fold, listed, titled } from '../words';
import { type Finding, judgeFor, mayName, quotaProgress } from './judge-path';
import { campaignObjections } from './libram';
import { familyOf, lettersOf } from './name-patterns';
import { blankPath, quotaText } from './path';
import type { Need, Path, Quota } from './path-shape';
import { asMageFor } from './power';
import { type Catalogue, type LibrarySpell, rowFor } from './prerequisites';
import { type BookSpell, bookSpellId } from './spell';

// What a caster could cast, if they had the book. Each spell's tree is read once, and no path is searched for.

/** A spell whose learning would meet a need: the one with this key, or any that fills all of these quotas. */
type Opener = string | Quota[];

/** True when a need is met already; otherwise whatever would meet it alone. */
type Gap = true | Opener[];

export interface BooksInReach {
  /** Not known, and with a path that the caster meets. `opens` counts the books that learning it would add. */
  within: { row: LibrarySpell; opens: number }[];
  /** Learning any one of `by` would meet a path. Each is a spell's name, or a kind of spell. */
  oneAway: { row: LibrarySpell; by: string[] }[];
}

const idOf = (opener: Opener): string => (typeof opener === 'string' ? opener : JSON.stringify(opener));

const distinct = (openers: Opener[]): Opener[] => [...new Map(openers.map((each) => [idOf(each), each])).values()];

/** Judges needs for all the spells that are cast with one talent and come from one kind of book. */
class Judge {
  private readonly gaps = new Map<string, Gap>();
  private readonly findings = new Map<string, Finding | undefined>();
  private readonly names: Set<string>;
  private readonly judge: (path: Path) => Finding[];
  private readonly catalogue: Catalogue;
  private readonly fills: (spell: BookSpell, quotas: Quota[]) => boolean;

  constructor(mage: Sheet, goal: BookSpell, catalogue: Catalogue, fills: Judge['fills']) {
    const nameable = mage.spells.filter(({ spell }) => mayName(goal, spell));
    this.names = new Set(nameable.flatMap(({ spell: { name } }) => [name, familyOf(name)].map(lettersOf)));
    this.judge = judgeFor(mage, goal);
    this.catalogue = catalogue;
    this.fills = fills;
  }

  /** With `learning`, one spell is already being learned, so no other may be missing. */
  gapOf(need: Need, learning = false): Gap {
    if ('all' in need) return need.all.reduce((gap: Gap, part) => this.both(gap, this.gapOf(part, learning)), true);
    if ('any' in need) {
      const gaps = need.any.map((part) => this.gapOf(part, learning));
      return !gaps.length || gaps.includes(true) ? true : distinct(gaps.filter((gap) => gap !== true).flat());
    }
    if ('spell' in need) return this.spellGap(need.spell, learning);
    const short = this.shortOf('quota' in need ? { quotas: [need.quota] } : { requirements: [need.requirement] });
    return short === null ? true : short === 1 && 'quota' in need && !learning ? [[need.quota]] : [];
  }

  /** Null when it is met, or is a question, which never bars. */
  private shortOf(part: Partial<Path>): number | null {
    const finding = cached(this.findings, JSON.stringify(part), () => this.judge({ ...blankPath(), ...part })[0]);
    return finding?.verdict === 'missing' ? finding.short : null;
  }

  private spellGap(key: string, learning: boolean): Gap {
    const id = `${learning}/${key}`;
    const found = this.gaps.get(id);
    if (found) return found;
    // No way leads through a circle.
    this.gaps.set(id, []);
    const row = rowFor(key, this.catalogue);
    const isPlain = row?.key === key && !key.includes('@');
    const isKnown = isPlain ? this.names.has(lettersOf(row.spell.name)) : this.shortOf({ spells: [key] }) === null;
    const need = row?.need ?? { all: [] };
    const gap = isKnown
      ? this.gapOf(need, learning)
      : !learning && this.gapOf(need, true) === true
        ? [row?.key ?? key]
        : [];
    this.gaps.set(id, gap);
    return gap;
  }

  private both(these: Gap, those: Gap): Gap {
    if (these === true || those === true) return these === true ? those : these;
    return distinct(these.flatMap((one) => those.flatMap((other) => this.common(one, other))));
  }

  private common(one: Opener, other: Opener): Opener[] {
    if (typeof one !== 'string') return typeof other === 'string' ? this.common(other, one) : [[...one, ...other]];
    const spell = this.catalogue.get(one)?.spell;
    return (typeof other === 'string' ? one === other : spell && this.fills(spell, other)) ? [one] : [];
  }
}

/** How many of the gaps each of the rows would close. Gaps that wait for the same kind of spell are counted together. */
function openings(
  rows: LibrarySpell[],
  gaps: Opener[][],
  fills: (spell: BookSpell, quotas: Quota[]) => boolean,
): Map<string, number> {
  const opens = new Map<string, number>();
  const add = (key: string, books: number): unknown => opens.set(key, (opens.get(key) ?? 0) + books);
  const kinds = new Map<string, { keys: Set<string>; books: number }>();
  for (const gap of gaps) {
    const quotas = gap.filter((opener) => typeof opener !== 'string');
    const kind = cached(kinds, JSON.stringify(quotas), () => ({
      keys: new Set(rows.filter(({ spell }) => quotas.some((each) => fills(spell, each))).map(({ key }) => key)),
      books: 0,
    }));
    kind.books++;
    for (const opener of gap) if (typeof opener === 'string' && !kind.keys.has(opener)) add(opener, 1);
  }
  for (const { keys, books } of kinds.values()) for (const key of keys) add(key, books);
  return opens;
}

/** Spells that the campaign bars, or for which the caster has no talent, are left out. */
export function booksInReach(sheet: Sheet, catalogue: Catalogue, mana: Mana, settings: Settings): BooksInReach {
  const known = sheet.spells.map(({ spell }) => spell);
  const knownIds = new Set(
    known.flatMap(({ id, name }) => [name, name.replace(/ \(.*/s, '')].map((each) => bookSpellId({ id, name: each }))),
  );
  const colleges = new Set(known.flatMap((spell) => spell.colleges.map(fold)));
  const fills = (spell: BookSpell, quotas: Quota[]): boolean =>
    quotas.every((quota) =>
      quota.kind === 'colleges'
        ? spell.colleges.some((college) => !colleges.has(fold(college)))
        : quotaProgress(quota, [spell])[0] > 0,
    );
  const judges = new Map<string, Judge>();
  // Unless a power has been picked for it, a spell's talent follows from its source and colleges.
  const mages = new Map<string, Sheet>();
  const mageFor = (spell: BookSpell): Sheet =>
    cached(mages, [sheet.powerPicks[bookSpellId(spell)] ?? '*', spell.source, ...spell.colleges].join('/'), () =>
      asMageFor(sheet, spell),
    );

  const judged = [...catalogue.values()].flatMap((row) => {
    const { spell } = row;
    if (knownIds.has(bookSpellId(spell)) || campaignObjections(spell, settings).length) return [];
    const { magery } = mageFor(spell);
    // A book is bought for wherever there is mana.
    if (castingObjections(magery, mana === 'none' ? 'normal' : mana).length || (magery ?? -1) < (spell.magery ?? -1))
      return [];
    const judge = cached(
      judges,
      `${magery}/${Boolean(spell.id)}`,
      () => new Judge({ ...sheet, magery }, { ...spell, id: spell.id && 'any', name: '' }, catalogue, fills),
    );
    return { row, gap: judge.gapOf(row.need) };
  });

  const within = judged.flatMap(({ row, gap }) => (gap === true ? row : []));
  const away = judged.flatMap(({ row, gap }) => {
    const others = gap === true ? [] : gap.filter((opener) => opener !== row.key);
    return others.length ? { row, gap: others } : [];
  });
  const opens = openings(
    within,
    away.map(({ gap }) => gap),
    fills,
  );
  const nameOf = (opener: Opener): string =>
    typeof opener === 'string'
      ? (catalogue.get(opener)?.spell.name ?? titled(opener))
      : `one more towards ${listed(opener.map(quotaText))}`;
  return {
    within: within.map((row) => ({ row, opens: opens.get(row.key) ?? 0 })),
    oneAway: away.map(({ row, gap }) => ({ row, by: gap.map(nameOf) })),
  };
}

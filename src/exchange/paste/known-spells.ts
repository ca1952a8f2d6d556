import { lettersOf } from '../../rules/books/name-patterns';
import { type Catalogue, rowFor, rowNamed } from '../../rules/books/prerequisites';
import { blankBookSpell } from '../../rules/books/spell';
import { withDifficultyFromName } from '../../rules/books/typed-spell';
import type { MemorisedSpell, Sheet } from '../../rules/sheet';
import { plainDashes } from '../../rules/typed';
import { fold, titled } from '../../rules/words';

// A caster's known spells, as sheets and stat blocks list them.

export interface ListedKnown {
  name: string;
  level: number;
  veryHard: boolean;
}

export interface KnownList {
  spells: ListedKnown[];
  /** Each with the reason. */
  unread: { text: string; why: string }[];
}

/** What a sheet prints around the level: the level relative to IQ, the points, and footnote marks. */
const TRIMMINGS = /\bIQ(?: ?[+-] ?\d+(?=.*\d))?|[[{][\d./½ ]*(?:pts?|points?)?[\]}]|[*†‡§¶#]/gi;
const LEVELLED = /^(.*?)(?:[\s:=@-]+(?:(?:at|skill|level) )?(\d+)|\s*\((\d+)\))(?: \([^)]*\))?$/;

const HEADING = /^([^:\d,;]{1,40}):\s*(?!\s*\d+\s*(?:$|[,;.]))/;
const OF_SPELLS = /\b(spells?|magic|colleges?|grimoire|prayers?)\b/i;
const OF_OTHERS =
  /\b(skills?|traits?|(dis)?advantages?|perks?|quirks?|equipment|gear|languages?|attributes?|techniques?|notes?)\b/i;
const SPELLS_ALONE = /^(\p{L}+ )?spells?( known| list)?$/iu;
const STAT = /^(st|dx|iq|ht|hp|fp|will|per|dr|sm|speed|move|dodge|parry|magery|power investiture|total)$/i;

/** A comma within brackets, or a full stop within a name, ends nothing. */
const BETWEEN =
  /[,;](?![^([]*[)\]])|(?<=[\d\])*†])(?:\.\s+|\s+(?:and|&)\s+|\s*[|•·]\s*)|(?<=\p{L}-\d+)\s+(?=\p{Lu}\p{Ll})/u;

/** A list that was wrapped to a page's width breaks in the middle of a spell, and goes on in the next line. */
function linesOf(text: string): string[] {
  const lines: string[] = [];
  const tidy = plainDashes(text.normalize('NFKC')).replace(/[\u00ad\u200b\ufeff"“”]/g, '');
  for (const raw of tidy.split(/[\r\n]+/)) {
    const line = raw
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim()
      .replace(/^([-*•·]|\d+[.)]) (?=\p{L})/u, '');
    const last = lines.at(-1) ?? '';
    const goesOn = /\d.*[,;].*[\p{L}-]$/u.test(last) && !HEADING.test(line);
    if (goesOn || (last && /^-? ?\d+\b/.test(line)))
      lines[lines.length - 1] += `${last.endsWith('-') ? '' : ' '}${line}`;
    else if (line) lines.push(line);
  }
  return lines;
}

/** A level that stands alone, as in a spreadsheet's next cell, belongs to the name before it. */
const entriesIn = (line: string): string[] =>
  line
    .replace(/(?<!\d) ?[,;] ?(\d+) ?(?=$|[,;])/g, ' $1')
    .split(BETWEEN)
    .map((entry) => entry.trim().replace(/^(and|&) |\.$/gi, ''))
    .filter(Boolean);

function readEntry(text: string): ListedKnown | string {
  const { name: unmarked, veryHard } = withDifficultyFromName({ ...blankBookSpell(), name: text });
  const bare = unmarked.replace(TRIMMINGS, ' ').replace(/\s+/g, ' ').trim();
  const [, words = '', plain, bracketed] = LEVELLED.exec(bare) ?? [];
  const [name, level] = [words.replace(/[\s:.…-]+$/, ''), Number(plain ?? bracketed)];
  // There is also a spell called Speed, and a stat block puts no dash before a figure.
  const isStat = !/^speed\b.*-/i.test(text) && (STAT.test(name) || STAT.test(text.replace(/[\s:\d]+$/, '')));
  if (isStat) return 'not a spell';
  if (!/\p{L}/u.test(name)) return /\p{L}/u.test(bare) && Number.isNaN(level) ? 'no level' : 'no name';
  if (/[\s-]\d+(\s|$)/.test(name)) return 'more than one number';
  if (name.length > 100) return 'too long for a name';
  if (level < 1 || level > 60) return 'a level is from 1 to 60';
  return {
    name: /\p{Lu}/u.test(name) && /\p{Ll}/u.test(name) ? name : name.toLowerCase().split('-').map(titled).join('-'),
    level,
    veryHard,
  };
}

/** "Light, Shield and Sound, all at 14" gives each of them the level. */
function sharingLevels(entries: string[]): string[] {
  const shared: string[] = [];
  for (const entry of entries) {
    const [, own = '', level] = /^(.*?)[ -]*\b(?:all|both|each)\b((?: at| ?\(| IQ| ?-| \d).*)$/i.exec(entry) ?? [];
    if (!level) shared.push(entry);
    else {
      const names = [...shared.splice(shared.findLastIndex((each) => /\d/.test(each)) + 1), own].filter(Boolean);
      shared.push(...names.flatMap((name) => name.split(/ and /i)).map((name) => `${name} ${level.trim()}`));
    }
  }
  return shared;
}

/** Each spell comes once, at the best of its levels. */
export function readKnownSpells(text: string): KnownList {
  const spells = new Map<string, ListedKnown>();
  const unread: KnownList['unread'] = [];
  let under = '';
  // A stat block may run its headings on in one paragraph.
  for (const line of linesOf(text).flatMap((each) => each.split(/(?<=\.) (?=\p{Lu}\p{L}+(?: \p{L}+)?: \D)/u))) {
    const [start = '', words = ''] = HEADING.exec(line) ?? [];
    const isHeading = OF_SPELLS.test(words) || OF_OTHERS.test(words) || start.trim() === line;
    if (isHeading) under = OF_OTHERS.test(words) && !OF_SPELLS.test(words) ? words : '';
    if (SPELLS_ALONE.test(line)) {
      under = '';
      continue;
    }
    const list = isHeading ? line.slice(start.length) : line;
    if (under && list) unread.push({ text: list, why: `listed under ${under}` });
    for (const entry of under ? [] : sharingLevels(entriesIn(list))) {
      const read = readEntry(entry);
      if (typeof read === 'string') unread.push({ text: entry, why: read });
      else if (read.level > (spells.get(fold(read.name))?.level ?? 0)) spells.set(fold(read.name), read);
    }
  }
  return { spells: [...spells.values()], unread };
}

export interface KnownPreview extends Pick<KnownList, 'unread'> {
  added: Omit<MemorisedSpell, 'id'>[];
  /** As the sheet has them, with the level in the list. */
  known: { known: MemorisedSpell; level: number }[];
}

/** What a list would add to a sheet. A spell that no library has comes with nothing assumed. */
export function previewKnownSpells(text: string, sheet: Sheet, catalogue: Catalogue): KnownPreview {
  const { spells, unread } = readKnownSpells(text);
  const preview: KnownPreview = { added: [], known: [], unread };
  for (const { name, level, veryHard } of spells) {
    const known = sheet.spells.find(({ spell }) => lettersOf(spell.name) === lettersOf(name));
    const row = rowFor(fold(name), catalogue) ?? rowNamed(name, catalogue);
    const spell = row
      ? { ...row.spell, name: row.key.includes('@') ? name : row.spell.name, veryHard: veryHard || row.spell.veryHard }
      : { ...blankBookSpell(), name, classes: [], veryHard };
    if (known) preview.known.push({ known, level });
    else preview.added.push({ spell, level, path: null });
  }
  return preview;
}

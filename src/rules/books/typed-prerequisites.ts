import type { Sheet } from '../sheet';
import { plainDashes, withDigits } from '../typed';
import { fold, titled } from '../words';
import { unknownPath } from './path';
import type { Need, Path, Quota } from './path-shape';
import { type Catalogue, mageryOf, pathsTo, rowNamed } from './prerequisites';
import type { BookSpell } from './spell';
import { readRequirement } from './typed-requirement';

// A spell's prerequisites as a rulebook prints them: "Magery 1, Create Fire, and Shape Fire".

/** Without a level, nothing else tells an advantage from a spell. */
const ADVANTAGE =
  /^(magery|power investiture|(animal |plant |spirit )?empathy|danger sense|eidetic memory|luck|literacy|acute .+)$/i;

/** The "and" of a college's name joins no list. */
const TWO_PART_COLLEGE =
  /\b(light|making|illusion|protection|communication) and (darkness|breaking|creation|warning|empathy)(?= (spell|college))/gi;

function readQuota(part: string): Quota | undefined {
  const text = withDigits(part)
    .replace(/^(at least|any) (?=\d)/i, '')
    .replace(/^(an?|any) (?=.*spell$)/i, '1 ');
  const [, colleges] = /(\d{1,3}) (?:different |other )?colleges$/i.exec(text) ?? [];
  if (colleges) return { kind: 'colleges', match: '', amount: Number(colleges) };
  const [, digits, before = '', tagged, after = ''] =
    /^(\d{1,3}) (?:other |different )?(?:(.+?) )??(?:college )?spells?(?: (?:(tagged)|of|from|in) (?:the )?(.+?)(?: college)?)?$/i.exec(
      text,
    ) ?? [];
  if (!digits) return undefined;
  const [, quoted] = /^["“](.+)["”]$/.exec(before) ?? [];
  const match = quoted ?? (before || after);
  return {
    kind: quoted ? 'name' : tagged ? 'tag' : match ? 'college' : 'any',
    match: titled(match),
    amount: Number(digits),
  };
}

function readPart(part: string, catalogue: Catalogue): Need {
  const row = rowNamed(part, catalogue);
  if (row) return { spell: row.key };
  const quota = readQuota(part);
  if (quota) return { quota };
  // What a caster must not have is not checked.
  if (/^(no|not|must not|cannot) /i.test(part)) return { all: [] };
  const requirement = readRequirement(part.replace(/^(magery|iq|dx|st|ht|will|per) ?(?=\d)/i, '$1 '));
  const isSpell = requirement.kind === 'trait' && !requirement.level && !ADVANTAGE.test(part);
  return isSpell ? { spell: fold(part) } : { requirement };
}

const pieces = (text: string, between: RegExp): string[] =>
  text
    .split(between)
    .map((piece) => piece.trim().replace(/^either /i, ''))
    .filter(Boolean);

/** Null for a text that says nothing, which is not the same as "None". */
export function readPrerequisites(typed: string, catalogue: Catalogue): Need | null {
  const text = plainDashes(typed)
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^prereq\w*:? ?|\.$/gi, '')
    .replace(/ or (more|higher|better)\b/gi, '')
    .replace(TWO_PART_COLLEGE, '$1 & $2');
  if (/^(\?|unknown|not known)?$/i.test(text)) return null;
  if (/^(none|no|nothing|no prerequisites|-+|0)$/i.test(text)) return { all: [] };

  const choice = (options: string[]): Need => ({ any: options.map((each) => readPart(each, catalogue)) });
  // In "A, B, or C" each is enough. In "A and B, or C" there are two ways.
  if (/, or /i.test(text) && !/ and |;/i.test(text)) return choice(pieces(text, /,? or |,/i));
  const way = (list: string): Need => ({
    all: pieces(list, /[,;](?![^(]*\))/)
      .flatMap((part) => (rowNamed(part, catalogue) ? part : pieces(part, /(?:^| )(?:and|plus) /i)))
      .map((part) => choice(pieces(part, / or /i))),
  });
  return { any: pieces(text, /[,;] or /i).map(way) };
}

/** The book's spell and path under these words. A library that has a spell named there carries the path further. */
export function typedPath(
  typed: string,
  spell: BookSpell,
  catalogue: Catalogue,
  sheet?: Sheet,
): { path: Path; magery: number | null } {
  const need = readPrerequisites(typed, catalogue);
  const magery = need && mageryOf(need);
  const found =
    need && pathsTo({ key: fold(spell.name), spell: { ...spell, magery }, need }, catalogue, sheet).paths[0];
  return { path: found?.path ?? unknownPath(), magery };
}

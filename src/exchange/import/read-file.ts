import type { XmlElement } from '@rgrove/parse-xml';
import * as v from 'valibot';
import type { LibrarySpell } from '../../rules/books/prerequisites';
import { count } from '../../rules/words';
import { holdsCode } from '../codes/message';
import { jsonOf, textOf, xmlOf } from '../documents';
import { CHOOSE, jsonKind, markupKind, refusalOf } from '../file-kinds';
import type { Progress } from '../progress';
import { parsed, Unreadable } from '../unreadable';
import { gca5Characters } from './gca5';
import { characterOf } from './gcs/character';
import { leafRows, nameOf } from './gcs/rows';
import { row, sheetSchema } from './gcs/schema';
import { type ListedSpell, sorcerySpellsIn } from './gcs/sorcery';
import { hasUnreadNumber, isSpellRow, spellOf } from './gcs/spells';
import { xmlLibraryAsJson, xmlSheetAsJson } from './gcs/xml';
import type { ImportedCharacter } from './imported';
import { checkJsonEntries, checkJsonRows, checkXmlSize } from './limits';
import { unreadNumberRemarks } from './spell-text';

export type FileContent =
  | { kind: 'character'; character: ImportedCharacter }
  | { kind: 'party'; characters: ImportedCharacter[] }
  | { kind: 'library'; spells: LibrarySpell[]; remarks: string[] }
  | { kind: 'sorcery'; listed: ListedSpell[] }
  | { kind: 'code'; code: string };

const NEWEST_GCS = 5;
const ROWS_AT_A_TIME = 500;

const outline = v.looseObject({
  version: v.optional(v.unknown()),

  rows: v.optional(v.array(v.unknown())),
});

async function libraryOf(rows: unknown[], progress: Progress): Promise<FileContent> {
  const listed: ListedSpell[] = [];
  const spells: LibrarySpell[] = [];
  const unread: string[] = [];
  let nameless = 0;
  for (let from = 0; from < rows.length; from += ROWS_AT_A_TIME) {
    if (from) await progress(from / rows.length);
    const some = parsed(v.array(row), rows.slice(from, from + ROWS_AT_A_TIME), 'library');
    for (const each of leafRows(some).filter(isSpellRow)) {
      if (nameOf(each)) spells.push(spellOf(each));
      else nameless++;
      if (hasUnreadNumber(each)) unread.push(nameOf(each));
    }
    for (const each of sorcerySpellsIn(some)) listed.push(each);
  }
  const unclassed = spells.filter(({ spell }) => spell.unreadClass);
  const remarks = [
    ...(nameless ? [`Left out: ${count(nameless, 'spell')} with no name.`] : []),
    ...unclassed
      .slice(0, 1)
      .map(
        ({ spell }) => `The class of ${count(unclassed.length, 'spell')} was not read, such as “${spell.unreadClass}”.`,
      ),
    ...unreadNumberRemarks(unread),
  ];
  if (spells.length) return { kind: 'library', spells, remarks };
  if (listed.some(({ listedAs }) => listedAs)) return { kind: 'sorcery', listed };
  if (nameless + listed.length)
    throw new Unreadable(
      `No spell in this library has a name: the “name” of every row is empty, as in an unfinished translation. Get a copy that shows names in GCS.`,
    );
  throw new Unreadable(
    `This GCS library holds no spells, and no trait with the Sorcery modifier; it may be one of skills, traits or equipment. ${CHOOSE}`,
  );
}

async function readJson(json: unknown, progress: Progress): Promise<FileContent> {
  const kind = jsonKind(json);
  if (!kind || !v.is(outline, json)) throw new Unreadable(`This JSON file is not from GCS. ${CHOOSE}`);
  if (kind !== 'character' && kind !== 'library') throw refusalOf(kind);
  if (Number(json.version) > NEWEST_GCS)
    throw new Unreadable(
      `This file is from a newer GCS (format ${Number(json.version)}) than Inkcast knows. Update Inkcast, or enter it by hand.`,
    );
  checkJsonRows(json);
  if (json.rows) return libraryOf(json.rows, progress);
  const sheet = parsed(sheetSchema, json, 'character sheet');
  if (!sheet.attributes && sheet.IQ === null)
    throw new Unreadable(`This file has no attributes, so it is not a GCS character. ${CHOOSE}`);
  return { kind: 'character', character: characterOf(sheet) };
}

async function readXml(root: XmlElement, progress: Progress): Promise<FileContent> {
  if (root.name !== 'gca5')
    return readJson(root.name === 'character' ? xmlSheetAsJson(root) : xmlLibraryAsJson(root), progress);
  const characters = gca5Characters(root);
  const [character, another] = characters;
  return character && !another ? { kind: 'character', character } : { kind: 'party', characters };
}

/** Tells what a file is by its content, never by its name. */
export async function readFile(bytes: Uint8Array, progress: Progress = () => undefined): Promise<FileContent> {
  const text = textOf(bytes);
  if (!text) throw new Unreadable(`The file is empty. ${CHOOSE}`);
  if (text.startsWith('{')) {
    checkJsonEntries(text);
    return readJson(jsonOf(text), progress);
  }
  const kind = markupKind(text);
  if (kind === 'character' || kind === 'library') {
    checkXmlSize(text);
    return readXml(xmlOf(text), progress);
  }
  if (holdsCode(text)) return { kind: 'code', code: text };
  if (kind) throw refusalOf(kind);
  throw new Unreadable(
    text.startsWith('<')
      ? `This XML file is an export or another program’s file, not a saved character. ${CHOOSE}`
      : `This is not a kind of file that Import reads. ${CHOOSE} Write-ups of spells are pasted in the workshop.`,
  );
}

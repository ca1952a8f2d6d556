import type { Library } from '../../rules/books/prerequisites';
import { fold } from '../../rules/words';
import { bytesOf } from '../documents';
import { refusalOf } from '../file-kinds';
import type { Progress } from '../progress';
import { messageOf, Unreadable } from '../unreadable';
import type { ImportedCharacter } from './imported';
import { type FileContent, readFile } from './read-file';

/** What some files that were chosen together hold. One that is refused does not stop the others. */
export interface ChosenFiles {
  libraries: Library[];
  remarks: string[];
  /** Each file's characters. */
  sheets: ImportedCharacter[][];
  refusals: string[];
  /** A file, chosen alone, that another screen reads. */
  elsewhere?: Extract<FileContent, { kind: 'sorcery' | 'code' }>;
}

export async function readFiles(files: File[], progress: Progress = () => undefined): Promise<ChosenFiles> {
  const chosen: ChosenFiles = { libraries: [], remarks: [], sheets: [], refusals: [] };
  for (const [index, file] of files.entries()) {
    const { name } = file;
    try {
      const content = await readFile(await bytesOf(file), (share) => progress((index + share) / files.length));
      if (content.kind === 'character') chosen.sheets.push([content.character]);
      else if (content.kind === 'party') chosen.sheets.push(content.characters);
      else if (content.kind === 'library') {
        chosen.libraries.push({ id: fold(name), name: name.replace(/\.\w+$/, ''), spells: content.spells });
        chosen.remarks.push(...content.remarks.map((remark) => `${name}: ${remark}`));
      } else if (files.length === 1) chosen.elsewhere = content;
      else if (content.kind === 'code') throw refusalOf('code');
      else throw new Unreadable('This is a library of Sorcery spells. Choose it by itself, to convert them.');
    } catch (error) {
      chosen.refusals.push(`${name}: ${messageOf(error)}`);
    }
  }
  return chosen;
}

import { holdsCode } from '../codes/message';
import { textOf } from '../documents';
import { refusalOf } from '../file-kinds';
import { readFile } from '../import/read-file';
import { Unreadable } from '../unreadable';
import { type PastedSpell, readPastedSpells } from './spell';

/** The spells in a file of write-ups, a GCS trait library or a GCS sheet. */
export async function readSpellFile(bytes: Uint8Array, lexicons: string[] = []): Promise<PastedSpell[]> {
  const text = textOf(bytes);
  if (!/^[{<]/.test(text) && !holdsCode(text)) return readPastedSpells(text, lexicons);
  const content = await readFile(bytes);
  if (content.kind === 'code') throw refusalOf('code');
  const listed =
    content.kind === 'sorcery' ? content.listed : content.kind === 'character' ? content.character.sorcery : [];
  if (!listed.length)
    throw new Unreadable(
      `This is a ${content.kind === 'library' ? 'library of book spells' : 'character'}, with no GCS trait with the Sorcery modifier. Bring it in under More, “Import”.`,
    );
  return listed.map(({ spell }) => spell);
}

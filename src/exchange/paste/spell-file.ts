import { textOf } from '../documents';
import { readFile } from '../import/read-file';
import { Unreadable } from '../unreadable';
import { type PastedSpell, readPastedSpells } from './spell';

/** The spells in a file of write-ups, a GCS trait library or a GCS sheet. */
export async function readSpellFile(bytes: Uint8Array, lexicons: string[] = []): Promise<PastedSpell[]> {
  const text = textOf(bytes);
  if (!/^[{<]/.test(text)) return readPastedSpells(text, lexicons);
  const content = await readFile(bytes);
  const listed =
    content.kind === 'sorcery' ? content.listed : content.kind === 'character' ? content.character.sorcery : [];
  if (!listed.length)
    throw new Unreadable(
      'This file has no GCS trait with the Sorcery modifier. Characters and spell libraries go to Import.',
    );
  return listed.map(({ spell }) => spell);
}

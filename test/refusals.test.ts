import { describe, expect, test } from 'vitest';
import { readBackup } from '../src/exchange/backup/backup';
import { sealed } from '../src/exchange/codes/code';
import { codeTextOf } from '../src/exchange/codes/message';
import { readFile } from '../src/exchange/import/read-file';
import { readSpellFile } from '../src/exchange/paste/spell-file';
import { fixture } from './support/files';

const bytes = (text) => Buffer.from(text, 'latin1');
const json = (value) => Buffer.from(JSON.stringify(value));
const PLACES = {
  Import: readFile,
  Paste: readSpellFile,
  Restore: readBackup,
  Receive: async (file) => codeTextOf(file),
};
const CODE = sealed('{}');
const FOUNDRY = '<?xml version="1.0"?>\n<root release="Foundry" version="GCA5-14"><character><name>Zo\xeb & <b></name>';

describe.each(Object.entries(PLACES))('%s', (place, read) => {
  test.each([
    ['an ill-formed Foundry export', bytes(FOUNDRY), /export for Foundry.*\.gcs/],
    ['a Foundry actor', json({ name: 'Ash', prototypeToken: {}, system: { skills: {} } }), /Foundry actor.*\.gcs/],
    ['a zip', bytes('PK\x03\x04\x14\0\x08\xffash.gcs'), /zip archive.*Unpack/],
    ['a Word file', bytes('PK\x03\x04\x14\0[Content_Types].xml\xffPK\x03\x04word/document.xml'), /Word.*paste/],
    ['an old Word file', bytes('\xd0\xcf\x11\xe0\xa1\xb1'), /Word.*paste/],
    ['RTF', bytes('{\\rtf1\\ansi Haste\\par}'), /RTF.*paste/],
    ['a PDF that is all ASCII', bytes('%PDF-1.4\n1 0 obj'), /a PDF.*paste/],
    ['a JPEG', bytes('\xff\xd8\xff\xe0'), /an image/],
    ['an iPhone’s photo', bytes('\0\0\0\x18ftypheic'), /an image/],
    ['an equipment template', json({ version: 5, equipment: [{ id: 'e1' }] }), /template of equipment.*Apply/],
    ['an XML template', bytes('<?xml version="1.0"?><!-- a > b --><template></template>'), /GCS template/],
    ['a GCA4 file', bytes('[Author]\r\nName=Zo\xeb\r\n[System]\r\nProgram=GCA'), /GCA4.*GCA5/],
    ['Latin-1 text', bytes('Zo\xeb’s spells'), /save it as UTF-8.*paste/],
    ['UTF-16 text', Buffer.from('\ufeffHaste', 'utf16le'), /save it as UTF-8.*paste/],
  ])('names %s', (_, file, message) => expect(read(file)).rejects.toThrow(message));

  test.each(
    [
      ['a backup', json({ app: 'inkcast', format: 2, waiting: [CODE] }), ['Restore'], /Inkcast backup. Restore it/],
      ['a code', bytes(CODE), ['Import', 'Receive'], /Inkcast code.*Receive/],
      ['a GCS sheet', fixture('mage-v2.gcs'), ['Import'], /character.*Import/],
      ['a GCA5 sheet', fixture('mage.gca5'), ['Import'], /character.*Import/],
      ['a library', fixture('lamps.spl'), ['Import'], /library.*Import/],
    ].filter(([, , readers]) => !readers.includes(place)),
  )('says where %s goes', (_, file, __, message) => expect(read(file)).rejects.toThrow(message));
});

test('a code is found in a saved message, whatever the text around it', () => {
  for (const message of [`Gr\xfc\xdfe: ${CODE}`, `{\\rtf1 ${CODE}}`, `<html><p>${CODE}</p>`])
    expect(codeTextOf(bytes(message))).toContain(CODE);
});

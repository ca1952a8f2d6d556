import { Unreadable } from './unreadable';

// What a file is, by its content and never by its name, and what to do with one that is chosen in the wrong place.

export const CHOOSE = 'Choose a character saved by GCS or GCA5, or a GCS spell library.';
const OWN_FILE = 'For a sheet, choose the file that GCS (.gcs) or GCA5 (.gca5) saves the character in.';
const AS_TEXT = 'Copy its text and paste it, or save it as plain text (UTF-8).';
const TEMPLATE = 'Apply it to a character in GCS, save the character, and import that.';

const ADVICE = {
  word: `This is a Word or other word-processor document. ${AS_TEXT}`,
  rtf: `This is formatted text (RTF). ${AS_TEXT}`,
  zip: 'This is a zip archive. Unpack it (on a phone, tap it in Files), and choose the files that were in it.',
  archive: 'This is a compressed archive. Unpack it, and choose the files that were in it.',
  pdf: `This is a PDF, which Inkcast cannot read. If it holds write-ups or a code, copy the text and paste it. ${OWN_FILE}`,
  image: `This is an image. If it shows a QR code, scan it under Receive. ${OWN_FILE}`,
  foundryExport: `This is an export for Foundry, not a saved character. ${OWN_FILE}`,
  foundryActor: `This is a Foundry actor, not a saved character. ${OWN_FILE}`,
  gca4: 'This is a GCA4 file. Open it in GCA5, save it there, and import that.',
  webPage: 'This is a web page, perhaps saved in place of the download. Download the file itself, and choose that.',
  template: `This is a GCS template, not a character. ${TEMPLATE}`,
  equipmentTemplate: `This is a GCS template of equipment, not a character. ${TEMPLATE}`,
  character: 'This is a character from GCS or GCA5. Bring it in under More, “Import”.',
  library: 'This is a GCS library. Bring it in under More, “Import”.',
  backup: 'This is an Inkcast backup. Restore it under More, “Backup and restore”.',
  code: 'This is an Inkcast code. Open it under More, “Receive”.',
};

export type FileKind = keyof typeof ADVICE;

export const refusalOf = (kind: FileKind): Unreadable => new Unreadable(ADVICE[kind]);

const HEAD_BYTES = 4096;

/** How files begin that no part of Inkcast reads. The first that fits counts. */
/* eslint-disable no-control-regex -- These are the formats' own marks. */
const BEGINNINGS: [FileKind, RegExp][] = [
  ['word', /^\xd0\xcf\x11\xe0|^PK\x03\x04.*(word\/(document|_rels)|opendocument\.text)/s],
  ['zip', /^PK(\x03\x04|\x05\x06)/],
  ['archive', /^(\x1f\x8b|Rar!\x1a|7z\xbc\xaf)/],
  ['pdf', /^\s*%PDF-/],
  ['image', /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp(hei|mif|avif)|II\*\0|MM\0\*|BM.{4}\0{4})/s],
  ['image', /^\s*(<[?!][^>]*>\s*)*<svg\b/],
  ['rtf', /^\s*\{\\rtf/],
  ['foundryExport', /^\s*(<[?!][^>]*>\s*)*<\w[^>]*\brelease ?= ?["']Foundry/i],
  ['gca4', /^\[System\]\s*$/m],
];
/* eslint-enable no-control-regex */

/** Told from the bytes, since these files are often neither UTF-8 nor well formed. */
export function foreignKind(bytes: Uint8Array): FileKind | undefined {
  const head = String.fromCharCode(...bytes.subarray(0, HEAD_BYTES)).replace(/^\xef\xbb\xbf/, '');
  return BEGINNINGS.find(([, pattern]) => pattern.test(head))?.[0];
}

export function jsonKind(json: unknown): FileKind | undefined {
  const file: Record<string, unknown> = { ...(json as object) };
  const has = (...keys: string[]): boolean => keys.some((key) => file[key]);
  if (file.app === 'inkcast') return 'backup';
  if (has('prototypeToken') || (has('token') && has('data', 'system'))) return 'foundryActor';
  if (has('rows')) return 'library';
  if (has('profile')) return 'character';
  if (has('traits', 'advantages', 'skills', 'spells')) return 'template';
  if (has('equipment', 'other_equipment')) return 'equipmentTemplate';
  return file.type === 'template' ? 'template' : undefined;
}

/** By its root alone, so that the rest need not be well formed. */
export function markupKind(text: string): FileKind | undefined {
  if (/^<!doctype html/i.test(text)) return 'webPage';
  const root =
    /^(?:(?:<!--(?:(?!-->).)*-->|<(?!!--)[?!][^>]*>)\s*)*<(\w+)/s.exec(text.slice(0, HEAD_BYTES))?.[1]?.toLowerCase() ??
    '';
  if (root === 'html') return 'webPage';
  if (root === 'template') return 'template';
  if (root === 'gca5' || root === 'character') return 'character';
  return root.endsWith('_list') ? 'library' : undefined;
}

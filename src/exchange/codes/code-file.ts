import { DEEPEST_BACKUP, jsonOf, textOf } from '../documents';
import { jsonKind, markupKind, refusalOf } from '../file-kinds';
import { Unreadable } from '../unreadable';
import { holdsCode } from './message';

/** The text of a file that holds a code, such as a saved message. A code is plain ASCII, so the rest need not be UTF-8. */
export function codeTextOf(bytes: Uint8Array): string {
  const loose = new TextDecoder().decode(bytes).trim();
  if (!/^\{\s*"/.test(loose) && holdsCode(loose)) return loose;
  const text = textOf(bytes);
  const kind = text.startsWith('{') ? jsonKind(jsonOf(text, DEEPEST_BACKUP)) : markupKind(text);
  const advice = kind ? refusalOf(kind).message : 'One starts with INKCAST, a number and a colon.';
  throw new Unreadable(`That is not an Inkcast code. ${advice}`);
}

import { parseXml, type XmlElement } from '@rgrove/parse-xml';
import { foreignKind, refusalOf } from './file-kinds';
import { Unreadable } from './unreadable';

const MEGABYTE = 1024 * 1024;
const LARGEST_FILE_MB = 32;
const DEEPEST = 64;
export const DEEPEST_BACKUP = 256;

function checkSize(bytes: number, megabytes: number): void {
  if (bytes > megabytes * MEGABYTE)
    throw new Unreadable(
      `The file is larger than ${megabytes} MB, which is far past any real one. Check that it is the right file.`,
    );
}

export function textOf(bytes: Uint8Array, megabytes = LARGEST_FILE_MB): string {
  checkSize(bytes.length, megabytes);
  const kind = foreignKind(bytes);
  if (kind) throw refusalOf(kind);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes).trim();
  } catch {
    throw new Unreadable(
      'The file is not UTF-8 text. If it is text in another encoding, open it and save it as UTF-8 (in Notepad: Save as, Encoding), or copy its text and paste it. Otherwise choose the file that GCS, GCA5 or Inkcast itself saved.',
    );
  }
}

function checkDepth(depth: number, deepest = DEEPEST): void {
  if (depth > deepest)
    throw new Unreadable(
      `The file is nested more than ${deepest} deep, which no real sheet is. Save it again from the program that made it.`,
    );
}

const damaged = (kind: string): Unreadable =>
  new Unreadable(`The file is cut off or damaged: its ${kind} cannot be read to the end. Save or send it again.`);

/** Where the outermost bracket closes. Depth is counted on the text, so that a file past the limit builds nothing. */
function jsonEnd(text: string, deepest: number): number {
  let [depth, quoted] = [0, false];
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === '"') quoted = !quoted;
    else if (quoted) index += Number(character === '\\');
    else if (character === '{' || character === '[') checkDepth(++depth, deepest);
    else if ((character === '}' || character === ']') && --depth === 0) return index + 1;
  }
  return text.length;
}

/** More JSON after the end means that a bracket was lost. Anything else, such as a mail's signature, is passed over. */
const MORE_JSON = /^\s*[,}\]]|"\s*:/;

export function jsonOf(text: string, deepest = DEEPEST): unknown {
  const end = jsonEnd(text, deepest);
  try {
    return JSON.parse(MORE_JSON.test(text.slice(end)) ? text : text.slice(0, end));
  } catch {
    throw damaged('JSON');
  }
}

/** Without whatever follows the root's closing tag. */
function upToRootEnd(text: string): string {
  const closing = `</${/<([\w:.-]+)/.exec(text)?.[1] ?? ''}>`;
  const at = text.lastIndexOf(closing);
  return at < 0 ? text : text.slice(0, at + closing.length);
}

export function xmlOf(file: string): XmlElement {
  const text = upToRootEnd(file);
  let depth = 0;
  for (const [tag] of text.matchAll(/<[^!?<>][^<>]*>/g))
    checkDepth((depth += tag[1] === '/' ? -1 : Number(!tag.endsWith('/>'))));
  try {
    const { root } = parseXml(text, { ignoreUndefinedEntities: true });
    if (root) return root;
  } catch {
    // Reported below, in the player's terms.
  }
  throw damaged('XML');
}

export const elementsOf = (parent: XmlElement | undefined, name?: string): XmlElement[] =>
  (parent?.children ?? []).filter(
    (child): child is XmlElement =>
      'name' in child && 'children' in child && (name === undefined || child.name === name),
  );

/** The element at the end of a chain of direct children. */
export const childOf = (parent: XmlElement | undefined, ...names: string[]): XmlElement | undefined =>
  names.reduce((element, name) => elementsOf(element, name)[0], parent);

export const textAt = (parent: XmlElement | undefined, ...names: string[]): string =>
  childOf(parent, ...names)?.text.trim() ?? '';

/** A chosen file's bytes. One past the limit is refused unread. */
export async function bytesOf(file: Blob, megabytes = LARGEST_FILE_MB): Promise<Uint8Array> {
  checkSize(file.size, megabytes);
  return new Uint8Array(await file.arrayBuffer());
}

import { plainDashes } from '../../rules/typed';
import { fold } from '../../rules/words';

const LABELS = ['keywords', 'full cost', 'casting roll', 'range', 'duration', 'statistics'] as const;
type Label = (typeof LABELS)[number];

/** One spell's text, cut at its labels. */
export interface WriteUp extends Partial<Record<Label, string>> {
  name: string;
  /** The latest heading above it that names a lexicon. */
  heading: string;
}

const LABEL = /\b(keywords?|full\s+cost|casting\s+roll|range|duration|statistics) ?:/gi;

/** Undoes what chats, terminals, web pages and PDFs do to text: quoting, odd spaces, ligatures, emphasis and split words. */
const tidied = (text: string): string =>
  plainDashes(text.normalize('NFKC'))
    .replace(/\p{Cc}(?<!\s)(?:\[[\d;]*m)?/gu, '')
    .replace(/\r\n?|[\u2028\u2029\f\v]/g, '\n')
    .replace(/^(?:[^\S\n]*(?:>|[|•·-](?= )))+|`/gm, '')
    .replace(/\u00ad\n?|[\u200b\ufeff*_]|^ ?#+/gm, '')
    .replace(/[^\S\n]+/g, ' ')
    .replace(/ ?\n ?/g, '\n')
    .replace(/(\p{Ll})-\n(?=\p{Ll})/gu, '$1');

/** Splits the text before a spell's first label into what came before, a lexicon's heading, and the spell's name. */
function splitLead(text: string, lexicons: string[]): { before: string; heading?: string; name: string } {
  const lines = text.trim().split('\n');
  const last = lines.pop() ?? '';
  // In text that has lost its line ends, the name follows the last full stop.
  const cut = last.lastIndexOf('. ') + 1;
  const above = `${lines.join('\n')}\n${last.slice(0, cut)}`.trim().split('\n');
  const heading = lexicons.find((lexicon) => fold(lexicon) === fold(above.at(-1) ?? ''));
  return { before: above.slice(0, heading ? -1 : undefined).join('\n'), heading, name: last.slice(cut).trim() };
}

export function splitWriteUps(pasted: string, lexicons: string[]): WriteUp[] {
  const [preamble = '', ...parts] = tidied(pasted).split(LABEL);
  const writeUps: WriteUp[] = [];
  let open: Label | undefined;
  for (let index = 0; index < parts.length; index += 2) {
    const label = LABELS.find((each) => each.startsWith(fold(parts[index] ?? ''))) ?? 'keywords';
    const text = parts[index + 1] ?? '';
    let current = writeUps.at(-1);
    const repeated = current?.[label] !== undefined;
    if (
      !current ||
      (label === 'keywords' && (repeated || open === 'statistics')) ||
      (label === 'full cost' && repeated)
    ) {
      const { before, heading, name } = splitLead(current && open ? (current[open] ?? '') : preamble, lexicons);
      if (current && open) current[open] = before;
      current = { name, heading: heading ?? current?.heading ?? '' };
      writeUps.push(current);
    } else if (repeated && open) {
      current[open] += `${parts[index]}:${text}`;
      continue;
    }
    current[label] = text;
    open = label;
  }
  return writeUps;
}

import { For, type JSX } from 'solid-js';
import { Term, TERM_NAMES, type TermId } from '../../ui/shell/term';

export const TERM_IDS = Object.keys(TERM_NAMES) as TermId[];

// The longest first, so that "Symbol Drawing" is not taken for "symbol".
const NAMES = Object.values(TERM_NAMES).sort((a, b) => b.length - a.length);
const MENTION = new RegExp(`\\b((?:${NAMES.join('|')})s?)\\b`, 'i');

const termIn = (words: string): TermId | undefined =>
  TERM_IDS.find((id) =>
    [TERM_NAMES[id], `${TERM_NAMES[id]}s`].some((name) => name.toLowerCase() === words.toLowerCase()),
  );

function runsOf(text: string, except: TermId | undefined): { words: string; term: TermId | undefined }[] {
  const seen = new Set([except]);
  return text.split(MENTION).map((words) => {
    const term = termIn(words);
    const first = !seen.has(term);
    seen.add(term);
    return { words, term: first ? term : undefined };
  });
}

/** A paragraph in which the first mention of each term leads to its definition. */
export const Linked = (props: { text: string; except?: TermId }): JSX.Element => (
  <p>
    <For each={runsOf(props.text, props.except)}>
      {({ words, term }) => <>{term ? <Term of={term}>{words}</Term> : words}</>}
    </For>
  </p>
);

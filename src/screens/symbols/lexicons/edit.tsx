import { createMemo, type JSX, Show, untrack } from 'solid-js';
import { REPERTOIRE } from '../../../content/symbols/repertoire/all';
import { repertoireIn } from '../../../content/symbols/repertoire/entry';
import { randomId } from '../../../device/random';
import { type Difficulty, DIFFICULTY_NAMES } from '../../../rules/skill-points';
import {
  COMMON_NOUNS,
  COMMON_VERBS,
  type Lexicon,
  type MagicSymbol,
  newLexicon,
  newSymbol,
  SHIPPED_LEXICONS,
} from '../../../rules/symbols/lexicon';
import { count, few, sameName, titled } from '../../../rules/words';
import { campaignDraft } from '../../../storage/drafts';
import { campaign, settings } from '../../../storage/store';
import { act, actThen } from '../../../ui/actions/act';
import { previewed } from '../../../ui/actions/preview';
import { SelectField, SwitchField } from '../../../ui/form/choice-fields';
import { createEditing } from '../../../ui/form/editing';
import { Entries } from '../../../ui/form/entries';
import { TextField } from '../../../ui/form/fields';
import { FormPage } from '../../../ui/form/form';
import { bind } from '../../../ui/form/typed-field';
import { Section } from '../../../ui/kit/blocks';
import { Button, type Chip, Chips } from '../../../ui/kit/controls';
import type { ScreenProps } from '../../../ui/shell/addresses';
import { back } from '../../../ui/shell/router';
import { Glyph } from '../../../ui/spells/glyph';
import '../symbols.css';

const BLANK = newLexicon('new', '');

const STANDING_FOR = (part: MagicSymbol['part']): Chip<string>[] => [
  { value: '', label: 'The common word of its name, if any' },
  ...(part === 'verb' ? COMMON_VERBS : COMMON_NOUNS).map((word) => ({ value: word, label: word })),
];

// One character to the eye may be several to a string, as an emoji or an accented letter is.
const isOneCharacter = (text: string): boolean =>
  /^(\P{M}\p{M}*(\p{Emoji_Modifier}|\u200d\P{M}\p{M}*)*|\p{RI}{2})?$/u.test(text);

const DIFFICULTY_CHIPS = DIFFICULTY_NAMES.map((value) => ({ value, label: titled(value) }));

/** The difficulty that all the symbols share, if they do. */
const sharedDifficulty = ([first, ...others]: MagicSymbol[]): Difficulty | undefined =>
  others.every(({ difficulty }) => difficulty === first?.difficulty) ? (first?.difficulty ?? 'hard') : undefined;

/** The spells of the repertoire that a lexicon would no longer offer. */
function repertoireWarnings(before: Lexicon, after: Lexicon): string[] {
  const kept = new Set(repertoireIn(after, REPERTOIRE).map(({ id }) => id));
  const gone = repertoireIn(before, REPERTOIRE).filter(({ id }) => !kept.has(id) && !campaign().spells[id]);
  return gone.length && settings().repertoire
    ? [`This takes away ${count(gone.length, 'spell')} of Inkcast’s own: ${few(gone.map(({ name }) => name))}.`]
    : [];
}

function Symbols(props: { list: MagicSymbol[]; part: MagicSymbol['part']; all: () => MagicSymbol[] }): JSX.Element {
  return (
    <Entries
      list={props.list}
      noun={props.part}
      make={() => newSymbol(randomId(), '', props.part, sharedDifficulty(props.all()))}
      below={(symbol) => (
        <div class="columns">
          <SelectField label="Stands for" options={STANDING_FOR(props.part)} {...bind(symbol, 'standsFor')} />
          <SelectField label="Difficulty" options={DIFFICULTY_CHIPS} {...bind(symbol, 'difficulty')} />
        </div>
      )}
    >
      {(symbol) => (
        <>
          <TextField
            label="Symbol"
            required
            {...bind(symbol, 'name')}
            check={(name) =>
              props.all().some((other) => other !== symbol && sameName(other.name, name))
                ? 'The lexicon already has this symbol.'
                : undefined
            }
          />
          <TextField
            label="Glyph"
            placeholder="Drawn"
            {...bind(symbol, 'glyph')}
            check={(glyph) => (isOneCharacter(glyph) ? undefined : 'One character.')}
          />
          <span class="symbol-mark">
            <Glyph symbol={symbol} />
          </span>
        </>
      )}
    </Entries>
  );
}

export default function EditLexicon(props: ScreenProps): JSX.Element {
  const [source, copying] = untrack(
    () => [campaign().lexicons[props.args[0] ?? ''], props.args[1] === 'copy'] as const,
  );
  const existing = copying ? undefined : source;
  const id = existing?.id ?? randomId();
  const editing = createEditing(
    campaignDraft(
      'lexicon-form',
      untrack(() => props.args.join('/')),
    ),
    () => {
      const { symbols, ...about } = campaign().lexicons[id] ?? source ?? BLANK;
      return {
        about: { ...about, name: copying ? `${about.name} (copy)` : about.name },
        verbs: symbols.filter(({ part }) => part === 'verb'),
        nouns: symbols.filter(({ part }) => part === 'noun'),
      };
    },
  );
  const form = editing.value;
  const all = (): MagicSymbol[] => [...form.verbs, ...form.nouns];
  const lexiconOf = ({ about, verbs, nouns }: typeof form): Lexicon => ({
    ...about,
    id,
    symbols: [...verbs, ...nouns].map((symbol) => (copying ? { ...symbol, id: randomId() } : symbol)),
  });
  const save = (value: typeof form): Promise<unknown> => act({ type: 'saveLexicon', lexicon: lexiconOf(value) });
  const warnings = createMemo(() => {
    const lexicon = lexiconOf(editing.result());
    return existing
      ? [...previewed({ type: 'saveLexicon', lexicon }).words(), ...repertoireWarnings(existing, lexicon)]
      : [];
  });
  const taken = (name: string): boolean =>
    Object.values(campaign().lexicons).some((other) => other.id !== id && sameName(other.name, name));
  return (
    <FormPage
      title={existing ? `Edit ${existing.name}` : 'New lexicon'}
      editing={editing}
      warnings={warnings()}
      onSave={save}
      onDone={() => back(copying ? 2 : 1)}
    >
      <TextField
        label="Name"
        required
        check={(name) => (taken(name) ? 'Another lexicon has this name.' : undefined)}
        {...bind(form.about, 'name')}
      />
      <TextField label="Traditional materials" placeholder="Optional" {...bind(form.about, 'materials')} />
      <SwitchField
        label="Partial"
        hint="Some of its symbols are still to be entered."
        {...bind(form.about, 'partial')}
      />
      <Show when={all().length}>
        <Chips<Difficulty | undefined>
          label="Make every symbol"
          chips={DIFFICULTY_CHIPS}
          value={sharedDifficulty(all())}
          onChange={(difficulty = 'hard') => all().forEach((symbol) => (symbol.difficulty = difficulty))}
        />
      </Show>
      <small>A symbol opens the spells of the common word that it stands for.</small>
      <Section title="Verbs">
        <Symbols list={form.verbs} part="verb" all={all} />
      </Section>
      <Section title="Nouns">
        <Symbols list={form.nouns} part="noun" all={all} />
      </Section>
      <Show when={existing}>
        <Button kind="quiet" onClick={() => actThen({ type: 'deleteLexicon', id }, () => back(2))}>
          {SHIPPED_LEXICONS.some((each) => each.id === id) ? 'Hide' : 'Delete'} this lexicon
        </Button>
        <small>{previewed({ type: 'deleteLexicon', id }).words().join(' ')}</small>
      </Show>
    </FormPage>
  );
}

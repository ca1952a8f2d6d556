import { createSignal, type JSX, Show, untrack } from 'solid-js';
import { randomId } from '../../../device/random';
import {
  acceptReviews,
  costsDiffer,
  fittingLexicons,
  NEW_LEXICON,
  type Review,
  reviewOf,
} from '../../../exchange/pasted-review';
import { readPastedSpells } from '../../../exchange/pasted-spell';
import { messageOf } from '../../../exchange/unreadable';
import { describeEffects } from '../../../rules/effects/table';
import type { Lexicon } from '../../../rules/symbols/lexicon';
import { traitAt } from '../../../rules/symbols/points';
import { byName, count, sameName } from '../../../rules/words';
import { campaignDraft } from '../../../storage/drafts';
import { campaign } from '../../../storage/store';
import { act } from '../../../ui/act';
import { Facts, Notes, Refusal } from '../../../ui/blocks';
import { Button, type Chip, Chips, chipsOf } from '../../../ui/controls';
import { createEditing } from '../../../ui/form/editing';
import { Entries } from '../../../ui/form/entries';
import { ListField, OptionalNumber, TextField } from '../../../ui/form/fields';
import { FormPage, FormRule } from '../../../ui/form/form';
import { bind } from '../../../ui/form/typed-field';
import { back } from '../../../ui/router';

const lexicons = (): Lexicon[] => Object.values(campaign().lexicons).sort(byName);

function Reviewing(props: { review: Review }): JSX.Element {
  const review = untrack(() => props.review);
  const fitting = (): Lexicon[] => fittingLexicons(review, lexicons());
  const choices = (): Chip<string>[] =>
    (fitting().length ? fitting() : [...lexicons(), { id: NEW_LEXICON, name: 'A new lexicon' }]).map(
      ({ id, name }) => ({ value: id, label: name }),
    );
  const question = (): string =>
    fitting().length > 1
      ? 'Several lexicons fit. Which is it?'
      : fitting().length
        ? 'Lexicon'
        : 'No lexicon has all its symbols. Add them to';
  const [unclear, costless] = [review.symbols.length < 2 || !fitting().length, !review.printed && !review.build];
  const twin = (): string[] =>
    Object.values(campaign().spells).some(({ name }) => sameName(name, review.name))
      ? ['The campaign already has a spell of this name; this one goes beside it.']
      : [];
  return (
    <>
      <Facts
        facts={{
          Symbols: !unclear && review.symbols.join(' '),
          'Full cost':
            review.printed &&
            `${review.printed.first}${review.printed.perLevel === null ? '' : `, +${review.printed.perLevel} a level`}`,
          'Worked out': review.build && traitAt(review.build, 1, 'parchment').cost,
          Does: describeEffects(review.effects, 1),
          Trigger: review.trigger,
        }}
      />
      <Notes kind="warning" notes={[...review.remarks, ...twin()]} />
      <Show when={unclear}>
        <ListField label="Symbols" placeholder="Create, Fire" {...bind(review, 'symbols')} />
      </Show>
      <FormRule error={review.symbols.length < 2 ? 'A spell needs at least two symbols.' : undefined} />
      <Show when={costless}>
        <OptionalNumber
          label="Full cost"
          required
          min={1}
          max={100_000}
          value={review.printed?.first ?? null}
          onChange={(first) => (review.printed = { first: first ?? 1, perLevel: null })}
        />
      </Show>
      <Show when={costsDiffer(review)}>
        <Chips
          label="Cost to use"
          chips={[
            { value: true, label: 'As printed' },
            { value: false, label: 'As worked out' },
          ]}
          {...bind(review, 'usePrinted')}
        />
      </Show>
      <Chips<Review['kind']>
        label="Kind"
        chips={chipsOf({ parchment: 'Parchment', rune: 'Rune' })}
        {...bind(review, 'kind')}
      />
      <FormRule
        error={review.kind ? undefined : 'The text does not say whether it is a parchment or a rune. Choose one.'}
      />
      <Chips label={question()} chips={choices()} {...bind(review, 'lexiconId')} />
      <FormRule error={choices().some(({ value }) => value === review.lexiconId) ? undefined : 'Choose its lexicon.'} />
    </>
  );
}

export default function Paste(): JSX.Element {
  const editing = createEditing(campaignDraft('paste-form'), () => ({ text: '', reviews: [] }));
  const form = editing.value;
  const [fault, setFault] = createSignal('');
  const read = (): void => {
    try {
      form.reviews = readPastedSpells(
        form.text,
        lexicons().map(({ name }) => name),
      ).map((spell) => reviewOf(spell, lexicons()));
      setFault('');
    } catch (error) {
      setFault(messageOf(error));
    }
  };
  const save = async ({ reviews }: typeof form): Promise<unknown> =>
    reviews.length ? act({ type: 'saveSpells', ...acceptReviews(reviews, campaign().lexicons, randomId) }) : read();
  return (
    <FormPage
      title="Paste spells"
      editing={editing}
      saveLabel={form.reviews.length ? `Add ${count(form.reviews.length, 'spell')}` : 'Read it'}
      onSave={save}
      onDone={back}
    >
      <Show
        when={form.reviews.length}
        fallback={
          <>
            <TextField
              label="Write-ups"
              hint="One or several, each from its name down: Keywords, Full Cost, Casting Roll, Range, Duration, Statistics."
              multiline
              longest={Infinity}
              {...bind(form, 'text')}
            />
            <Refusal reason={fault()} />
          </>
        }
      >
        <small>Check each spell. Once added, everything in it can be changed in the workshop.</small>
        <Entries list={form.reviews} noun="spell" below={(review) => <Reviewing review={review} />}>
          {(review) => <TextField label="Name" required {...bind(review, 'name')} />}
        </Entries>
        <Button kind="quiet" onClick={() => (form.reviews = [])}>
          Back to the text
        </Button>
      </Show>
    </FormPage>
  );
}

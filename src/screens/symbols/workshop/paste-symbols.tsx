import { For, type JSX, Show, untrack } from 'solid-js';
import { fittingLexicons, NEW_LEXICON, PASTED_LEXICON, type Review } from '../../../exchange/paste/review';
import type { Lexicon } from '../../../rules/symbols/lexicon';
import { byName, type Named, sameName } from '../../../rules/words';
import { campaign } from '../../../storage/store';
import { SelectField } from '../../../ui/form/choice-fields';
import { ListField } from '../../../ui/form/fields';
import { FormRule } from '../../../ui/form/form';
import { bind } from '../../../ui/form/typed-field';
import { Facts } from '../../../ui/kit/blocks';
import { type Chip, Chips } from '../../../ui/kit/controls';
import { Glyph } from '../../../ui/spells/glyph';
import '../symbols.css';

export const lexicons = (): Lexicon[] => Object.values(campaign().lexicons).sort(byName);

const chipsFor = (named: Named[]): Chip<string>[] => named.map(({ id, name }) => ({ value: id, label: name }));

function Tapped(props: { review: Review }): JSX.Element {
  const review = untrack(() => props.review);
  const toggle = (name: string): void => {
    const { symbols } = review;
    review.symbols = symbols.includes(name) ? symbols.filter((each) => each !== name) : [...symbols, name];
  };
  return (
    <>
      <SelectField
        label="Lexicon"
        options={[...(review.lexiconId ? [] : [{ value: '', label: 'Choose one' }]), ...chipsFor(lexicons())]}
        value={review.lexiconId}
        onChange={(lexiconId) => Object.assign(review, { lexiconId, symbols: [] })}
      />
      <div class="symbol-grid" role="group" aria-label="Its symbols">
        <For each={campaign().lexicons[review.lexiconId]?.symbols}>
          {(symbol) => (
            <label class="chip">
              <input
                type="checkbox"
                checked={review.symbols.includes(symbol.name)}
                onChange={() => toggle(symbol.name)}
              />
              <Glyph symbol={symbol} />
              <bdi>{symbol.name}</bdi>
            </label>
          )}
        </For>
      </div>
      <Facts facts={{ Symbols: review.symbols.join(' ') || 'Tap two or more' }} />
    </>
  );
}

function Written(props: { review: Review }): JSX.Element {
  const review = untrack(() => props.review);
  const fitting = (): Lexicon[] => fittingLexicons(review, lexicons());
  const fresh = (): Named[] =>
    lexicons().some(({ name }) => sameName(name, PASTED_LEXICON)) ? [] : [{ id: NEW_LEXICON, name: 'A new lexicon' }];
  const choices = (): Chip<string>[] => chipsFor(fitting().length ? fitting() : [...lexicons(), ...fresh()]);
  const question = (): string =>
    fitting().length > 1
      ? 'Several lexicons fit. Which is it?'
      : fitting().length
        ? 'Lexicon'
        : 'No lexicon has all its symbols. Add them to';
  const unclear = review.symbols.length < 2 || !untrack(fitting).length;
  return (
    <>
      <Show when={unclear} fallback={<Facts facts={{ Symbols: review.symbols.join(' ') }} />}>
        <ListField label="Symbols" placeholder="Create, Fire" {...bind(review, 'symbols')} />
      </Show>
      <Chips label={question()} chips={choices()} {...bind(review, 'lexiconId')} />
      <FormRule error={choices().some(({ value }) => value === review.lexiconId) ? undefined : 'Choose its lexicon.'} />
    </>
  );
}

/** Symbols that the text names only need their lexicon. Otherwise they are picked. */
export function PastedSymbols(props: { review: Review }): JSX.Element {
  const review = untrack(() => props.review);
  const picked = !review.symbols.length || (review.sorcery && Boolean(review.lexiconId));
  return (
    <>
      <Show when={picked} fallback={<Written review={review} />}>
        <Tapped review={review} />
      </Show>
      <FormRule error={review.symbols.length < 2 ? 'A spell needs at least two symbols.' : undefined} />
    </>
  );
}

import { For, type JSX, Show, untrack } from 'solid-js';
import { costMismatch, formFrom, namesakeOf, oldCost, type Review } from '../../../exchange/paste/review';
import { describeEffects } from '../../../rules/effects/table';
import { empowermentNeeded, packageOf, PIECE_KINDS, type PieceKind } from '../../../rules/symbols/points';
import { fullCost, isLevelled, statisticsLine, type SymbolSpell } from '../../../rules/symbols/spell';
import { signed } from '../../../rules/working';
import { campaign } from '../../../storage/store';
import { OptionalNumber, TextField } from '../../../ui/form/fields';
import { FormRule } from '../../../ui/form/form';
import { bind } from '../../../ui/form/typed-field';
import { Facts, Notes } from '../../../ui/kit/blocks';
import { Chips } from '../../../ui/kit/controls';
import { PastedSymbols } from './paste-symbols';

const priced = (review: Review, kind: PieceKind): Parameters<typeof fullCost>[0] => ({
  kind,
  form: formFrom(review),
  accessibility: null,
  modifiers: [],
});

/** What the price cannot be worked out without. */
function Questions(props: { review: Review }): JSX.Element {
  const review = untrack(() => props.review);
  const needsPrice = review.sorcery || !review.printed;
  return (
    <>
      <For each={review.traits.filter((_, index) => review.asked.includes(index))}>
        {(build) => (
          <OptionalNumber
            label={`Base cost of ${build.trait || 'its trait'}`}
            hint={`Inkcast does not know it. Give its points before modifiers${build.levelling === 'base' ? ', for one level' : ''}${needsPrice ? '' : ', or leave it empty to keep the printed cost'}.`}
            required={needsPrice}
            fractional
            min={0.1}
            max={10_000}
            value={build.base || null}
            onChange={(base) => (build.base = base ?? 0)}
          />
        )}
      </For>
      <Show when={needsPrice && !review.traits.length}>
        <OptionalNumber
          label="Full cost"
          hint="As a parchment or rune. There are no statistics to work it out from."
          required
          min={1}
          max={100_000}
          value={review.ownCost?.first ?? null}
          onChange={(first) => (review.ownCost = { perLevel: null, ...review.ownCost, first: first ?? 1 })}
        />
        <OptionalNumber
          label="Each further level"
          hint="Empty: it has no levels."
          fractional
          min={0}
          max={100_000}
          value={review.ownCost?.perLevel ?? null}
          onChange={(perLevel) => (review.ownCost = { first: 0, ...review.ownCost, perLevel })}
        />
      </Show>
      <Show when={!review.sorcery && costMismatch(review)}>
        <Chips
          label="Cost to use"
          chips={[
            { value: true, label: 'As printed' },
            { value: false, label: 'As worked out' },
          ]}
          {...bind(review, 'usePrinted')}
        />
      </Show>
    </>
  );
}

function Prices(props: { review: Review }): JSX.Element {
  const review = untrack(() => props.review);
  const spell = (): ReturnType<typeof priced> => priced(review, review.kind ?? 'parchment');
  const cost = (): number | null => (review.kind && fullCost(spell(), 1)) || null;
  const difference = (): string | null => {
    const [before, after] = [oldCost(review), cost()];
    return before && after && (review.sorcery || before !== after) ? signed(after - before) : null;
  };
  return (
    <div class="stack" role="group" aria-label="Price" aria-live="polite">
      <Facts
        facts={{
          'Old price': (review.sorcery || difference()) && oldCost(review),
          [review.sorcery ? 'New price' : 'Full cost']: cost(),
          Difference: difference(),
          'At level 2': cost() && isLevelled(spell()) && fullCost(spell(), 2),
          Empowerment: cost() && empowermentNeeded(fullCost(spell(), 1)),
        }}
      />
      <Show when={cost()}>
        <small>{statisticsLine(spell(), 1)}</small>
      </Show>
    </div>
  );
}

export function Reviewing(props: { review: Review }): JSX.Element {
  const review = untrack(() => props.review);
  const twin = (): SymbolSpell | undefined =>
    campaign().spells[review.replacesId] ?? namesakeOf(review, Object.values(campaign().spells));
  const mismatch = (): string[] => [costMismatch(review) ?? []].flat();
  return (
    <>
      <Facts facts={{ Does: describeEffects(review.effects, 1) }} />
      <Notes kind="warning" notes={[...review.remarks, ...mismatch()]} />
      <Questions review={review} />
      <Chips<Review['kind']>
        label="Kind"
        chips={PIECE_KINDS.map((kind) => {
          const cost = fullCost(priced(review, kind), 1);
          return { value: kind, label: packageOf(kind).name, detail: cost ? `${cost} points` : '' };
        })}
        {...bind(review, 'kind')}
      />
      <FormRule error={review.kind ? undefined : 'Choose whether it is a parchment or a rune.'} />
      <Show when={review.kind === 'rune'}>
        <TextField label="Trigger: when…" placeholder="someone opens the door" {...bind(review, 'trigger')} />
      </Show>
      <Prices review={review} />
      <PastedSymbols review={review} />
      <Show when={twin()}>
        {(old) => (
          <Chips
            label={`The campaign already has ${old().name}`}
            chips={[
              { value: old().id, label: 'Replace it' },
              { value: '', label: 'Keep both' },
            ]}
            {...bind(review, 'replacesId')}
          />
        )}
      </Show>
    </>
  );
}

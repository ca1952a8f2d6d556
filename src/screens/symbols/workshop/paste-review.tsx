import { createMemo, For, type JSX, Show, untrack } from 'solid-js';
import { levelLabel, levelOptions } from '../../../exchange/paste/levels';
import {
  answerLevels,
  costMismatch,
  kindFault,
  modifiersBeyond,
  namesakeOf,
  notesBeyond,
  oldCost,
  pricedFrom,
  type Review,
} from '../../../exchange/paste/review';
import { formOf } from '../../../rules/symbols/forms/table';
import { empowermentNeeded, type Levelling, packageOf, PIECE_KINDS } from '../../../rules/symbols/points';
import { priceWarnings } from '../../../rules/symbols/price-checks';
import {
  describeSpell,
  fullCost,
  isLevelled,
  type Priced,
  statisticsLine,
  type SymbolSpell,
} from '../../../rules/symbols/spell';
import { listed } from '../../../rules/words';
import { signed } from '../../../rules/working';
import { campaign, settings } from '../../../storage/store';
import { OptionalNumber, TextField } from '../../../ui/form/fields';
import { FormRule } from '../../../ui/form/form';
import { bind } from '../../../ui/form/typed-field';
import { Facts, Notes } from '../../../ui/kit/blocks';
import { Chips } from '../../../ui/kit/controls';
import { PastedSymbols } from './paste-symbols';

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
      <Show when={review.levels !== 'read' && review.traits[0]}>
        {(main) => (
          <>
            <Chips<Levelling | null>
              label="What does a further level buy?"
              chips={[...levelOptions(main()), 'none' as const].map((value) => ({
                value,
                label: levelLabel(main(), value),
              }))}
              value={
                review.levels === 'asked'
                  ? null
                  : (review.traits.find(({ levelling }) => levelling !== 'none')?.levelling ?? 'none')
              }
              onChange={(levelling) => answerLevels(review, levelling ?? 'none')}
            />
            <FormRule error={review.levels === 'asked' ? 'Choose what a further level buys.' : undefined} />
          </>
        )}
      </Show>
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

function Prices(props: { review: Review; spell: Priced }): JSX.Element {
  const review = untrack(() => props.review);
  const spell = (): Priced => props.spell;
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
          'Price at level 2': cost() && isLevelled(spell()) && fullCost(spell(), 2),
          Empowerment: cost() && empowermentNeeded(fullCost(spell(), 1)),
        }}
      />
      <Show when={cost()}>
        <small>{statisticsLine(spell(), 1)}</small>
      </Show>
    </div>
  );
}

/** What replacing a spell keeps of the player's own work on it, and what it does not. */
function Replacing(props: { review: Review; old: SymbolSpell }): JSX.Element {
  const kept = (): string => notesBeyond(props.old, props.review).join(' ');
  const lost = (): string[] => modifiersBeyond(props.old, props.review);
  return (
    <>
      <Facts facts={{ 'It is now': statisticsLine(props.old, 1), 'Kept from its notes': kept() }} />
      <Notes kind="warning" notes={lost().length ? [`Replacing it drops ${listed(lost())}.`] : []} />
    </>
  );
}

export function Reviewing(props: { review: Review }): JSX.Element {
  const review = untrack(() => props.review);
  const twin = (): SymbolSpell | undefined =>
    campaign().spells[review.replacesId] ?? namesakeOf(review, Object.values(campaign().spells));
  const spell = createMemo(() => pricedFrom(review));
  const does = (level: number): string => describeSpell({ ...spell(), level }, settings());
  const formName = ({ form }: Priced): string => (form.form === 'other' ? 'Other' : formOf(form).label);
  const warnings = (): string[] => [
    ...review.remarks,
    ...(review.levels === 'asked'
      ? []
      : [costMismatch(review) ?? [], fullCost(spell(), 1) ? priceWarnings(spell()) : []].flat()),
  ];
  return (
    <>
      <Facts
        facts={{
          Form: formName(spell()),
          Does: does(1),
          'At level 2': review.levels !== 'asked' && isLevelled(spell()) && does(2),
        }}
      />
      <Notes kind="warning" notes={warnings()} />
      <Questions review={review} />
      <Chips<Review['kind']>
        label="Kind"
        chips={PIECE_KINDS.map((kind) => {
          const cost = fullCost(pricedFrom(review, kind), 1);
          return { value: kind, label: packageOf(kind).name, detail: cost ? `${cost} points` : '' };
        })}
        {...bind(review, 'kind')}
      />
      <FormRule error={kindFault(review)} />
      <Show when={review.kind === 'rune'}>
        <TextField label="Trigger: when…" placeholder="someone opens the door" required {...bind(review, 'trigger')} />
      </Show>
      <Prices review={review} spell={spell()} />
      <PastedSymbols review={review} />
      <Show when={twin()}>
        {(old) => (
          <>
            <Chips
              label={`The campaign already has ${old().name}`}
              chips={[
                { value: old().id, label: 'Replace it' },
                { value: '', label: 'Keep both' },
              ]}
              {...bind(review, 'replacesId')}
            />
            <Show when={review.replacesId}>
              <Replacing review={review} old={old()} />
            </Show>
          </>
        )}
      </Show>
    </>
  );
}

import { type JSX, lazy, Show, Suspense } from 'solid-js';
import { needsRange } from '../../../play/books/casting';
import { asPlayed } from '../../../play/books/custom-effects';
import { effectsAt } from '../../../play/books/effects';
import { type Figures, figuresOf } from '../../../play/books/figures';
import { memoryFigures, stillToSay } from '../../../play/books/memory';
import { growthStep, roomToGrow } from '../../../play/books/missile';
import { recommended } from '../../../play/forecasts/ritual-energy';
import type { CastingChoices } from '../../../play/model/books';
import type { Choices } from '../../../play/model/task';
import type { TaskState } from '../../../play/tasks/state';
import type { Libram } from '../../../rules/books/libram';
import { isUnchosen, isUnlisted } from '../../../rules/books/path';
import { type BookSpell, hasOwnEffect, isOfClass } from '../../../rules/books/spell';
import { levelAt } from '../../../rules/books/timing';
import { readRanges } from '../../../rules/books/weapon';
import { describeOutcome } from '../../../rules/effects/table';
import type { MemorisedSpell } from '../../../rules/sheet';
import { count } from '../../../rules/words';
import { campaign, caster, ledger, scene } from '../../../storage/store';
import { act, actQuietly } from '../../../ui/actions/act';
import { bindingOf } from '../../../ui/books/book';
import { rangeText } from '../../../ui/books/spell-text';
import { plain } from '../../../ui/form/editing';
import { Button, Stepper, Tick } from '../../../ui/kit/controls';
import { Stats } from '../../../ui/kit/stats';
import { go } from '../../../ui/shell/router';
import { secondsText } from '../../../ui/table/figures';
import type { OptionsProps } from '../../../ui/wizard/options';
import { ChangeCustomEffect } from '../custom-effect';
import { PowerChips } from '../power-chips';
import { Adviser } from './adviser';
import { type AmountProps, Amounts, ExactAmount, HowLong } from './amounts';
import { FirstCasting } from './first-casting';
import { offeredAmounts } from './offer';
import { SecretRoll, Seeking, SubjectDetailFields } from './subject-details';

/** What the spell does at this amount. Its upkeep is asked about when it falls due. */
function doesText(held: BookSpell, figures: Figures): string {
  const spell = asPlayed(campaign(), held);
  const effects = effectsAt(spell, { ...figures, maintenance: null });
  return describeOutcome(effects, levelAt(spell, figures.amount)) || spell.classes.join(', ');
}

const amountProps = ({
  target,
  state,
  choices,
}: OptionsProps<'ritual'> | OptionsProps<'memory'>): Omit<AmountProps, 'choose'> => ({
  spell: asPlayed(campaign(), target.spell),
  terms: state.attempt,
  choices,
});

/** How far off the subject is, for a spell whose own roll suffers by it. */
const Range = (props: AmountProps): JSX.Element => (
  <>
    <Show when={isOfClass(props.spell, 'Information')}>
      <Seeking {...props} />
    </Show>
    <Show when={needsRange(scene(), props.spell, props.choices)}>
      <Stepper
        label="Yards away, −1 each"
        value={props.choices.yards}
        min={0}
        max={1000}
        onChange={(yards) => props.choose({ yards })}
      />
    </Show>
  </>
);

const MoreCasting = (props: AmountProps & { spellsOn: number | undefined }): JSX.Element => (
  <>
    <Show when={offeredAmounts(props.terms, props.spell, props.choices).length > 1}>
      <ExactAmount {...props} />
    </Show>
    <HowLong {...props} />
    <SubjectDetailFields {...props} />
    <SecretRoll {...props} />
    <Stepper
      label="Penalty for spells on"
      value={props.spellsOn ?? 0}
      min={0}
      max={30}
      onChange={(spellsOn) => props.choose({ spellsOn })}
    />
    <PowerChips spell={props.spell} sheet={props.terms.sheet} />
    <small dir="auto">
      {!readRanges(props.spell.range) && `${rangeText(props.spell.range)}. `}
      {props.spell.unreadClass && `Its class, “${props.spell.unreadClass}”, was not read.`}
    </small>
  </>
);

export const RitualSpell = (props: OptionsProps<'ritual'>): JSX.Element => (
  <div class="piece book described" data-binding={bindingOf(props.target)}>
    <p class="grow" dir="auto">
      {doesText(props.target.spell, figuresOf(props.state.attempt, props.target.spell, props.choices))}
      <Show when={props.target.materials}>{(materials) => <small>Needs {materials()}</small>}</Show>
    </p>
    <Stats
      of={[
        ['Cost', props.state.cost],
        ['Ritual', secondsText(props.state.seconds)],
      ]}
    />
  </div>
);

/** The extra energy that suited one cost does not suit another, so a new cost is advised afresh. */
function chooseForRitual(props: OptionsProps<'ritual'>, changed: Partial<CastingChoices>): void {
  const { attempt, cost } = props.stateWith(changed);
  const stateWith = (more: Partial<Choices<'ritual'>>): TaskState<'ritual'> => props.stateWith({ ...changed, ...more });
  props.choose(cost === props.state.cost ? changed : { ...changed, ...recommended(attempt, stateWith) });
}

export const RitualOptions = (props: OptionsProps<'ritual'>): JSX.Element => (
  <>
    <Range {...amountProps(props)} choose={props.choose} />
    <Amounts {...amountProps(props)} choose={(changed) => chooseForRitual(props, changed)} />
    <Adviser {...props} />
    <Show when={!props.state.attempt.begun}>
      <FirstCasting
        spell={props.target.spell}
        asks={
          !props.target.spell.duration &&
          !isOfClass(props.target.spell, 'Missile') &&
          !caster().answers.some(({ about }) => about === props.target.id)
        }
        save={(spell) =>
          actQuietly({ type: 'saveLibram', casterId: caster().id, libram: { ...plain(props.target), spell } })
        }
      />
    </Show>
  </>
);

export const MoreRitual = (props: OptionsProps<'ritual'>): JSX.Element => (
  <>
    <small>The book must be propped open, or held by an assistant.</small>
    <Show when={props.target.materials}>
      <Tick
        label="I have the materials"
        hint={props.target.materials}
        checked={props.choices.hasMaterials}
        onChange={(hasMaterials) => props.choose({ hasMaterials })}
      />
    </Show>
    <MoreCasting
      {...amountProps(props)}
      spellsOn={props.state.spellsOn}
      choose={(changed) => chooseForRitual(props, changed)}
    />
  </>
);

export const MemorySpell = (props: OptionsProps<'memory'>): JSX.Element => (
  <>
    <Show when={!props.state.attempt.begun}>
      <FirstCasting
        spell={props.target.spell}
        asks={stillToSay(props.state.attempt).length > 0}
        save={(spell) =>
          actQuietly({ type: 'saveMemorised', casterId: caster().id, known: { ...plain(props.target), spell } })
        }
      />
    </Show>
    <Show when={!stillToSay(props.state.attempt).length}>
      <div class="piece card described">
        <p class="grow" dir="auto">
          {doesText(props.target.spell, memoryFigures(props.state.attempt))}
        </p>
        <Stats
          of={[
            ['Cost', props.state.cost],
            ['Takes', secondsText(props.state.seconds)],
          ]}
        />
      </div>
    </Show>
  </>
);

export const MemoryOptions = (props: OptionsProps<'memory'>): JSX.Element => (
  <Show when={!stillToSay(props.state.attempt).length}>
    <Range {...amountProps(props)} choose={props.choose} />
    <Amounts {...amountProps(props)} choose={props.choose} />
  </Show>
);

export const MoreMemory = (props: OptionsProps<'memory'>): JSX.Element => (
  <MoreCasting {...amountProps(props)} spellsOn={props.state.spellsOn} choose={props.choose} />
);

/** A library knows a spell's figures, but not what it does. The answer also applies to the casting that has just ended. */
export function SayWhatItDoes(props: { targetId: string }): JSX.Element {
  const spell = (): BookSpell | undefined =>
    (campaign().librams[props.targetId] ?? caster().sheet.spells.find(({ id }) => id === props.targetId))?.spell;
  const hasWorked = (): boolean => Boolean(ledger().last?.headline) && !caster().books.missile;
  return (
    <Show when={hasWorked() && spell()}>
      {(cast) => <ChangeCustomEffect spell={cast()} always={!hasOwnEffect(cast()) && !cast().id} afterCasting />}
    </Show>
  );
}

export const EditTheSpell = (props: { target: MemorisedSpell }): JSX.Element => (
  <>
    <ChangeCustomEffect spell={props.target.spell} />
    <Button kind="quiet" icon="quill" onClick={() => go('edit-known', props.target.id)}>
      Edit the spell, or add a note
    </Button>
  </>
);

export const GrowOptions = (props: OptionsProps<'grow'>): JSX.Element => (
  <>
    <Show when={props.state.attempt.caster.books.missile}>
      {(missile) => (
        <p>
          In hand with {count(missile().points, 'point')}, of at most {missile().limit}. It will have{' '}
          <b>{missile().points + props.choices.points}</b>.
        </p>
      )}
    </Show>
    <Stepper
      label="Points to add"
      value={props.choices.points}
      by={growthStep(scene())}
      min={1}
      max={Math.max(1, roomToGrow(props.state.attempt))}
      onChange={(points) => props.choose({ points })}
    />
  </>
);

const ToldPath = lazy(async () => ({ default: (await import('../paths')).ToldPath<Libram> }));

export const AboutTheBook = (props: { target: Libram }): JSX.Element => (
  <>
    <Show when={isUnchosen(props.target.path) || isUnlisted(props.target.path)}>
      <Suspense>
        <ToldPath
          libram={props.target}
          onChange={(libram) => act({ type: 'saveLibram', casterId: caster().id, libram })}
        />
      </Suspense>
    </Show>
    <ChangeCustomEffect spell={props.target.spell} />
    <Button kind="quiet" icon="book" onClick={() => go('spell', props.target.id)}>
      About this book
    </Button>
  </>
);

import { type JSX, lazy, Show, Suspense } from 'solid-js';
import { needsRange } from '../../../play/books/casting';
import { subjectsTakenBy } from '../../../play/books/effects';
import { figuresOf } from '../../../play/books/figures';
import { memoryFigures, stillToSay } from '../../../play/books/memory';
import { growthStep, roomToGrow } from '../../../play/books/missile';
import type { CastingChoices } from '../../../play/model/books';
import type { Libram } from '../../../rules/books/libram';
import { isUnchosen, isUnlisted } from '../../../rules/books/path';
import { aboutSpell, type BookSpell, isOfClass } from '../../../rules/books/spell';
import type { MemorisedSpell } from '../../../rules/sheet';
import { count } from '../../../rules/words';
import { caster, scene } from '../../../storage/store';
import { act } from '../../../ui/actions/act';
import { Button, Stepper } from '../../../ui/kit/controls';
import { go } from '../../../ui/shell/router';
import { Subjects } from '../../../ui/wizard/choices';
import type { OptionsProps } from '../../../ui/wizard/options';
import { ChangeCustomEffect } from '../custom-effect';
import { PowerChips } from '../power-chips';
import { Adviser } from './adviser';
import { Amounts, SpellSummary } from './amounts';
import { FirstCasting } from './first-casting';
import { SecretRoll, Seeking, SubjectFold } from './subject-details';

interface CastingProps {
  spell: BookSpell;
  choices: CastingChoices;
  choose: (choices: Partial<CastingChoices>) => void;
}

const Aiming = (props: CastingProps): JSX.Element => (
  <div class="aiming">
    <Subjects
      takes={subjectsTakenBy(props.spell).takesSubjects}
      effects={props.spell.effects}
      value={props.choices.subjects}
      onChange={(subjects) => props.choose({ subjects })}
    />
    <Show when={needsRange(scene(), props.spell, props.choices)}>
      <Stepper
        compact
        label="Yards away, −1 each"
        value={props.choices.yards}
        min={0}
        max={1000}
        onChange={(yards) => props.choose({ yards })}
      />
    </Show>
  </div>
);

/** What an Information spell asks first is how far it seeks. */
const Reach = (props: CastingProps): JSX.Element => (
  <Show when={isOfClass(props.spell, 'Information')} fallback={<Aiming {...props} />}>
    <Seeking {...props} />
  </Show>
);

/** What seldom sets the target comes after the choices that do. */
const Besides = (props: CastingProps): JSX.Element => (
  <>
    <Show when={isOfClass(props.spell, 'Information')}>
      <SecretRoll {...props} />
      <Aiming {...props} />
    </Show>

    <Show when={aboutSpell(props.spell)}>
      {(about) => (
        <small class="flavour" dir="auto">
          {about()}
        </small>
      )}
    </Show>
  </>
);

export function RitualOptions(props: OptionsProps<'ritual'>): JSX.Element {
  return (
    <>
      <SpellSummary
        spell={props.target.spell}
        figures={figuresOf(props.state.attempt, props.target.spell, props.choices)}
      />
      <Reach spell={props.target.spell} choices={props.choices} choose={props.choose} />
      <Amounts spell={props.target.spell} terms={props.state.attempt} choices={props.choices} choose={props.choose} />
      <Adviser {...props} />
      <SubjectFold spell={props.target.spell} choices={props.choices} choose={props.choose} />
      <PowerChips spell={props.target.spell} sheet={props.state.attempt.sheet} />
      <Besides spell={props.target.spell} choices={props.choices} choose={props.choose} />
    </>
  );
}

export const MemoryOptions = (props: OptionsProps<'memory'>): JSX.Element => (
  <>
    <Show when={!props.state.attempt.begun}>
      <FirstCasting known={props.target} asks={stillToSay(props.state.attempt).length > 0} />
    </Show>
    <Show when={!stillToSay(props.state.attempt).length}>
      <SpellSummary spell={props.target.spell} figures={memoryFigures(props.state.attempt)} />
      <Reach spell={props.target.spell} choices={props.choices} choose={props.choose} />
      <Amounts spell={props.target.spell} terms={props.state.attempt} choices={props.choices} choose={props.choose} />
      <SubjectFold spell={props.target.spell} choices={props.choices} choose={props.choose} />
      <PowerChips spell={props.target.spell} sheet={props.state.attempt.sheet} />
      <Besides spell={props.target.spell} choices={props.choices} choose={props.choose} />
    </Show>
  </>
);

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

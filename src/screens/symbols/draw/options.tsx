import { type JSX, Show } from 'solid-js';
import { pointsLeft } from '../../../play/points/points';
import { inscribed, prepayQuestion, standingFor } from '../../../play/symbols/draw';
import type { TaskState } from '../../../play/tasks/state';
import { leftText } from '../../../play/wording/amounts';
import { poolNames } from '../../../rules/pools';
import { chanceOfAll } from '../../../rules/stage';
import { type Hardcore, hardcore, knownLevel, knownTrigger } from '../../../rules/symbols/improvisation';
import { drawingSeconds, pacesOf } from '../../../rules/symbols/skills';
import { isLevelled } from '../../../rules/symbols/spell';
import { span } from '../../../rules/time';
import { percent } from '../../../rules/words';
import { signed } from '../../../rules/working';
import { campaign, caster, settings } from '../../../storage/store';
import { Button, Chips, Stepper, Tick } from '../../../ui/kit/controls';
import { TriggerChoice } from '../../../ui/symbols/trigger-choice';
import { Asked } from '../../../ui/wizard/choices';
import type { OptionsProps } from '../../../ui/wizard/options';
import { PlaceFields, SubjectFields } from '../rune-details';

const odds = (state: TaskState<'draw'>): string => percent(chanceOfAll(state.remaining));

const improvisation = ({ attempt }: TaskState<'draw'>, extraFp: number): Hardcore =>
  hardcore(attempt.sheet, inscribed(attempt), extraFp, attempt.settings);

function Improvising(props: OptionsProps<'draw'>): JSX.Element {
  const useful = (): number => improvisation(props.state, 0).usefulExtraFp;
  return (
    <div class="sideways">
      <Chips
        label="Energy to improvise it"
        value={Math.min(props.choices.extraFp, useful())}
        onChange={(extraFp) => props.choose({ extraFp })}
        chips={Array.from({ length: useful() + 1 }, (_, extraFp) => ({
          value: extraFp,
          label: `${improvisation(props.state, extraFp).fp} ${poolNames(settings()).fp}`,
          detail: odds(props.stateWith({ extraFp })),
        }))}
      />
    </div>
  );
}

const ImprovisingCost = (props: OptionsProps<'draw'>): JSX.Element => (
  <>
    <Stepper
      label="GM’s cost to improvise"
      value={props.choices.improvisingFp ?? improvisation(props.state, props.choices.extraFp).fp}
      min={0}
      max={100}
      onChange={(improvisingFp) => props.choose({ improvisingFp })}
    />
    <Show when={props.choices.improvisingFp !== null}>
      <Button kind="quiet" onClick={() => props.choose({ improvisingFp: null })}>
        By the rules
      </Button>
    </Show>
  </>
);

const Placing = (props: OptionsProps<'draw'>): JSX.Element => (
  <>
    <TriggerChoice value={props.choices.trigger} onChange={(trigger) => props.choose({ trigger })} />
    <Show when={knownLevel(caster().sheet, props.target)}>
      <small>
        You learned it to go off when {knownTrigger(caster().sheet, props.target)}. With another trigger it has to be
        improvised.
      </small>
    </Show>
    <SubjectFields spell={props.target} value={props.choices} onChange={props.choose} />
    <Tick
      label="Permanent"
      hint={`Costs 1 character point (${leftText(pointsLeft(caster()))}), and arms again an hour after each triggering.`}
      checked={props.choices.permanent}
      onChange={(permanent) => props.choose({ permanent })}
    />
  </>
);

/** The article's three: half the time, the usual time, and double. */
const USUAL_PACES = [50, 100, 200];

const Paces = (props: OptionsProps<'draw'> & { label: string; paces: number[] }): JSX.Element => (
  <div class="sideways">
    <Chips
      label={props.label}
      value={props.choices.timePercent}
      onChange={(timePercent) => props.choose({ timePercent })}
      chips={props.paces.map((timePercent) => ({
        value: timePercent,
        label: span(drawingSeconds(timePercent)),
        detail: odds(props.stateWith({ timePercent })),
      }))}
    />
  </div>
);

export const DrawOptions = (props: OptionsProps<'draw'>): JSX.Element => (
  <>
    <Show when={props.target.kind === 'rune'}>
      <PlaceFields spell={inscribed(props.state.attempt)} value={props.choices} onChange={props.choose} />
    </Show>
    <Show when={isLevelled(props.target)}>
      <Stepper
        label="Level"
        value={props.choices.level}
        min={1}
        max={50}
        onChange={(level) => props.choose({ level })}
      />
    </Show>
    <Show when={standingFor(props.state.attempt) === 'hardcore'}>
      <Improvising {...props} />
    </Show>
    <Paces
      {...props}
      label="Time to draw"
      paces={pacesOf(props.state.attempt.settings).filter(
        (pace) => USUAL_PACES.includes(pace) || pace === props.choices.timePercent,
      )}
    />
    <Show when={prepayQuestion(props.target)}>
      {(question) => (
        <Asked
          question={{ ...question(), label: `Paid in advance: ${question().label}` }}
          value={props.choices.prepaid}
          onChange={(prepaid) => props.choose({ prepaid })}
        />
      )}
    </Show>
  </>
);

export function MoreDrawing(props: OptionsProps<'draw'>): JSX.Element {
  const traditional = (): string => campaign().lexicons[props.target.lexicon.id]?.materials ?? '';
  return (
    <>
      <Show when={props.target.kind === 'rune'}>
        <Placing {...props} />
      </Show>
      <Show when={pacesOf(props.state.attempt.settings).length > USUAL_PACES.length}>
        <Paces {...props} label="Any time to draw" paces={pacesOf(props.state.attempt.settings)} />
      </Show>
      <Chips
        label={`Materials${traditional() && ` (traditional: ${traditional()})`}`}
        value={props.choices.materials}
        onChange={(materials) => props.choose({ materials })}
        chips={[0, -1, -2, -3].map((materials) => ({
          value: materials,
          label: materials ? signed(materials) : 'Traditional',
          detail: odds(props.stateWith({ materials })),
        }))}
      />
      <Show when={standingFor(props.state.attempt) === 'hardcore'}>
        <ImprovisingCost {...props} />
      </Show>
    </>
  );
}

import { type JSX, Show } from 'solid-js';
import { pointsLeft } from '../../../play/points/points';
import { inscribed, prepayQuestion, standingFor } from '../../../play/symbols/draw';
import { chanceOfAll, type TaskState } from '../../../play/tasks/state';
import { leftText } from '../../../play/wording/amounts';
import { poolNames } from '../../../rules/pools';
import {
  type Hardcore,
  hardcore,
  knownLevel,
  knownTrigger,
  STANDING_NAMES,
} from '../../../rules/symbols/improvisation';
import { drawingSeconds, pacesOf } from '../../../rules/symbols/skills';
import { describeSpell, isLevelled } from '../../../rules/symbols/spell';
import { span } from '../../../rules/time';
import { percent } from '../../../rules/words';
import { signed } from '../../../rules/working';
import { campaign, caster, settings } from '../../../storage/store';
import { Fold, Notes } from '../../../ui/kit/blocks';
import { Button, Chips, Stepper, Tick } from '../../../ui/kit/controls';
import { TriggerChoice } from '../../../ui/symbols/trigger-choice';
import type { OptionsProps } from '../../../ui/wizard/options';
import { Asked } from '../../../ui/wizard/release-options';
import { PlaceFields, SubjectFields } from '../rune-details';

const odds = (state: TaskState<'draw'>): string => percent(chanceOfAll(state.remaining));

const improvisation = ({ attempt }: TaskState<'draw'>, extraFp: number): Hardcore =>
  hardcore(attempt.sheet, inscribed(attempt), extraFp, attempt.settings);

function Improvising(props: OptionsProps<'draw'>): JSX.Element {
  const useful = (): number => improvisation(props.state, 0).usefulExtraFp;
  return (
    <div class="sideways">
      <Chips
        label="Hardcore improvisation (check your book)"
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
  <Fold
    summary={`Trigger: when ${inscribed(props.state.attempt).trigger || 'you say'}${props.choices.permanent ? ' · permanent' : ''}`}
  >
    <TriggerChoice value={props.choices.trigger} onChange={(trigger) => props.choose({ trigger })} />
    <Show when={knownLevel(caster().sheet, props.target)}>
      <small>
        You learned it to go off when {knownTrigger(caster().sheet, props.target)}. With another trigger it is another
        spell, and has to be improvised.
      </small>
    </Show>
    <SubjectFields spell={props.target} value={props.choices} onChange={props.choose} />
    <small>A rune is drawn on a surface, at least 6 inches across.</small>
    <Tick
      label="Permanent"
      hint={`Costs 1 character point (${leftText(pointsLeft(caster()))}), and arms again an hour after each triggering.`}
      checked={props.choices.permanent}
      onChange={(permanent) => props.choose({ permanent })}
    />
  </Fold>
);

export function DrawOptions(props: OptionsProps<'draw'>): JSX.Element {
  const standing = (): ReturnType<typeof standingFor> => standingFor(props.state.attempt);

  return (
    <>
      <p class="flavour">{describeSpell(inscribed(props.state.attempt), settings())}</p>
      <Show when={props.target.kind === 'rune'}>
        <PlaceFields spell={inscribed(props.state.attempt)} value={props.choices} onChange={props.choose} />
      </Show>
      <Show when={prepayQuestion(props.target)}>
        {(question) => (
          <Asked
            question={{ ...question(), label: `Paid in advance: ${question().label}` }}
            value={props.choices.prepaid}
            onChange={(prepaid) => props.choose({ prepaid })}
          />
        )}
      </Show>
      <Show when={standing() === 'hardcore'}>
        <Improvising {...props} />
      </Show>
      <Notes
        kind="info"
        notes={
          standing() === 'improvised' ? [`${STANDING_NAMES.improvised}, with no extra roll (check your book).`] : []
        }
      />
      <div class="sideways">
        <Chips
          label={`Time, and the odds of the whole ${props.target.kind}`}
          value={props.choices.timePercent}
          onChange={(timePercent) => props.choose({ timePercent })}
          chips={pacesOf(props.state.attempt.settings).map((timePercent) => ({
            value: timePercent,
            label: span(drawingSeconds(timePercent)),
            detail: odds(props.stateWith({ timePercent })),
          }))}
        />
      </div>
      <Show when={isLevelled(props.target)}>
        <Stepper
          label="Level"
          value={props.choices.level}
          min={1}
          max={50}
          onChange={(level) => props.choose({ level })}
        />
      </Show>
      <Show when={props.target.kind === 'rune'}>
        <Placing {...props} />{' '}
      </Show>
      <Show when={props.target.notes}>
        <small class="flavour" dir="auto">
          {props.target.notes}
        </small>
      </Show>
    </>
  );
}

export const statedMaterials = ({ attempt: { choices } }: TaskState<'draw'>): string[] => [
  choices.materials ? `materials ${signed(choices.materials)}` : 'traditional materials',
  ...(choices.improvisingFp === null ? [] : [`the GM’s ${choices.improvisingFp} to improvise`]),
];

export function Materials(props: OptionsProps<'draw'>): JSX.Element {
  const traditional = (): string => campaign().lexicons[props.target.lexicon.id]?.materials ?? '';
  return (
    <>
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

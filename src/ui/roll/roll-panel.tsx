import { createComputed, createMemo, createSignal, type JSX, Match, on, Show, Switch } from 'solid-js';
import { rollDice } from '../../device/random';
import type { Answer } from '../../play/model/task';
import { diceCount } from '../../play/tasks/judge';
import { damageText, outcomeOf, type RollOutcome } from '../../rules/dice';
import { capText, marginOf } from '../../rules/resistance';
import { chanceOf, type ResistStage, rollObjections, type RollStage, type Stage } from '../../rules/stage';
import { percent } from '../../rules/words';
import { type Figure, figureText, signed } from '../../rules/working';
import { Button, Stepper } from '../kit/controls';
import { Contested, createSettling, Pad, Verdicts } from './pad';
import { Working } from './working';

interface RollPanelProps {
  stage: Stage;
  /** The stages that "Roll for me" covers, this one first. */
  together: Stage[];
  /** Changes whenever one pad replaces another. */
  round: unknown;
  /** It cannot be answered just now. */
  blocked: boolean;
  gmAllows: boolean;
  /** The dice are down, and only the GM's call is missing. */
  awaitsCall: boolean;
  modifier: number;
  onModifier: (modifier: number) => void;
  onPin: () => void;
  onAnswers: (answers: Answer[]) => void;
}

type Answering = RollPanelProps & { off: boolean };

/** The caster's margin in a contest. Null where the GM called the casting. */
const marginIn = ({ roll, resistance }: ResistStage): number | null =>
  roll.total === null ? null : marginOf(roll.target, roll.total, resistance ?? 0);

function headOf(stage: Stage): { figure: string; label: string; detail: string } {
  const { label } = stage;
  if (stage.type === 'roll') {
    const chance = rollObjections(stage).length ? 'Too low to roll' : percent(chanceOf(stage));
    const atMost = stage.secret ? '≤' : '';
    return {
      figure: atMost + figureText(stage.target.value),
      label,
      detail: stage.secret ? `At most ${chance}` : chance,
    };
  }
  if (stage.type !== 'resist')
    return {
      figure: stage.type === 'damage' ? damageText(stage.damage) : '3d',
      label,
      detail: stage.type === 'damage' && stage.damage.adds ? `Tap the dice; ${signed(stage.damage.adds)} is added` : '',
    };
  const margin = marginIn(stage);
  if (margin === null) return { figure: '?', label, detail: 'The GM decides' };
  const detail =
    margin < 0
      ? 'Your roll falls short at this range'
      : `Your margin${capText(stage.roll.target, stage.resistance ?? 0) || ','} which they must match.`;
  return { figure: figureText(margin), label, detail };
}

const Dice = (props: Answering & { outcomeOf?: (total: number) => RollOutcome }): JSX.Element => (
  <Pad
    dice={diceCount(props.stage)}
    off={props.off}
    outcomeOf={props.outcomeOf}
    onTotal={(total) => props.onAnswers([{ by: 'player', total }])}
  >
    <Button
      kind="primary"
      off={props.off}
      onClick={() => props.onAnswers(props.together.map((stage) => ({ by: 'app', faces: rollDice(diceCount(stage)) })))}
    >
      Roll for me
    </Button>
  </Pad>
);

function SuccessRoll(props: Answering & { stage: RollStage; explains: boolean }): JSX.Element {
  const gmCalls = (): boolean => props.awaitsCall || Boolean(props.stage.byGm);
  return (
    <>
      <Show when={props.explains && props.modifier}>
        <Button kind="quiet" icon="pin" onClick={props.onPin}>
          Pin {signed(props.modifier)} to the scene
        </Button>
      </Show>
      <Show when={props.explains || gmCalls()}>
        <Verdicts off={props.off} onCall={(outcome) => props.onAnswers([{ by: 'gm', outcome }])} />
      </Show>
      <Show when={!gmCalls()}>
        <Dice
          {...props}
          off={props.off || (rollObjections(props.stage).length > 0 && !props.gmAllows)}
          outcomeOf={
            props.stage.secret ? undefined : (total) => outcomeOf(props.stage.target.value, total, props.stage.rules)
          }
        />
      </Show>
    </>
  );
}

/** The GM's word in place of the stage, such as "Defended". */
const OrElse = (props: Answering): JSX.Element => (
  <Show when={props.stage.orElse}>
    <Button icon="shield" off={props.off} onClick={() => props.onAnswers([{ by: 'gm', outcome: 'failure' }])}>
      {props.stage.orElse}
    </Button>
  </Show>
);

const Resistance = (props: Answering & { stage: ResistStage }): JSX.Element => (
  <>
    <Contested
      off={props.off}
      fallsShort={(marginIn(props.stage) ?? 0) < 0}
      onCall={(outcome) => props.onAnswers([{ by: 'gm', outcome }])}
    />
    <Show when={props.stage.resistance !== null && marginIn(props.stage) !== null}>
      <small>
        Or tap their roll against {props.stage.by} {props.stage.resistance}
      </small>
      <Dice {...props} />
    </Show>
  </>
);

/** The one panel through which every stage of every task is answered. */
export function RollPanel(props: RollPanelProps): JSX.Element {
  const settling = createSettling(() => props.round);
  const off = (): boolean => settling() || props.blocked;
  const [explains, setExplains] = createSignal(false);
  const round = createMemo(() => props.round);
  createComputed(on(round, () => setExplains(false)));
  const head = createMemo(() => headOf(props.stage));
  const working = (): Figure | undefined => ('target' in props.stage ? props.stage.target : undefined);

  return (
    <section class="roll-panel" classList={{ settling: settling(), blocked: props.blocked }} aria-label="Roll">
      <div class="roll-head" tabindex="-1" hidden={props.stage.type === 'tap'}>
        <div class="next-roll" aria-live="polite" aria-atomic="true">
          <p class="target">{head().figure}</p> <b>{head().label}</b>{' '}
          <small>
            {head().detail}{' '}
            <Show when={working()}>
              <button type="button" class="why" aria-expanded={explains()} onClick={() => setExplains(!explains())}>
                Why {head().figure}?
              </button>
            </Show>
          </small>
        </div>
        <Show
          when={props.stage.type === 'roll'}
          fallback={props.stage.type !== 'tap' && <OrElse {...props} off={off()} />}
        >
          <Stepper
            compact="GM"
            label="GM’s modifier"
            value={props.modifier}
            text={signed(props.modifier)}
            min={-30}
            max={30}
            onChange={props.onModifier}
          />
        </Show>
      </div>
      <Show when={explains() && working()}>{(figure) => <Working figure={figure()} />}</Show>
      <Switch fallback={<Dice {...props} off={off()} />}>
        <Match when={props.stage.type === 'roll' && props.stage}>
          {(stage) => <SuccessRoll {...props} stage={stage()} off={off()} explains={explains()} />}
        </Match>
        <Match when={props.stage.type === 'resist' && props.stage}>
          {(stage) => <Resistance {...props} stage={stage()} off={off()} />}
        </Match>
        <Match when={props.stage.type === 'tap'}>
          <div class="roll-foot">
            <OrElse {...props} off={off()} />
            <Button kind="primary" off={off()} onClick={() => props.onAnswers([{ by: 'tap' }])}>
              {props.stage.label}
            </Button>
          </div>
        </Match>
      </Switch>
    </section>
  );
}

import { createComputed, createMemo, createSignal, type JSX, Match, on, Show, Switch } from 'solid-js';
import { rollDice } from '../../device/random';
import { diceCount } from '../../play/tasks/judge';
import type { Answer } from '../../play/model/task';
import { chanceOfAll } from '../../play/tasks/state';
import { damageText, oddsOf, outcomeOf } from '../../rules/dice';
import { marginOf } from '../../rules/resistance';
import { type ResistStage, rollObjections, type RollStage, type Stage } from '../../rules/stage';
import { percent } from '../../rules/words';
import { figureText, signed } from '../../rules/working';
import { Button, Stepper } from '../kit/controls';
import { createSettling, Pad, Verdicts } from './pad';
import { BriefWorking } from './working';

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

const Head = (props: {
  figure: string;
  prefix?: string;
  label: string;
  detail: string;
  children?: JSX.Element;
}): JSX.Element => (
  <div class="roll-head">
    <p class="target">
      <small>{props.prefix}</small> {props.figure}
    </p>
    <p class="grow">
      <b>{props.label}</b> <small>{props.detail}</small>
    </p>
    {props.children}
  </div>
);

const RollForMe = (props: Answering): JSX.Element => (
  <Button
    kind="primary"
    icon="dice"
    off={props.off}
    onClick={() => props.onAnswers(props.together.map((stage) => ({ by: 'app', faces: rollDice(diceCount(stage)) })))}
  >
    Roll for me
  </Button>
);

function oddsText(stage: RollStage, together: Stage[]): string {
  if (rollObjections(stage).length) return 'Too low to roll';
  const { chance } = oddsOf(stage.target.value, stage.rules);
  const all = together.length > 1 ? `; ${together.length} symbols ${percent(chanceOfAll(together))}` : '';
  return `${stage.secret ? 'at most ' : ''}${percent(chance)}${all}${stage.rules?.strict ? ', strict' : ''}`;
}

function SuccessRoll(props: Answering & { stage: RollStage }): JSX.Element {
  const [calling, setCalling] = createSignal(false);
  const round = createMemo(() => props.round);
  createComputed(on(round, () => setCalling(false)));
  const onlyGm = (): boolean => props.awaitsCall || Boolean(props.stage.byGm);
  const noDice = (): boolean => props.off || onlyGm() || (rollObjections(props.stage).length > 0 && !props.gmAllows);
  const gmCalls = (): boolean => calling() || onlyGm();
  return (
    <>
      <Head
        figure={figureText(props.stage.target.value)}
        prefix={props.stage.secret ? 'at most' : ''}
        label={props.stage.label}
        detail={oddsText(props.stage, props.together)}
      >
        <Stepper
          compact
          label="GM’s modifier"
          value={props.modifier}
          text={signed(props.modifier)}
          min={-30}
          max={30}
          onChange={props.onModifier}
        />
      </Head>

      <BriefWorking figure={props.stage.target} />
      <Show
        when={!gmCalls()}
        fallback={<Verdicts off={props.off} onCall={(outcome) => props.onAnswers([{ by: 'gm', outcome }])} />}
      >
        <Pad
          dice={3}
          off={noDice()}
          onTotal={(total) => props.onAnswers([{ by: 'player', total }])}
          outcomeOf={
            props.stage.secret ? undefined : (total) => outcomeOf(props.stage.target.value, total, props.stage.rules)
          }
        />
      </Show>
      <div class="roll-foot">
        <Show when={props.modifier}>
          <Button icon="pin" label="Pin the modifier to the scene" onClick={props.onPin}>
            Pin
          </Button>
        </Show>
        <Button off={onlyGm()} onClick={() => setCalling(!calling())}>
          {calling() ? 'Use dice' : 'GM says'}
        </Button>
        <RollForMe {...props} off={noDice()} />
      </div>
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

const PlainDice = (props: Answering): JSX.Element => (
  <>
    <Pad
      dice={diceCount(props.stage)}
      off={props.off}
      onTotal={(total) => props.onAnswers([{ by: 'player', total }])}
    />
    <div class="roll-foot">
      <OrElse {...props} />
      <RollForMe {...props} />
    </div>
  </>
);

function Resistance(props: Answering & { stage: ResistStage }): JSX.Element {
  const margin = (): number | null => {
    const { roll, resistance } = props.stage;
    return roll.total === null ? null : marginOf(roll.target, roll.total, resistance ?? 0);
  };
  const fallsShort = (): boolean => (margin() ?? 0) < 0;
  const detail = (): string => {
    if (margin() === null) return 'The caster’s roll is not known, so the GM decides.';
    return fallsShort()
      ? 'The caster’s roll falls short at this range: no effect.'
      : `The caster rolled ${props.stage.roll.total}. The subject resists by matching this margin.`;
  };
  return (
    <>
      <Head
        prefix="margin"
        figure={margin() === null ? '?' : figureText(margin() ?? 0)}
        label={props.stage.label}
        detail={detail()}
      />
      <BriefWorking figure={props.stage.target} />
      <div class="roll-foot">
        <Button
          icon="shield"
          kind={fallsShort() ? 'primary' : undefined}
          off={props.off}
          onClick={() => props.onAnswers([{ by: 'gm', outcome: 'failure' }])}
        >
          Resisted
        </Button>
        <Button
          icon="star"
          kind={fallsShort() ? undefined : 'primary'}
          off={props.off}
          onClick={() => props.onAnswers([{ by: 'gm', outcome: 'success' }])}
        >
          {fallsShort() ? 'GM says affected' : 'Affected'}
        </Button>
      </div>
      <Show when={props.stage.resistance !== null && margin() !== null}>
        <small>
          Or the subject’s roll against {props.stage.by} {props.stage.resistance}:
        </small>
        <PlainDice {...props} />
      </Show>
    </>
  );
}

/** The one panel through which every stage of every task is answered. */
export function RollPanel(props: RollPanelProps): JSX.Element {
  const settling = createSettling(() => props.round);
  const off = (): boolean => settling() || props.blocked;
  return (
    <section class="roll-panel" classList={{ settling: settling(), blocked: props.blocked }} aria-label="Roll">
      <Switch>
        <Match when={props.stage.type === 'roll' && props.stage}>
          {(stage) => <SuccessRoll {...props} stage={stage()} off={off()} />}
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
        <Match when={true}>
          <Head
            figure={props.stage.type === 'damage' ? damageText(props.stage.damage) : '3d'}
            label={props.stage.label}
            detail="Tap the total of the dice. Any adds are counted for you."
          />
          <PlainDice {...props} off={off()} />
        </Match>
      </Switch>
    </section>
  );
}

import { createMemo, type JSX } from 'solid-js';
import type { Action } from '../../play/actions';
import { factsOf } from '../../play/model/facts';
import { span } from '../../rules/time';
import { Notes } from '../kit/blocks';
import { Button } from '../kit/controls';
import type { IconName } from '../kit/icon';
import { previewed, type Previewed } from '../actions/preview';

// What a button that passes time says beforehand.

/** The spells that would run out while their casters sleep, whoever would lose the time to a task, and the wages that would leave a debt. */
export function lapsesIn(action: Action): string[] {
  return lossesIn(previewed(action));
}

const lossesIn = (outcome: Previewed): string[] =>
  outcome.words([
    ...factsOf(outcome, 'lapses'),
    ...factsOf(outcome, 'missile-lost'),
    ...factsOf(outcome, 'stays-awake'),
    ...factsOf(outcome, 'purse-paid').filter(({ left }) => left < 0),
  ]);

/** Why an action that passes time would pass less than was asked, if it would. */
export function stopsIn(outcome: Previewed): string[] {
  const [stop] = factsOf(outcome, 'stopped-short').length ? outcome.words(factsOf(outcome, 'stop')) : [];
  return stop ? [`Time stops after ${span(outcome.seconds)}. ${stop}`] : [];
}

/** A button for sleep or downtime, under whatever that would cost or run into. */
export function PassTime(props: {
  action: Action;
  primary?: boolean;
  icon: IconName;
  onPass: (action: Action) => unknown;
  children: JSX.Element;
}): JSX.Element {
  const outcome = createMemo(() => previewed(props.action));
  return (
    <>
      <Notes kind="warning" notes={[...lossesIn(outcome()), ...stopsIn(outcome())]} />
      <Button kind={props.primary ? 'primary' : undefined} icon={props.icon} onClick={() => props.onPass(props.action)}>
        {props.children}
      </Button>
    </>
  );
}

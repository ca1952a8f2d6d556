import { createMemo, type JSX } from 'solid-js';
import type { Action } from '../../play/actions';
import { isBinding } from '../../play/model/caster';
import type { FactKey } from '../../play/model/facts';
import type { Task } from '../../play/model/task';
import { paymentText } from '../../play/wording/amounts';
import { poolNames } from '../../rules/pools';
import { actor, settings } from '../../storage/store';
import { previewed } from '../actions/preview';

const COSTS: FactKey[] = [
  'paid',
  'overdrawn',
  'only-time-lost',
  'costs-nothing',
  'activation-broken',
  'wasted',
  'spell-goes-on',
  'spared',
];

/** The one way to stop a task. It says what stopping would cost now. */
export function StopButton(props: { task: Task; send: (action: Action) => unknown }): JSX.Element {
  const action = (): Action => ({
    type: 'abandon',
    casterId: actor().id,
    taskId: props.task.id,
    gmAllows: isBinding(props.task),
  });
  const cost = createMemo(() => {
    const { facts, words } = previewed(action());
    const costs = facts.filter(({ is }) => COSTS.includes(is));
    return costs
      .flatMap((fact) =>
        fact.is === 'paid' ? `It costs ${paymentText(fact.payment, poolNames(settings()))}.` : words([fact]),
      )
      .join(' ');
  });
  return (
    <button type="button" class="button stop" onClick={() => props.send(action())}>
      {isBinding(props.task) ? 'Stop: the GM waives it' : 'Stop'} <small>{cost()}</small>
    </button>
  );
}

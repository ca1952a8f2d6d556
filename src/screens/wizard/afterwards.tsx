import { createEffect, type JSX, Show, untrack } from 'solid-js';
import { GM } from '../../play/model/actors';
import { casterOf } from '../../play/model/caster';
import type { Choices } from '../../play/model/task';
import { planFor } from '../../play/tasks/remembered';
import { actor, caster } from '../../storage/store';
import { taskScene } from '../../ui/actions/preview';
import { Pools } from '../../ui/body/pools';
import { Button } from '../../ui/kit/controls';
import { createSettling } from '../../ui/roll/pad';
import { InHand } from '../../ui/running/in-hand';
import { addressOf, carry, go, replace, visit } from '../../ui/shell/router';
import { leave } from './actor';
import type { Start } from './create-wizard';

/** What the caster has left. The GM has no pools. */
export const Left = (): JSX.Element => (
  <Show when={actor().id !== GM}>
    <section class="card" aria-label="What is left">
      <Pools of={caster()} />
    </section>
  </Show>
);

/** The likely next steps, once a task is over. */
export function Afterwards(props: {
  start: Start | undefined;
  again: Partial<Choices>;
  next?: JSX.Element;
}): JSX.Element {
  let buttons!: HTMLDivElement;
  const { path } = untrack(visit);
  const settling = createSettling(() => null);
  const repeats = (): boolean =>
    Boolean(
      props.start?.targetId &&
      !casterOf(actor())?.books.missile &&
      props.start.kind !== 'wound' &&
      planFor(taskScene(), props.start.kind, props.start.targetId, props.again),
    );
  const repeat = (): void => {
    carry({ choices: props.again });
    replace(...addressOf(path));
  };
  createEffect(() => buttons.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true }));
  return (
    <div class="stack" ref={buttons} classList={{ settling: settling() }}>
      {props.next}
      <Show when={casterOf(actor())?.books.missile}>{(missile) => <InHand missile={missile()} open={replace} />}</Show>
      <div class="buttons">
        <Show when={props.start?.kind === 'draw'}>
          <Button off={settling()} icon="quill" onClick={() => replace(...addressOf(path.slice(0, 1)))}>
            {path[0] === 'rune' ? 'Place another' : 'Draw another'}
          </Button>
        </Show>
        <Show when={actor().id !== GM && caster().fp < caster().sheet.fp}>
          <Button off={settling()} icon="rest" onClick={() => go('rest')}>
            Rest
          </Button>
        </Show>
        <Show when={repeats()}>
          <Button off={settling()} icon="undo" onClick={repeat}>
            Again
          </Button>
        </Show>
      </div>
      <div class="roll-foot">
        <Button kind="primary" off={settling()} onClick={() => leave(props.start)}>
          Done
        </Button>
      </div>
    </div>
  );
}

import { type Accessor, type Component, createComputed, createMemo, createSignal, on, Show } from 'solid-js';
import type { Action } from '../../play/actions';
import { factsOf } from '../../play/model/facts';
import type { Objection } from '../../play/model/objections';
import { sum } from '../../rules/working';
import { act } from '../actions/act';
import { GmAllows } from '../actions/gm-allows';
import { type Previewed, previewed } from '../actions/preview';

/** An action with a price, which the GM may allow against an objection. */
export type Purchase = Extract<Action, { gmAllows: boolean }>;

export interface Purchasing {
  /** What it would come to, were it allowed. */
  trial: Accessor<Previewed>;
  points: Accessor<number>;
  objections: Accessor<Objection[]>;
  /** Buys at once, and resolves to whether it did. With something in the way, it shows that and the GM's say instead. */
  tap: () => Promise<boolean>;
  Objections: Component;
}

/** `subject` names what is being bought. The GM's word holds for that, and for one purchase. */
export function createPurchase(
  purchase: Accessor<Purchase>,
  subject: Accessor<unknown>,
  perform: (action: Action) => Promise<unknown> = act,
): Purchasing {
  const [asked, setAsked] = createSignal(false);
  const [gmAllows, setGmAllows] = createSignal(false);
  const reset = (): void => void (setAsked(false), setGmAllows(false));
  const wanted = createMemo(subject);
  createComputed(on(wanted, reset));
  const trial = createMemo(() => previewed({ ...purchase(), gmAllows: true }));
  const objections = (): Objection[] => factsOf(trial(), 'gm-allows').map(({ objection }) => objection);
  return {
    trial,
    points: () => sum(factsOf(trial(), 'points-spent').map(({ points }) => points)),
    objections,
    async tap() {
      if (objections().length && !gmAllows()) {
        setAsked(true);
        return false;
      }
      const done = Boolean(await perform({ ...purchase(), gmAllows: gmAllows() }));
      if (done) reset();
      return done;
    },
    Objections: () => (
      <Show when={asked() && objections().length}>
        <div
          class="stack whole-row"
          role="alert"
          ref={(note) => requestAnimationFrame(() => note.scrollIntoView({ block: 'center' }))}
        >
          <GmAllows objections={objections()} value={gmAllows()} onChange={setGmAllows} />
        </div>
      </Show>
    ),
  };
}

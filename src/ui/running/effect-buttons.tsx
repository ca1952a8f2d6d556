import { createSignal, type JSX, Show } from 'solid-js';
import { paymentObjections, paymentWarnings } from '../../play/body/energy';
import type { Scene } from '../../play/model/campaign';
import { ownEnergy } from '../../play/model/caster';
import type { Objection } from '../../play/model/objections';
import { costToCancel, type Running } from '../../play/model/running-spells';
import type { Payment } from '../../rules/energy';
import { campaign } from '../../storage/store';
import { act } from '../actions/act';
import { GmAllows } from '../actions/gm-allows';
import { objectionTexts } from '../actions/preview';
import { Notes } from '../kit/blocks';
import { Button } from '../kit/controls';

/** Ends an effect, or pays for more of it, with a warning before any harm. */
export default function EffectButtons(props: Running): JSX.Element {
  const [gmAllows, setGmAllows] = createSignal(false);
  const on = (): { casterId: string; effectId: string } => ({ casterId: props.casterId, effectId: props.effect.id });
  const toCancel = (): number => costToCancel(props.effect, campaign().clock);
  const cost = (): number => Math.max(props.effect.maintenance ?? 0, toCancel());
  const energy = (points: number): string => (points ? `${points} energy` : 'free');
  /** Nobody pays for a spell of the GM's. */
  function ofPaying(find: (scene: Scene, payment: Payment) => Objection[]): Objection[] {
    const payer = campaign().casters[props.casterId];
    return payer ? find({ campaign: campaign(), caster: payer }, ownEnergy(payer, cost())) : [];
  }
  return (
    <>
      <Notes kind="warning" notes={objectionTexts(ofPaying(paymentWarnings))} />
      <GmAllows objections={ofPaying(paymentObjections)} value={gmAllows()} onChange={setGmAllows} />
      <div class="buttons">
        <Button onClick={() => act({ type: 'endEffect', ...on() })}>
          {toCancel() ? 'It has run out' : props.effect.endsAt > campaign().clock ? 'End it now' : 'Let it end'}
        </Button>
        <Show when={toCancel()}>
          <Button onClick={() => act({ type: 'endEffect', ...on(), cancelled: true, gmAllows: gmAllows() })}>
            End it early for {energy(toCancel())}
          </Button>
        </Show>
        <Show when={props.effect.maintenance !== null}>
          <Button kind="primary" onClick={() => act({ type: 'maintain', ...on(), gmAllows: gmAllows() })}>
            Maintain for {energy(props.effect.maintenance ?? 0)}
          </Button>
        </Show>
      </div>
    </>
  );
}

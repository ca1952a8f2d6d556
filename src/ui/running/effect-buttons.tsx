import { createSignal, type JSX, Show } from 'solid-js';
import { paymentObjections, paymentWarnings } from '../../play/body/energy';
import { GM } from '../../play/model/actors';
import type { Scene } from '../../play/model/campaign';
import { newCaster, ownEnergy, type RunningEffect } from '../../play/model/caster';
import { costToCancel } from '../../play/model/running-spells';
import type { Payment } from '../../rules/energy';
import { blankSheet } from '../../rules/sheet';
import { campaign } from '../../storage/store';
import { act } from '../actions/act';
import { GmAllows } from '../actions/gm-allows';
import { objectionTexts } from '../actions/preview';
import { Notes } from '../kit/blocks';
import { Button } from '../kit/controls';

/** Ends an effect, or pays for more of it, with a warning before any harm. */
export default function EffectButtons(props: { casterId: string; effect: RunningEffect }): JSX.Element {
  const [gmAllows, setGmAllows] = createSignal(false);
  const on = (): { casterId: string; effectId: string } => ({ casterId: props.casterId, effectId: props.effect.id });
  const payer = (): Scene => ({
    campaign: campaign(),
    caster: campaign().casters[props.casterId] ?? newCaster(GM, blankSheet()),
  });
  const toCancel = (): number => costToCancel(props.effect, campaign().clock);
  const payment = (): Payment => ownEnergy(payer().caster, Math.max(props.effect.maintenance ?? 0, toCancel()));
  return (
    <>
      <Notes kind="warning" notes={objectionTexts(paymentWarnings(payer(), payment()))} />
      <GmAllows objections={paymentObjections(payer(), payment())} value={gmAllows()} onChange={setGmAllows} />
      <div class="buttons">
        <Button onClick={() => act({ type: 'endEffect', ...on() })}>
          {toCancel() ? 'It has run out' : props.effect.maintenance === null ? 'End it now' : 'Drop it'}
        </Button>
        <Show when={toCancel()}>
          <Button onClick={() => act({ type: 'endEffect', ...on(), cancelled: true, gmAllows: gmAllows() })}>
            End it early for {toCancel()}
          </Button>
        </Show>
        <Show when={props.effect.maintenance !== null}>
          <Button kind="primary" onClick={() => act({ type: 'maintain', ...on(), gmAllows: gmAllows() })}>
            Maintain for {props.effect.maintenance}
          </Button>
        </Show>
      </div>
    </>
  );
}

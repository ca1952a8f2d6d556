import { createEffect, type JSX, Show } from 'solid-js';
import { UPKEEP_NAMES } from '../../play/model/caster';
import { isEndless, type Running, runningSpell } from '../../play/model/running-spells';
import { span } from '../../rules/time';
import { campaign } from '../../storage/store';
import { Facts } from '../../ui/kit/blocks';
import { Button, chipsOf } from '../../ui/kit/controls';
import type { ScreenProps } from '../../ui/shell/addresses';
import { Drawer } from '../../ui/shell/drawer';
import { back, replace } from '../../ui/shell/router';
import { act } from '../../ui/actions/act';
import { SavedChips } from '../../ui/actions/saved-controls';
import { EffectButtons } from '../../ui/running/upkeep';
import { effectSeconds, effectTitle } from '../../ui/running/effects';

function Details(props: Running): JSX.Element {
  const endless = (): boolean => isEndless(props.effect);
  return (
    <Drawer title={effectTitle(props)}>
      <Facts
        facts={{
          Does: props.effect.detail,
          'Time left': endless() ? 'Until it is ended' : span(effectSeconds(props.effect)),
          'Cast by a margin of': props.effect.margin,
          'While on':
            props.effect.spellOn && `${props.effect.concentration ? '−3' : '−1'} to its caster’s other spells`,
        }}
      />
      <Show when={props.effect.offer}>
        {(offer) => (
          <Button icon="dice" onClick={() => replace('use', props.effect.id)}>
            {offer().label}
          </Button>
        )}
      </Show>
      <Show when={!endless()}>
        <Button
          icon="turn"
          off={!effectSeconds(props.effect)}
          onClick={() => act({ type: 'skip', seconds: effectSeconds(props.effect) })}
        >
          Skip to end
        </Button>
      </Show>
      <Show when={props.effect.maintenance !== null}>
        <SavedChips
          label="When it runs out"
          chips={chipsOf(UPKEEP_NAMES)}
          value={props.effect.upkeep}
          onChange={(upkeep) => act({ type: 'setUpkeep', casterId: props.casterId, effectId: props.effect.id, upkeep })}
        />
      </Show>
      <EffectButtons {...props} />
    </Drawer>
  );
}

export default function EffectDrawer(props: ScreenProps): JSX.Element {
  const running = (): Running | undefined => runningSpell(campaign(), props.args[0] ?? '');
  createEffect((wasOn) => {
    if (wasOn && !running()) back();
    return Boolean(running());
  }, true);
  return <Show when={running()}>{(found) => <Details {...found()} />}</Show>;
}

import { createEffect, type JSX, Show } from 'solid-js';
import { type RunningEffect, UPKEEP_NAMES } from '../../play/casters/caster';
import { span } from '../../rules/time';
import { caster } from '../../storage/store';
import { Facts } from '../../ui/kit/blocks';
import { Button, Chips, chipsOf } from '../../ui/kit/controls';
import type { ScreenProps } from '../../ui/shell/addresses';
import { Drawer } from '../../ui/shell/drawer';
import { back } from '../../ui/shell/router';
import { act } from '../../ui/table/act';
import { EffectButtons } from '../../ui/table/upkeep';
import { effectSeconds, effectTitle } from './effects';

export default function EffectDrawer(props: ScreenProps): JSX.Element {
  const effect = (): RunningEffect | undefined => caster().effects.find(({ id }) => id === props.args[0]);
  createEffect((wasOn) => {
    if (wasOn && !effect()) back();
    return Boolean(effect());
  }, true);
  return (
    <Show when={effect()}>
      {(running) => (
        <Drawer title={effectTitle(running())}>
          <Facts
            facts={{
              Does: running().detail,
              'Time left': span(effectSeconds(running())),
              'Cast by a margin of': running().margin,
              'While on': running().spellOn && `${running().concentration ? '−3' : '−1'} to your other spells`,
            }}
          />
          <Button
            icon="turn"
            off={!effectSeconds(running())}
            onClick={() => act({ type: 'skip', seconds: effectSeconds(running()) })}
          >
            Skip to end
          </Button>
          <Show when={running().maintenance !== null}>
            <Chips
              label="When it runs out"
              chips={chipsOf(UPKEEP_NAMES)}
              value={running().upkeep}
              onChange={(upkeep) =>
                void act({ type: 'setUpkeep', casterId: caster().id, effectId: running().id, upkeep })
              }
            />
          </Show>
          <EffectButtons casterId={caster().id} effect={running()} />
        </Drawer>
      )}
    </Show>
  );
}

import { createEffect, type JSX, Show } from 'solid-js';
import type { Effect } from '../../play/belongings';
import { span } from '../../rules/time';
import { caster } from '../../storage/store';
import { act } from '../../ui/act';
import { Facts } from '../../ui/blocks';
import { Button } from '../../ui/controls';
import { Drawer } from '../../ui/drawer';
import { back, type ScreenProps } from '../../ui/router';
import { EffectButtons, effectSeconds, effectTitle } from './effects';

export default function EffectDrawer(props: ScreenProps): JSX.Element {
  const effect = (): Effect | undefined => caster().effects.find(({ id }) => id === props.args[0]);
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
              'While on': running().spellOn && '−1 to your other spells',
            }}
          />
          <Button
            icon="turn"
            off={!effectSeconds(running())}
            onClick={() => act({ type: 'skip', seconds: effectSeconds(running()) })}
          >
            Skip to end
          </Button>
          <EffectButtons effect={running()} />
        </Drawer>
      )}
    </Show>
  );
}

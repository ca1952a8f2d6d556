import { Index, type JSX, Show } from 'solid-js';
import { effectName, fightOf } from '../../play/campaign';
import type { RunningEffect } from '../../play/casters/caster';
import { countdown, DAY, HOUR, span } from '../../rules/time';
import { count } from '../../rules/words';
import { campaign, caster } from '../../storage/store';
import { Bar } from '../../ui/kit/meter';
import { go } from '../../ui/shell/router';
import { EffectButtons } from '../../ui/table/upkeep';

export const effectTitle = (effect: RunningEffect): string =>
  effect.subject?.casterId === caster().id ? `${effect.name} on me` : effectName(campaign(), effect);

export const effectSeconds = (effect: RunningEffect): number => Math.max(0, effect.endsAt - campaign().clock);

function leftText(effect: RunningEffect): string {
  const left = effectSeconds(effect);
  if (left >= DAY) return span(left - (left % HOUR));
  return fightOf(campaign()) && left < HOUR ? count(left, 'turn') : countdown(left);
}

const Chip = (props: { effect: RunningEffect }): JSX.Element => (
  <button type="button" class="effect" aria-haspopup="dialog" onClick={() => go('effect', props.effect.id)}>
    <bdi>{effectTitle(props.effect)}</bdi> · <b>{effectSeconds(props.effect) ? leftText(props.effect) : 'Due'}</b>
    <Bar share={effectSeconds(props.effect) / props.effect.seconds} />
  </button>
);

export const Effects = (): JSX.Element => (
  <Show when={caster().effects.length}>
    <section class="effects" aria-label="Effects">
      <Index each={caster().effects}>
        {(effect) => (
          <Show when={!effectSeconds(effect())} fallback={<Chip effect={effect()} />}>
            <div class="card stack">
              <Chip effect={effect()} />
              <EffectButtons casterId={caster().id} effect={effect()} />
            </div>
          </Show>
        )}
      </Index>
    </section>
  </Show>
);

import { Index, type JSX, Show } from 'solid-js';
import { effectName } from '../../play/campaign';
import type { RunningEffect } from '../../play/caster';
import { countdown, DAY, span } from '../../rules/time';
import { campaign, caster } from '../../storage/store';
import { Section } from '../../ui/blocks';
import { Bar } from '../../ui/meter';
import { go } from '../../ui/router';
import { EffectButtons } from '../../ui/upkeep';

export const effectTitle = (effect: RunningEffect): string =>
  effect.subject?.casterId === caster().id ? `${effect.name} on me` : effectName(campaign(), effect);

export const effectSeconds = (effect: RunningEffect): number => Math.max(0, effect.endsAt - campaign().clock);

function Running(props: { effect: RunningEffect }): JSX.Element {
  const left = (): number => effectSeconds(props.effect);
  return (
    <div class="effect card stack">
      <button type="button" class="spread" aria-haspopup="dialog" onClick={() => go('effect', props.effect.id)}>
        <span class="grow">
          <bdi class="row-title">{effectTitle(props.effect)}</bdi>{' '}
          <small>
            {[props.effect.detail, props.effect.margin !== null && `margin ${props.effect.margin}`]
              .filter(Boolean)
              .join(' · ')}
          </small>
        </span>{' '}
        <span class="piece-name">
          {left() === 0 ? 'Due' : left() < DAY ? countdown(left()) : span(left() - (left() % 3600))}
        </span>
      </button>
      <Show when={left() > 0} fallback={<EffectButtons casterId={caster().id} effect={props.effect} />}>
        <Bar share={left() / props.effect.seconds} />
      </Show>
    </div>
  );
}

export const Effects = (): JSX.Element => (
  <Show when={caster().effects.length}>
    <Section title="Effects">
      <div class="slots wide">
        <Index each={caster().effects}>{(effect) => <Running effect={effect()} />}</Index>
      </div>
    </Section>
  </Show>
);

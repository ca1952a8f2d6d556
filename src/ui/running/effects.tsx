import { Index, type JSX, Show } from 'solid-js';
import { effectName, fightOf } from '../../play/model/campaign';
import { isOn, type RunningEffect } from '../../play/model/caster';
import { isEndless, type Running, spellsAround } from '../../play/model/running-spells';
import { namesIn } from '../../play/wording/names';
import { countdown, DAY, HOUR, span } from '../../rules/time';
import { count } from '../../rules/words';
import { actor, campaign } from '../../storage/store';
import { Button } from '../kit/controls';
import { Bar } from '../kit/meter';
import { go } from '../shell/router';
import { EffectButtons } from './upkeep';
import './running.css';

export function effectTitle({ casterId, effect }: Running): string {
  const title =
    effect.subjects.length === 1 && isOn(effect, actor().id) ? `${effect.name} on me` : effectName(campaign(), effect);
  return casterId === actor().id ? title : `${namesIn(campaign()).whose(casterId)}${title}`;
}

export const effectSeconds = (effect: RunningEffect): number => Math.max(0, effect.endsAt - campaign().clock);

function leftText(effect: RunningEffect): string {
  const left = effectSeconds(effect);
  if (!left) return 'Due';
  if (left >= DAY) return span(left - (left % HOUR));
  return fightOf(campaign()) && left < HOUR ? count(left, 'turn') : countdown(left);
}

/** What it does and how long for, beside what it can still do. */
const Chip = (props: Running): JSX.Element => (
  <div class="running">
    <button type="button" class="effect" aria-haspopup="dialog" onClick={() => go('effect', props.effect.id)}>
      <bdi>{effectTitle(props)}</bdi>
      <Show when={!isEndless(props.effect)}>
        {' '}
        · <b>{leftText(props.effect)}</b>
      </Show>{' '}
      <small dir="auto">{props.effect.detail}</small>
      <Show when={!isEndless(props.effect)}>
        <Bar share={effectSeconds(props.effect) / props.effect.seconds} />
      </Show>
    </button>
    <Show when={effectSeconds(props.effect) > 0 && props.effect.offer}>
      {(offer) => (
        <Button icon="dice" label={`${offer().label}: ${props.effect.name}`} onClick={() => go('use', props.effect.id)}>
          {offer().label}
        </Button>
      )}
    </Show>
  </div>
);

export const Effects = (): JSX.Element => (
  <Show when={spellsAround(campaign(), actor()).length}>
    <section class="effects" aria-label="Effects">
      <Index each={spellsAround(campaign(), actor())}>
        {(running) => (
          <Show
            when={!effectSeconds(running().effect) && running().casterId === actor().id}
            fallback={<Chip {...running()} />}
          >
            <div class="card stack">
              <Chip {...running()} />
              <EffectButtons {...running()} />
            </div>
          </Show>
        )}
      </Index>
    </section>
  </Show>
);

import { Index, type JSX, Show } from 'solid-js';
import { effectName, fightOf } from '../../play/model/campaign';
import { isOn, type RunningEffect } from '../../play/model/caster';
import { isEndless, type Running, spellsAround } from '../../play/model/running-spells';
import { namesIn } from '../../play/wording/names';
import { countdown, DAY, HOUR, span } from '../../rules/time';
import { capitalised, count } from '../../rules/words';
import { actor, campaign } from '../../storage/store';
import { Button } from '../kit/controls';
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
  if (!left) return 'Time is up';
  if (left >= DAY) return `${span(left - (left % HOUR))} left`;
  return `${fightOf(campaign()) && left < HOUR ? count(left, 'turn') : countdown(left)} left`;
}

/** What it does and how long for, beside what it can still do. */
const Spell = (props: Running): JSX.Element => (
  <div class="running">
    <button type="button" class="effect" aria-haspopup="dialog" onClick={() => go('effect', props.effect.id)}>
      <span class="grow">
        <bdi class="row-title">{effectTitle(props)}</bdi> <small dir="auto">{capitalised(props.effect.detail)}</small>
      </span>{' '}
      <span class="left">{isEndless(props.effect) ? '' : leftText(props.effect)}</span>
    </button>
    <Show when={effectSeconds(props.effect) > 0 && props.effect.offer}>
      {(offer) => (
        <Button
          kind="quiet"
          label={`${offer().label}: ${props.effect.name}`}
          onClick={() => go('use', props.effect.id)}
        >
          {offer().label}
        </Button>
      )}
    </Show>
  </div>
);

export const Effects = (): JSX.Element => (
  <Show when={spellsAround(campaign(), actor()).length}>
    <section class="effects rows" aria-label="Running spells">
      <Index each={spellsAround(campaign(), actor())}>
        {(running) => (
          <div>
            <Spell {...running()} />
            <Show when={!effectSeconds(running().effect) && running().casterId === actor().id}>
              <div class="due stack">
                <EffectButtons {...running()} />
              </div>
            </Show>
          </div>
        )}
      </Index>
    </section>
  </Show>
);

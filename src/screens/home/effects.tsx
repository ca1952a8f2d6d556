import { Index, type JSX, Show } from 'solid-js';
import type { Effect } from '../../play/belongings';
import { ME, SOMEONE } from '../../play/caster';
import { countdown, DAY, span } from '../../rules/time';
import { campaign, caster } from '../../storage/store';
import { Section } from '../../ui/blocks';
import { Button } from '../../ui/controls';
import { Bar } from '../../ui/meter';
import { go } from '../../ui/router';
import { act } from '../../ui/act';

export const effectTitle = ({ name, subject }: Effect): string =>
  `${name} on ${subject === ME || subject === SOMEONE ? subject.toLowerCase() : subject}`;

export const effectSeconds = (effect: Effect): number => Math.max(0, effect.endsAt - campaign().clock);

export function EffectButtons(props: { effect: Effect }): JSX.Element {
  const on = (): { casterId: string; effectId: string } => ({ casterId: caster().id, effectId: props.effect.id });
  return (
    <div class="buttons">
      <Button onClick={() => act({ type: 'endEffect', ...on() })}>
        {props.effect.maintenance === null ? 'End it now' : 'Drop it'}
      </Button>
      <Show when={props.effect.maintenance !== null}>
        <Button kind="primary" onClick={() => act({ type: 'maintain', ...on() })}>
          Maintain for {props.effect.maintenance}
        </Button>
      </Show>
    </div>
  );
}

function Running(props: { effect: Effect }): JSX.Element {
  const left = (): number => effectSeconds(props.effect);
  return (
    <div class="effect card stack">
      <button type="button" class="spread" aria-haspopup="dialog" onClick={() => go('effect', props.effect.id)}>
        <span class="grow">
          <bdi class="row-title">{effectTitle(props.effect)}</bdi> <small>{props.effect.detail}</small>
        </span>{' '}
        <span class="piece-name">
          {left() === 0 ? 'Due' : left() < DAY ? countdown(left()) : span(left() - (left() % 3600))}
        </span>
      </button>
      <Show when={left() > 0} fallback={<EffectButtons effect={props.effect} />}>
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

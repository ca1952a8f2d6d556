import { For, type JSX, Show } from 'solid-js';
import { castersByName, effectName, shelfOf } from '../../play/campaign';
import { type Caster, timedTask } from '../../play/casters/caster';
import { countdown, span } from '../../rules/time';
import { count, few, levelled } from '../../rules/words';
import { campaign, currentCaster } from '../../storage/store';
import { Facts, Section } from '../../ui/kit/blocks';
import { Button } from '../../ui/kit/controls';
import { go, home } from '../../ui/shell/router';
import { attempt } from '../../ui/table/act';
import { secondsLeft } from '../../ui/table/live-timer';
import { Pools } from '../../ui/table/pools';

function doing(who: Caster): string {
  const task = timedTask(who)?.title ?? (who.rest && 'Resting');
  return [
    ...(task ? [`${task}: ${secondsLeft(who) ? `${countdown(secondsLeft(who))} left` : 'awaits its roll'}`] : []),
    ...who.tasks.filter(({ timed }) => !timed).map(({ title }) => `${title}: waiting`),
    ...(who.missile ? [`${who.missile.spell.name} in hand`] : []),
  ].join(', ');
}

const effectsOf = ({ effects }: Caster): string[] =>
  effects.map((effect) => {
    const left = effect.endsAt - campaign().clock;
    return `${effectName(campaign(), effect)} (${left > 0 ? span(left) : 'due'})`;
  });

const play = (casterId: string): Promise<void> => attempt((storage) => storage.switchCaster(casterId)).then(home);

const Member = (props: { who: Caster }): JSX.Element => (
  <section class="card stack" aria-label={props.who.sheet.name}>
    <div class="spread">
      <h2 class="grow">
        <bdi>{props.who.sheet.name}</bdi>
      </h2>
      <Button
        kind={props.who.id === currentCaster()?.id ? 'quiet' : undefined}
        label={`Play ${props.who.sheet.name}`}
        onClick={() => play(props.who.id)}
      >
        {props.who.id === currentCaster()?.id ? 'Playing' : 'Play'}
      </Button>
    </div>
    <Pools of={props.who} />
    <Facts
      facts={{
        Doing: doing(props.who),
        Parchments: props.who.ready.map(({ spell }) => levelled(spell)).join(', '),
        Runes: props.who.runes.map(({ spell }) => levelled(spell)).join(', '),
        Satchel: props.who.carried.length > 0 && count(props.who.carried.length, 'parchment'),
        Librams: few(
          shelfOf({ campaign: campaign(), caster: props.who }).map(({ title, spell }) => title || spell.name),
        ),
        Effects: effectsOf(props.who).join(', '),
      }}
    />
  </section>
);

export function Party(): JSX.Element {
  return (
    <Section title="The party">
      <div class="party columns">
        <For each={castersByName(campaign()).map(({ id }) => id)}>
          {(id) => <Show when={campaign().casters[id]}>{(who) => <Member who={who()} />}</Show>}
        </For>
      </div>
      <Button icon="plus" onClick={() => go('caster', 'new')}>
        Add a caster
      </Button>
    </Section>
  );
}

import { createMemo, For, type JSX, Show } from 'solid-js';
import { type Glance, glanceAt } from '../../play/desk/glance';
import { lacksSheet } from '../../play/hand-over/follow';
import { partyOf, rivalsOf, shelfOf } from '../../play/model/campaign';
import type { Caster } from '../../play/model/caster';
import { span } from '../../rules/time';
import { count, few } from '../../rules/words';
import { campaign } from '../../storage/store';
import { act, attempt } from '../../ui/actions/act';
import { PoolMeters } from '../../ui/body/pools';
import { Facts, Section } from '../../ui/kit/blocks';
import { Button, IconButton } from '../../ui/kit/controls';
import { notify } from '../../ui/kit/notice';
import { linesOf } from '../../ui/party/mentions';
import { go, home } from '../../ui/shell/router';
import './party.css';

async function play({ id, followed }: Caster): Promise<void> {
  if (!(await attempt((storage) => storage.switchCaster(id)))) return;
  home();
  if (followed?.listed)
    notify('This is your copy', 'Its pools follow the player’s code. What they hold now is on the desk.');
}

function freshness(readAt: number, { onlyHere: { ready, runes, carried } }: Glance): string {
  const [age, more] = [campaign().clock - readAt, ready.length + runes.length + carried.length];
  const when = age > 0 ? `Scanned ${span(age)} ago in the game` : 'Just scanned';
  return more ? `${when} · your copy also has ${count(more, 'piece')}` : when;
}

function Member(props: { who: Caster }): JSX.Element {
  const glance = createMemo(() => glanceAt({ campaign: campaign(), caster: props.who }));
  const running = (): string => {
    const { OwnEffects, Effects } = linesOf(glance().onlyHere);
    return [OwnEffects, Effects].filter(Boolean).join(', ');
  };
  const books = (): string[] =>
    shelfOf({ campaign: campaign(), caster: props.who }).map(({ title, spell }) => title || spell.name);
  return (
    <section class="card member" aria-label={props.who.sheet.name}>
      <div class="spread">
        <h3 class="grow">
          <bdi>{props.who.sheet.name}</bdi>{' '}
          <Show when={props.who.followed?.listed}>
            {(listed) => <small>{freshness(listed().readAt, glance())}</small>}
          </Show>
        </h3>
        <Button kind="quiet" label={`Play ${props.who.sheet.name}`} onClick={() => play(props.who)}>
          Play
        </Button>
        <Show when={props.who.rival ?? lacksSheet(props.who)}>
          <IconButton
            icon="close"
            label={`Remove ${props.who.sheet.name}`}
            onClick={() => void act({ type: 'deleteCaster', casterId: props.who.id })}
          />
        </Show>
      </div>
      <PoolMeters pools={props.who} full={props.who.sheet} stones={props.who.stones} />
      <Facts facts={{ ...linesOf(glance().lists), Librams: few(books()), 'Only here': running() }} />
    </section>
  );
}

const Members = (props: { of: Caster[] }): JSX.Element => (
  <div class="party columns">
    <For each={props.of.map(({ id }) => id)}>
      {(id) => <Show when={campaign().casters[id]}>{(who) => <Member who={who()} />}</Show>}
    </For>
  </div>
);

export const Party = (): JSX.Element => (
  <>
    <Section
      title="The party"
      aside={
        <Button kind="quiet" icon="arrive" label="Import a player’s sheet" onClick={() => go('import', 'party')}>
          Import
        </Button>
      }
    >
      <Show
        when={partyOf(campaign()).length}
        fallback={<p class="empty">Nobody yet. Scan each player’s “Show the GM” code, or import their sheets.</p>}
      >
        <Members of={partyOf(campaign())} />
      </Show>
      <div class="buttons">
        <Button icon="code" onClick={() => go('scan')}>
          Scan the party
        </Button>
        <Button icon="plus" onClick={() => go('ready', 'rival')}>
          Add a rival
        </Button>
      </div>
    </Section>
    <Show when={rivalsOf(campaign()).length}>
      <Section title="Rivals">
        <Members of={rivalsOf(campaign())} />
      </Section>
    </Show>
  </>
);

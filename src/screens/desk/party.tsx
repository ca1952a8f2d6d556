import { type Accessor, createSignal, Index, type JSX, onCleanup, Show } from 'solid-js';
import { onVisible } from '../../device/visibility';
import { heldTwice } from '../../play/hand-over/cards';
import { standingOf } from '../../play/hand-over/standing-of';
import { cardsByName, partyOf, rivalsOf } from '../../play/model/campaign';
import { cardName, type PartyCard } from '../../play/model/card';
import type { Caster } from '../../play/model/caster';
import { DAY, HOUR, MINUTE, span } from '../../rules/time';
import { listed } from '../../rules/words';
import { campaign } from '../../storage/store';
import { act, attempt } from '../../ui/actions/act';
import { StandingFigures } from '../../ui/hand-over/standing';
import { Notes, Section } from '../../ui/kit/blocks';
import { Button, IconButton } from '../../ui/kit/controls';
import { carry, go, home } from '../../ui/shell/router';

/** Real time, read again whenever the desk comes into view and every half minute. */
function createRealTime(): Accessor<number> {
  const [now, setNow] = createSignal(Date.now());
  const timer = setInterval(() => setNow(Date.now()), 30_000);
  onCleanup(() => clearInterval(timer));
  onVisible(() => setNow(Date.now()));
  return now;
}

function ageText({ standing }: PartyCard, now: number): string {
  if (!standing) return 'A sheet, and no code yet';
  if (!standing.shownAt) return 'From a code with no date';
  const seconds = (now - standing.shownAt) / 1000;
  const unit = [DAY, HOUR, MINUTE].find((each) => seconds >= each);
  return unit ? `As of ${span(unit * Math.floor(seconds / unit))} ago` : 'As of just now';
}

const Member = (props: { name: string; note: string; buttons: JSX.Element; children: JSX.Element }): JSX.Element => (
  <section class="card member" aria-label={props.name}>
    <div class="spread">
      <h3 class="grow">
        <bdi>{props.name}</bdi> <small>{props.note}</small>
      </h3>
      {props.buttons}
    </div>
    {props.children}
  </section>
);

const PlayersCard = (props: { card: PartyCard; now: number }): JSX.Element => (
  <Member
    name={cardName(props.card)}
    note={ageText(props.card, props.now)}
    buttons={
      <IconButton
        icon="close"
        label={`Remove ${cardName(props.card)}’s card`}
        onClick={() => void act({ type: 'removeCard', id: props.card.id })}
      />
    }
  >
    <Show when={props.card.standing}>{(standing) => <StandingFigures standing={standing()} />}</Show>
  </Member>
);

async function play(id: string): Promise<void> {
  if (await attempt((storage) => storage.switchCaster(id))) home();
}

const CasterHere = (props: { who: Caster }): JSX.Element => (
  <Member
    name={props.who.sheet.name}
    note={props.who.rival ? '' : 'Played on this phone'}
    buttons={
      <>
        <Button kind="quiet" label={`Play ${props.who.sheet.name}`} onClick={() => play(props.who.id)}>
          Play
        </Button>
        <Show when={props.who.rival}>
          <IconButton
            icon="close"
            label={`Remove ${props.who.sheet.name}`}
            onClick={() => void act({ type: 'deleteCaster', casterId: props.who.id })}
          />
        </Show>
      </>
    }
  >
    <StandingFigures standing={standingOf({ campaign: campaign(), caster: props.who }, 0)} />
  </Member>
);

const CastersHere = (props: { of: Caster[] }): JSX.Element => (
  <Index each={props.of}>{(who) => <CasterHere who={who()} />}</Index>
);

function scan(): void {
  carry({ scansParty: true });
  go('receive');
}

export function Party(): JSX.Element {
  const now = createRealTime();
  return (
    <>
      <Section
        title="The party"
        aside={
          <Button kind="quiet" icon="arrive" label="Import a player’s sheet" onClick={() => go('import', 'party')}>
            Import
          </Button>
        }
      >
        <Notes
          kind="warning"
          notes={heldTwice(campaign()).map(
            ({ name, holders }) => `${listed(holders)} hold the same libram of ${name}.`,
          )}
        />
        <Show
          when={cardsByName(campaign()).length + partyOf(campaign()).length}
          fallback={<p class="empty">Nobody yet. Scan each player’s “Show the GM” code, or import their sheets.</p>}
        >
          <div class="party columns">
            <Index each={cardsByName(campaign())}>{(card) => <PlayersCard card={card()} now={now()} />}</Index>
            <CastersHere of={partyOf(campaign())} />
          </div>
        </Show>
        <div class="buttons">
          <Button icon="code" onClick={scan}>
            Scan the party
          </Button>
          <Button icon="plus" onClick={() => go('ready', 'rival')}>
            Add a rival
          </Button>
        </div>
      </Section>
      <Show when={rivalsOf(campaign()).length}>
        <Section title="Rivals">
          <div class="party columns">
            <CastersHere of={rivalsOf(campaign())} />
          </div>
        </Section>
      </Show>
    </>
  );
}

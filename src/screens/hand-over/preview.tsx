import { createMemo, createSignal, For, type JSX, Show, untrack } from 'solid-js';
import type { Action } from '../../play/actions';
import { cardFor, cardOf, isPerson, namesakesOf, type SameAs, whoIs } from '../../play/hand-over/cards';
import { isLoot, meantCaster } from '../../play/hand-over/loot';
import type { Intake } from '../../play/hand-over/receive';
import { cardsByName } from '../../play/model/campaign';
import { cardName } from '../../play/model/card';
import { factsOf } from '../../play/model/facts';
import { counterpartOf, type Item, itemsOf, type Pack, type Parcel, parcelName } from '../../play/model/parcel';
import { campaign, currentCaster } from '../../storage/store';
import { actQuietly, actThen } from '../../ui/actions/act';
import { previewed, wordsFor } from '../../ui/actions/preview';
import { Notes, Refusal } from '../../ui/kit/blocks';
import { Button, Chips, Tick } from '../../ui/kit/controls';
import { notify } from '../../ui/kit/notice';
import { Page } from '../../ui/shell/page';
import { home } from '../../ui/shell/router';
import { viewOf } from '../parcel-views';
import { Card } from './card';
import { createPicking, PackContents } from './pack-preview';

function replacedText(own: Item): string {
  if (own.kind === 'settings') return `the settings of ${campaign().header.name}`;
  if (own.kind === 'house-rules') return 'the house rules on this phone';
  return own.kind === 'mana' ? parcelName(own).toLowerCase() : parcelName(own);
}

function remarksOn(item: Item, { asCards }: Intake): string[] {
  const copy = item.kind === 'caster' && !asCards && campaign().casters[item.caster.id];
  if (copy) return [`It replaces ${copy.sheet.name}. That can be undone.`];
  const meant = isLoot(item) ? meantCaster(campaign(), item) : undefined;
  const [caster, own] = [meant ?? currentCaster(), counterpartOf(campaign(), item)];
  if (own && own.kind !== 'shop') return [`It replaces ${replacedText(own)}. That can be undone.`];
  return (caster && viewOf(item).remarks?.(item, caster)) ?? [];
}

/** Asks what the people in a parcel are to this phone: casters to play or cards, and if cards, whose. */
function createIntake(parcel: Parcel, forParty: boolean): { intake: () => Intake; Questions: () => JSX.Element } {
  const people = itemsOf(parcel).filter(isPerson);
  const casters = people.filter(({ kind }) => kind === 'caster').map(whoIs);
  const isPlayedHere = casters.some(({ id }) => id in campaign().casters);
  const isGms = forParty || casters.some(({ id }) => cardOf(campaign(), id));
  const [asCards, setAsCards] = createSignal(isGms && !isPlayedHere);
  const [sameAs, setSameAs] = createSignal<SameAs>({});

  const Questions = (): JSX.Element => (
    <>
      <Show when={casters.length && (isGms || cardsByName(campaign()).length)}>
        <Tick
          label="Play them on this phone"
          hint="As for an absent player. Otherwise they get a card in the party."
          checked={!asCards()}
          onChange={(plays) => setAsCards(!plays)}
        />
      </Show>
      <For each={people.filter(({ kind }) => kind === 'standing' || asCards()).map(whoIs)}>
        {(person) => (
          <Show when={namesakesOf(campaign(), person).length}>
            <Chips
              label={`${person.name} has a card already. Is this the same person?`}
              chips={[
                ...namesakesOf(campaign(), person).map((card) => ({
                  value: card.id,
                  label: `The same person as ${cardName(card)}`,
                })),
                { value: '', label: 'Someone else' },
              ]}
              value={cardFor(campaign(), person, sameAs())?.id ?? ''}
              onChange={(id) => setSameAs({ ...sameAs(), [person.id]: id })}
            />
          </Show>
        )}
      </For>
    </>
  );
  return { intake: () => ({ casterId: currentCaster()?.id ?? null, sameAs: sameAs(), asCards: asCards() }), Questions };
}

interface PreviewProps {
  parcel: Parcel;
  /** It is read at the GM's desk. */
  forParty: boolean;
  onAdded: () => void;
  onCancel: () => void;
  /** What stands above it. */
  children: JSX.Element;
}

type Receiving = Extract<Action, { type: 'receive' }>;

function Frame(
  props: Omit<PreviewProps, 'parcel' | 'forParty'> & { waits: boolean; action: Receiving | undefined },
): JSX.Element {
  // Codes go on waiting while any of their loot does.
  async function add(chosen: Receiving): Promise<void> {
    const action = { ...chosen, waited: props.waits ? [] : Object.keys(campaign().waiting) };
    if (action.parcel.kind !== 'pack') return actThen(action, props.onAdded);
    // The preview has told of each item, so the notice only counts them.
    const done = await actQuietly(action);
    if (!done) return;
    notify(
      done.entry.title,
      [...wordsFor(factsOf(done.outcome, 'pack-held')), ...(done.entry.dangers ?? [])].join(' '),
    );
    props.onAdded();
  }
  return (
    <Page
      title="Receive"
      footer={
        <div class="buttons">
          <Button onClick={() => props.onCancel()}>Cancel</Button>
          <Show when={props.waits}>
            <Button kind={props.action ? undefined : 'primary'} onClick={home}>
              Make a caster
            </Button>
          </Show>
          <Show when={props.action}>
            {(action) => (
              <Button kind="primary" onClick={() => add(action())}>
                Add
              </Button>
            )}
          </Show>
        </div>
      }
    >
      <Notes
        kind="info"
        notes={props.waits ? ['Only a caster can hold loot. The code will wait on this phone until you have one.'] : []}
      />
      {props.children}
    </Page>
  );
}

function ItemPreview(props: PreviewProps & { parcel: Item }): JSX.Element {
  const [gmAllows, setGmAllows] = createSignal(false);
  const waits = (): boolean => isLoot(props.parcel) && !currentCaster();
  const { intake, Questions } = untrack(() => createIntake(props.parcel, props.forParty));
  const receiving = (): Receiving => ({ type: 'receive', parcel: props.parcel, ...intake() });
  const trial = createMemo(() => previewed(receiving()));
  const obstacle = (): string | undefined => (waits() ? undefined : trial().refused);
  const action = (): Receiving => ({ ...receiving(), gmAllows: gmAllows() });
  return (
    <Frame
      onAdded={props.onAdded}
      onCancel={props.onCancel}
      waits={waits()}
      action={waits() || (obstacle() && !gmAllows()) ? undefined : action()}
    >
      {props.children}
      <Refusal reason={obstacle()} />
      <Show when={obstacle()}>
        <Tick label="GM allows it" checked={gmAllows()} onChange={setGmAllows} />
      </Show>
      <Card parcel={props.parcel} />
      <Questions />
      <Notes kind="info" notes={obstacle() ? [] : remarksOn(props.parcel, intake())} />
      <Notes
        kind={props.parcel.kind === 'shop' || factsOf(trial(), 'card-read').length ? 'info' : 'warning'}
        notes={trial().words(
          isLoot(props.parcel) ? factsOf(trial(), 'meant-for').filter(({ here }) => !here) : undefined,
        )}
      />
      {viewOf(props.parcel).details?.(props.parcel)}
    </Frame>
  );
}

function PackPreview(props: PreviewProps & { parcel: Pack }): JSX.Element {
  const { intake, Questions } = untrack(() => createIntake(props.parcel, props.forParty));
  const picking = createPicking(
    untrack(() => props.parcel),
    intake,
  );
  const action = createMemo((): Receiving | undefined => {
    const taken = picking.lines().filter(picking.isTaken);
    const pack = { ...props.parcel, items: taken.map(({ item }) => item) };
    const gmAllows = taken.some(({ status }) => status === 'there');
    return taken.length ? { type: 'receive', parcel: pack, ...intake(), gmAllows } : undefined;
  });
  return (
    <Frame
      onAdded={props.onAdded}
      onCancel={props.onCancel}
      waits={picking.lines().some(({ status }) => status === 'waiting')}
      action={action()}
    >
      {props.children}
      <Card parcel={props.parcel} />
      <Refusal reason={picking.refused()} />
      <Notes
        kind="info"
        notes={
          !picking.refused() && picking.lines().every(({ status }) => status === 'there')
            ? ['This phone has all of it already.']
            : []
        }
      />
      <Questions />
      <PackContents picking={picking} />
    </Frame>
  );
}

export const Preview = (props: PreviewProps): JSX.Element => (
  <Show when={props.parcel} keyed>
    {(parcel) =>
      parcel.kind === 'pack' ? <PackPreview {...props} parcel={parcel} /> : <ItemPreview {...props} parcel={parcel} />
    }
  </Show>
);

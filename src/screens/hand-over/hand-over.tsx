import { createMemo, ErrorBoundary, type JSX, on, Show } from 'solid-js';
import { createWakeLock } from '../../device/wake-lock';
import { encode } from '../../exchange/codes/code';
import { messageOf } from '../../exchange/unreadable';
import type { Action } from '../../play/actions';
import { isPerson, whoIs } from '../../play/hand-over/cards';
import { allLoot, heldLoot, isLoot } from '../../play/hand-over/loot';
import { type Outgoing, outgoing } from '../../play/hand-over/outgoing';
import { chosenPack } from '../../play/hand-over/pack';
import { standingOf } from '../../play/hand-over/standing-of';
import { casterParcel, lexiconItems, type Parcel, parcelName } from '../../play/model/parcel';
import { listed } from '../../rules/words';
import { campaign, savedGame } from '../../storage/store';
import { actThen } from '../../ui/actions/act';
import { unsavedSections } from '../../ui/form/sheet-sections';
import { Fold, Refusal, RowLink } from '../../ui/kit/blocks';
import { Button } from '../../ui/kit/controls';
import { copyAndSay } from '../../ui/kit/copy';
import { shareFile } from '../../ui/kit/files';
import { Icon } from '../../ui/kit/icon';
import type { ScreenProps } from '../../ui/shell/addresses';
import { Missing } from '../../ui/shell/missing';
import { Page } from '../../ui/shell/page';
import { go, home, replace } from '../../ui/shell/router';
import { viewOf } from '../parcel-views';
import { Card } from './card';
import { SecretTick, WithheldNotes } from './secret';

function parcelAt([kind, id = '']: string[]): Parcel | undefined {
  const { spells, lexicons, casters, shops } = campaign();
  if (kind === 'parchment' || kind === 'libram') {
    const held = heldLoot(campaign()).get(id);
    return held?.loot.kind === kind ? held.loot : undefined;
  }
  if (kind === 'spell') return spells[id] && { kind, spell: spells[id] };
  if (kind === 'lexicon')
    return lexicons[id] && { kind: 'pack', name: lexicons[id].name, items: lexiconItems(campaign(), lexicons[id]) };
  if (kind === 'shop') return shops[id] && { kind, shop: shops[id] };
  if (kind === 'pack') return chosenPack(campaign());
  const scene = casters[id] && { campaign: campaign(), caster: casters[id] };
  if (kind === 'caster') return scene && { ...casterParcel(scene), shownAt: Date.now() };
  if (kind === 'standing') return scene && standingOf(scene, Date.now());
  return allLoot(campaign()).get(id);
}

/** No phone can see the other one scan, so the giver says when it has gone. */
function parting([kind, id = '']: string[]): Action | undefined {
  const casterId = heldLoot(campaign()).get(id)?.holderId;
  if (kind === 'parchment' && casterId) return { type: 'giveParchment', casterId, id, toId: null };
  return kind === 'libram' ? { type: 'giveLibram', id, toId: null } : undefined;
}

function Ways(props: { parcel: Outgoing; children: JSX.Element }): JSX.Element {
  const code = createMemo(() => encode(props.parcel));
  const link = (): string => new URL(`#/receive/${code()}`, location.href).href;
  return (
    <>
      <small>
        {props.parcel.kind === 'standing'
          ? 'On the GM’s desk: Scan the party.'
          : 'On the other phone: More, then Receive.'}{' '}
        Neither phone needs a network.
      </small>
      <div class="cards">
        <Card parcel={props.parcel} code={code()} />
      </div>
      {props.children}
      <div class="buttons">
        <Button onClick={() => copyAndSay(link())}>Copy link</Button>
        <Button onClick={() => copyAndSay(code())}>Copy code</Button>
        <Button onClick={() => shareFile(`Inkcast ${parcelName(props.parcel)}`, code())}>Share file</Button>
        <Button onClick={() => print()}>Print</Button>
      </div>
      <Fold summary="The code as text">
        <div class="field">
          <textarea
            readonly
            rows={5}
            aria-label="Text code"
            value={code()}
            onFocus={(event) => event.currentTarget.select()}
          />
        </div>
      </Fold>
    </>
  );
}

function Handing(props: { parcel: Parcel; args: string[] }): JSX.Element {
  const sent = createMemo(() => outgoing(campaign())(props.parcel));
  const unsaved = (): string[] =>
    isPerson(props.parcel) ? unsavedSections(whoIs(props.parcel).id).map(({ title }) => title) : [];
  createWakeLock();
  // A lone piece's tick says it all. The rest is folded away, since the players look at this screen to scan it.
  const needsTelling = (): boolean =>
    sent().withheld.some(({ what }) => !isLoot(props.parcel) || what === 'same-spell');
  const partingAction = createMemo(() => parting(props.args));
  const part = (): void => {
    const action = partingAction();
    if (action) void actThen(action, home);
  };
  return (
    <Page
      title={props.parcel.kind === 'standing' ? 'Show the GM' : 'Hand over'}
      footer={
        partingAction() && (
          <div class="buttons">
            <Button kind="primary" onClick={part}>
              They have it: remove mine
            </Button>
          </div>
        )
      }
    >
      <Show when={unsaved().length}>
        <div class="rows on-screen">
          <RowLink
            title="This code leaves out your unsaved edits"
            detail={listed(unsaved())}
            to={['caster', props.args[1] ?? '']}
            mark={<Icon name="warning" />}
          />
        </div>
      </Show>
      <Show when={needsTelling()}>
        <div class="on-screen">
          <Fold summary="What is kept back, and why" open={!sent().parcel}>
            <WithheldNotes withheld={sent().withheld} />
            <Button onClick={() => go('secrets')}>See the secrets</Button>
          </Fold>
        </div>
      </Show>
      <Show when={sent().parcel} fallback={<p class="empty">There is nothing here that can be handed over.</p>}>
        {(parcel) => (
          <Ways parcel={parcel()}>
            <Show when={isLoot(props.parcel) && props.parcel}>{(loot) => <SecretTick loot={loot()} />}</Show>
            {parcel().kind === 'standing' && viewOf(parcel()).details?.(parcel())}
          </Ways>
        )}
      </Show>

      <Show when={props.args[0] === 'loot'}>
        <Button icon="scroll" onClick={() => replace('print')}>
          Print it with other loot cards
        </Button>
      </Show>
    </Page>
  );
}

export default function HandOver(props: ScreenProps): JSX.Element {
  // A running timer must not change a code while it is being scanned.
  const saved = createMemo(() => savedGame()?.campaign);
  const parcel = createMemo(on(saved, () => parcelAt(props.args)));
  return (
    <Show when={parcel()} fallback={<Missing what="item" />}>
      {(found) => (
        <ErrorBoundary
          fallback={(error: unknown) => (
            <Page title="Hand over">
              <Refusal reason={messageOf(error)} />
            </Page>
          )}
        >
          <Handing parcel={found()} args={props.args} />
        </ErrorBoundary>
      )}
    </Show>
  );
}

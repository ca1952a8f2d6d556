import { createMemo, ErrorBoundary, For, type JSX, Show, untrack } from 'solid-js';
import { encode } from '../../exchange/codes/code';
import { messageOf } from '../../exchange/unreadable';
import type { Action } from '../../play/actions';
import { libramOf } from '../../play/books/belongings';
import { casterParcel, isLoot, lexiconItems, type Parcel, parcelName } from '../../play/hand-over/parcel';
import { heldParchment } from '../../play/symbols/slots';
import { campaignDraft } from '../../storage/drafts';
import { campaign, caster, currentCaster } from '../../storage/store';
import { Fold, Refusal } from '../../ui/kit/blocks';
import { Button } from '../../ui/kit/controls';
import { copyAndSay } from '../../ui/kit/copy';
import { shareFile } from '../../ui/kit/files';
import type { ScreenProps } from '../../ui/shell/addresses';
import { Missing } from '../../ui/shell/missing';
import { Page } from '../../ui/shell/page';
import { home, replace } from '../../ui/shell/router';
import { actThen } from '../../ui/table/act';
import { outgoing } from '../../ui/table/loot';
import { Card } from './card';
import { chosenPack } from './offers';
import { SecretTick } from './secret';

function parcelAt([kind, id = '']: string[]): Parcel | undefined {
  const { librams, spells, lexicons, casters, header } = campaign();
  const holder = currentCaster();
  const parchment = holder && heldParchment(holder, id);
  if (kind === 'parchment') return parchment && { kind: 'parchment' as const, parchment };
  if (kind === 'libram') return librams[id] && { kind, libram: libramOf(librams[id]) };
  if (kind === 'spell') return spells[id] && { kind, spell: spells[id] };
  if (kind === 'lexicon')
    return lexicons[id] && { kind: 'pack', name: lexicons[id].name, items: lexiconItems(campaign(), lexicons[id]) };
  if (kind === 'pack') return chosenPack();
  if (kind === 'caster') return casters[id] && casterParcel({ campaign: campaign(), caster: casters[id] });
  return kind === 'settings' ? { kind, rules: header } : campaignDraft('loot').get();
}

/** No phone can see the other one scan, so the giver says when it has gone. */
function parting([kind, id = '']: string[]): Action | undefined {
  if (kind === 'parchment') return { type: 'giveParchment', casterId: caster().id, id, toId: null };
  return kind === 'libram' ? { type: 'giveLibram', id, toId: null } : undefined;
}

function Handing(props: { parcel: Parcel; parting: Action | undefined }): JSX.Element {
  const sent = createMemo(() => outgoing(props.parcel));
  const code = createMemo(() => encode(sent()));
  const link = (): string => new URL(`#/receive/${code()}`, location.href).href;
  return (
    <Page
      title="Hand over"
      footer={
        props.parting && (
          <div class="buttons">
            <Button kind="primary" onClick={() => props.parting && actThen(props.parting, home)}>
              They have it: remove mine
            </Button>
          </div>
        )
      }
    >
      <small>On the other phone: More, then Receive. Neither needs a network.</small>
      <div class="cards">
        <Card parcel={sent()} code={code()} />
      </div>
      <For each={[props.parcel].filter(isLoot)}>{(loot) => <SecretTick loot={loot} />}</For>
      <div class="buttons">
        <Button onClick={() => copyAndSay(link())}>Copy link</Button>
        <Button onClick={() => copyAndSay(code())}>Copy code</Button>
        <Button onClick={() => shareFile(`Inkcast ${parcelName(sent())}`, code())}>Share file</Button>
        <Button onClick={() => print()}>Print</Button>
      </div>
      <Show when={props.parcel === campaignDraft('loot').get()}>
        <Button icon="scroll" onClick={() => replace('print')}>
          Print it with other loot cards
        </Button>
      </Show>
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
    </Page>
  );
}

export default function HandOver(props: ScreenProps): JSX.Element {
  const parcel = untrack(() => parcelAt(props.args));
  return (
    <Show when={parcel} fallback={<Missing what="item" />}>
      {(found) => (
        <ErrorBoundary
          fallback={(error: unknown) => (
            <Page title="Hand over">
              <Refusal reason={messageOf(error)} />
            </Page>
          )}
        >
          <Handing parcel={found()} parting={parting(props.args)} />
        </ErrorBoundary>
      )}
    </Show>
  );
}

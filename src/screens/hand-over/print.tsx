import { createMemo, For, type JSX, Show } from 'solid-js';
import { encode } from '../../exchange/codes/code';
import { lootId } from '../../play/hand-over/loot';
import { outgoing, type Sent } from '../../play/hand-over/outgoing';
import { isTicked, lootKey, lootOnOffer, tickedLoot } from '../../play/hand-over/pack';
import { parcelName } from '../../play/hand-over/parcel';
import type { Loot } from '../../play/hand-over/records';
import { canUndo } from '../../play/history/game';
import { count } from '../../rules/words';
import { campaign, currentCaster, ledger } from '../../storage/store';
import { Fold } from '../../ui/kit/blocks';
import { Button, IconButton } from '../../ui/kit/controls';
import { Page } from '../../ui/shell/page';
import { act, undo } from '../../ui/table/act';
import { tick } from '../../ui/table/loot';
import { SavedTick } from '../../ui/table/saved-controls';
import { LOOT_MAKERS } from '../parcel-views';
import { aboutOf, headingOf } from './about';
import { Card } from './card';
import { KeyedList } from './keyed-list';
import { createSecrets, Secrets, SecretTick, WithheldNotes } from './secret';

function LootRow(props: { loot: Loot }): JSX.Element {
  const isUnread = (): boolean => props.loot.kind === 'parchment' && props.loot.parchment.unread;
  return (
    <div class="spread">
      <SavedTick
        label={isUnread() ? headingOf(props.loot) : `${headingOf(props.loot)}, ${props.loot.kind}`}
        hint={campaign().loot[lootId(props.loot)] && aboutOf(props.loot)}
        checked={isTicked(campaign(), 'cards', lootKey(props.loot))}
        onChange={(on) => tick('cards', [lootKey(props.loot)], on)}
      />
      <Show when={campaign().loot[lootId(props.loot)]}>
        {(record) => (
          <Button
            kind="quiet"
            label={`Delete ${parcelName(record())}`}
            onClick={() => act({ type: 'deleteLoot', id: record().id })}
          >
            Delete
          </Button>
        )}
      </Show>
    </div>
  );
}

function LootCard(props: { loot: Loot; sent: Sent; secrets: Map<string, Loot> }): JSX.Element {
  // Any save makes a new parcel, and only a real change is worth a new code.
  const parcel = createMemo(() => props.sent.parcel, null, {
    equals: (a, b) => JSON.stringify(a) === JSON.stringify(b),
  });
  return (
    <div class="removable">
      <Show when={parcel()}>{(open) => <Card parcel={open()} code={encode(open())} />}</Show>
      <SecretTick loot={props.loot} secrets={props.secrets} />
      <WithheldNotes withheld={props.sent.withheld.filter(({ what }) => what === 'same-spell')} />
      <IconButton
        icon="close"
        label={`Remove the card of ${parcelName(props.loot)}`}
        onClick={() => void tick('cards', [lootKey(props.loot)], false)}
      />
    </div>
  );
}

export default function Print(): JSX.Element {
  const onOffer = createMemo(() => lootOnOffer(campaign(), 'cards', currentCaster()?.id));
  const cards = createMemo(() => tickedLoot(campaign(), 'cards'));
  const send = createMemo(() => outgoing(campaign()));
  const secrets = createSecrets();
  return (
    <Page
      title="Loot cards"
      footer={
        <div class="buttons">
          <Button off={!canUndo(ledger())} onClick={undo}>
            Undo
          </Button>
          <Button off={!cards().length} onClick={() => tick('cards', cards().map(lootKey), false)}>
            Clear
          </Button>
          <Button kind="primary" off={!cards().length} onClick={() => print()}>
            Print {cards().length ? count(cards().length, 'card') : 'the cards'}
          </Button>
        </div>
      }
    >
      <For each={LOOT_MAKERS}>{(Maker) => <Maker />}</For>
      <Show when={onOffer().length}>
        <Fold summary="Loot on this phone" open>
          <KeyedList class="" items={onOffer()} keyOf={lootKey} empty="">
            {(loot) => <LootRow loot={loot()} />}
          </KeyedList>
        </Fold>
      </Show>
      <Secrets secrets={secrets()} />
      <KeyedList
        class="cards"
        items={cards()}
        keyOf={lootKey}
        page={Infinity}
        empty="Choose what to print. Players scan a card under More, then Receive, or straight from this screen."
      >
        {(loot) => <LootCard loot={loot()} sent={send()(loot())} secrets={secrets()} />}
      </KeyedList>
    </Page>
  );
}

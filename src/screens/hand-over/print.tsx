import { createMemo, createSignal, type JSX, onCleanup, Show } from 'solid-js';
import { createWakeLock } from '../../device/wake-lock';
import { encode } from '../../exchange/codes/code';
import { outgoing, type Sent } from '../../play/hand-over/outgoing';
import { isTicked, lootKey, lootOnOffer, tickedLoot } from '../../play/hand-over/pack';
import { canUndo } from '../../play/history/game';
import type { Loot } from '../../play/model/loot';
import { parcelName } from '../../play/model/parcel';
import { count } from '../../rules/words';
import { campaign, currentCaster, ledger } from '../../storage/store';
import { undo } from '../../ui/actions/act';
import { SavedTick } from '../../ui/actions/saved-controls';
import { tick } from '../../ui/hand-over/loot';
import { Fold } from '../../ui/kit/blocks';
import { Button, IconButton } from '../../ui/kit/controls';
import { KeyedList } from '../../ui/kit/keyed-list';
import { Page } from '../../ui/shell/page';
import { headingOf, lootHint } from './about';
import { Card } from './card';
import { SecretTick, WithheldNotes } from './secret';

const LootRow = (props: { loot: Loot }): JSX.Element => (
  <SavedTick
    label={headingOf(props.loot)}
    hint={lootHint(props.loot)}
    checked={isTicked(campaign(), 'cards', lootKey(props.loot))}
    onChange={(on) => tick('cards', [lootKey(props.loot)], on)}
  />
);

function LootCard(props: { loot: Loot; sent: Sent }): JSX.Element {
  // Any save makes a new parcel, and only a real change is worth a new code.
  const parcel = createMemo(() => props.sent.parcel, null, {
    equals: (a, b) => JSON.stringify(a) === JSON.stringify(b),
  });
  return (
    <div class="removable">
      <Show when={parcel()}>{(open) => <Card parcel={open()} code={encode(open())} />}</Show>
      <SecretTick loot={props.loot} />
      <WithheldNotes withheld={props.sent.withheld.filter(({ what }) => what === 'same-spell')} />
      <IconButton
        icon="close"
        label={`Remove the card of ${parcelName(props.loot)}`}
        onClick={() => void tick('cards', [lootKey(props.loot)], false)}
      />
    </div>
  );
}

/** Each card costs a QR code, so the rest wait until they are asked for or printed. */
const CARDS_AT_FIRST = 6;

export default function Print(): JSX.Element {
  const [showsAll, setShowsAll] = createSignal(false);
  const showAll = (): void => void setShowsAll(true);
  addEventListener('beforeprint', showAll);
  onCleanup(() => removeEventListener('beforeprint', showAll));
  const printAll = (): void => {
    showAll();
    print();
  };
  const onOffer = createMemo(() => lootOnOffer(campaign(), 'cards', currentCaster()?.id));
  const cards = createMemo(() => tickedLoot(campaign(), 'cards'));
  const send = createMemo(() => outgoing(campaign()));
  createWakeLock();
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
          <Button kind="primary" off={!cards().length} onClick={printAll}>
            Print {cards().length ? count(cards().length, 'card') : 'the cards'}
          </Button>
        </div>
      }
    >
      <Show when={onOffer().length}>
        <Fold summary="What to print" open>
          <KeyedList class="contents-list" items={onOffer()} keyOf={lootKey} empty="">
            {(loot) => <LootRow loot={loot()} />}
          </KeyedList>
        </Fold>
      </Show>

      <KeyedList
        class="cards"
        items={showsAll() ? cards() : cards().slice(0, CARDS_AT_FIRST)}
        keyOf={lootKey}
        page={Infinity}
        empty="Make loot on the desk, and tick what to print. Players scan a card under More, then Receive, or straight from this screen."
      >
        {(loot) => <LootCard loot={loot()} sent={send()(loot())} />}
      </KeyedList>
      <Show when={!showsAll() && cards().length > CARDS_AT_FIRST}>
        <Button onClick={showAll}>Show all {count(cards().length, 'card')}</Button>
      </Show>
    </Page>
  );
}

import { createMemo, For, type JSX, Show } from 'solid-js';
import { deskLoot } from '../../play/hand-over/loot';
import { isTicked, lootKey } from '../../play/hand-over/pack';
import { subjectName } from '../../play/model/campaign';
import type { LootRecord } from '../../play/model/loot';
import { parcelName } from '../../play/model/parcel';
import { capitalised, dollars, grouped } from '../../rules/words';
import { campaign, settings } from '../../storage/store';
import { LazyFold, RowLink, Section } from '../../ui/kit/blocks';
import { Button, IconButton } from '../../ui/kit/controls';
import { Icon } from '../../ui/kit/icon';
import { KeyedList } from '../../ui/kit/keyed-list';
import { go } from '../../ui/shell/router';
import { LOOT_KINDS } from './magics';

const SHOWN_AT_FIRST = 6;

function detailOf(loot: LootRecord): string {
  const { takenBy, meantFor } = loot;
  const parts = [
    loot.kind === 'libram' && loot.libram.title ? `libram of ${loot.libram.spell.name}` : loot.kind,
    loot.kind === 'libram' && loot.libram.price !== null && dollars(loot.libram.price),
    loot.id in campaign().secrets && 'secret',
    takenBy ? `taken by ${subjectName(campaign(), takenBy)}` : meantFor && `for ${subjectName(campaign(), meantFor)}`,
    isTicked(campaign(), 'pack', lootKey(loot)) && 'in the pack',
  ];
  return capitalised(parts.filter(Boolean).join(' · '));
}

const Pieces = (props: { of: LootRecord[]; empty: string }): JSX.Element => (
  <KeyedList class="rows" items={props.of} keyOf={({ id }) => id} page={SHOWN_AT_FIRST} empty={props.empty}>
    {(loot) => (
      <div class="spread loot-row">
        <RowLink
          title={parcelName(loot())}
          detail={detailOf(loot())}
          mark={<Icon name={loot().kind === 'libram' ? 'book' : 'scroll'} />}
          to={['loot', loot().id]}
        />
        <IconButton icon="code" label={`Code of ${parcelName(loot())}`} onClick={() => go('hand', 'loot', loot().id)} />
      </div>
    )}
  </KeyedList>
);

export function Loot(): JSX.Element {
  const records = createMemo(() => campaign().loot);
  const all = createMemo(() => deskLoot(records()));
  const taken = createMemo(() => all().filter(({ takenBy }) => takenBy));
  return (
    <Section
      title="Loot"
      aside={
        <Button kind="quiet" onClick={() => go('print')}>
          Print cards
        </Button>
      }
    >
      <div class="buttons">
        <For each={LOOT_KINDS.filter(({ isInPlay }) => isInPlay(settings()))}>
          {({ kind, roll }) => (
            <Button icon="dice" label={`Roll a ${kind}`} onClick={roll}>
              {capitalised(kind)}
            </Button>
          )}
        </For>
        <Button icon="plus" label="Make loot" onClick={() => go('make-loot')}>
          Make
        </Button>
      </div>
      <Pieces
        of={all().filter(({ takenBy }) => !takenBy)}
        empty="Roll a parchment or a libram for the party to find, or make one."
      />
      <Show when={taken().length}>
        <LazyFold summary={`Taken (${grouped(taken().length)})`}>
          <Pieces of={taken()} empty="" />
        </LazyFold>
      </Show>
    </Section>
  );
}

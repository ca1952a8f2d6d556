import { createSignal, For, type JSX, Show } from 'solid-js';
import { randomId } from '../../device/random';
import { encode } from '../../exchange/code';
import { libramOf } from '../../play/belongings';
import { shelfOf } from '../../play/campaign';
import { type Parcel, parcelName, parchmentParcel } from '../../play/parcel';
import type { SymbolSpell } from '../../rules/symbol-spell';
import { byName, count } from '../../rules/words';
import { campaign, currentCaster } from '../../storage/store';
import { Fold, Section } from '../../ui/blocks';
import { Button, Tick } from '../../ui/controls';
import { Page } from '../../ui/page';
import { LongList } from '../../ui/search';
import { Card } from './card';

/** Each card is a parchment of its own, so two of one spell can both be taken. */
const freshParchment = (spell: SymbolSpell): Parcel =>
  parchmentParcel({
    id: randomId(),
    spell: { ...spell, level: 1 },
    maker: { id: randomId(), name: 'a stranger' },
    passes: 0,
  });

function held(): Parcel[] {
  const caster = currentCaster();
  if (!caster) return [];
  const librams = shelfOf({ campaign: campaign(), caster }).map((libram): Parcel => ({
    kind: 'libram',
    libram: libramOf(libram),
  }));
  return [...[...caster.ready, ...caster.carried].map(parchmentParcel), ...librams];
}

export default function Print(): JSX.Element {
  const [cards, setCards] = createSignal<Parcel[]>([]);
  const own = held();
  return (
    <Page
      title="Loot cards"
      footer={
        <div class="buttons">
          <Button off={!cards().length} onClick={() => setCards([])}>
            Clear
          </Button>
          <Button kind="primary" off={!cards().length} onClick={() => print()}>
            Print {count(cards().length, 'card')}
          </Button>
        </div>
      }
    >
      <Section title="New parchments">
        <div class="buttons">
          <For
            each={Object.values(campaign().spells)
              .filter(({ kind }) => kind === 'parchment')
              .sort(byName)}
          >
            {(spell) => (
              <Button icon="plus" onClick={() => setCards([...cards(), freshParchment(spell)])}>
                {spell.name}
              </Button>
            )}
          </For>
        </div>
      </Section>
      <Show when={own.length}>
        <Fold summary="What this caster holds" open>
          <LongList class="" items={own} empty="">
            {(parcel) => (
              <Tick
                label={`${parcelName(parcel)}, ${parcel.kind}`}
                checked={cards().includes(parcel)}
                onChange={(on) => setCards(on ? [...cards(), parcel] : cards().filter((each) => each !== parcel))}
              />
            )}
          </LongList>
        </Fold>
      </Show>
      <div class="cards">
        <For
          each={cards()}
          fallback={
            <p class="empty">
              Choose what to print. Players scan a card under More, then Receive, or straight from this screen. For a
              new libram, use “Price a libram”.
            </p>
          }
        >
          {(parcel) => <Card parcel={parcel} code={encode(parcel)} />}
        </For>
      </div>
    </Page>
  );
}

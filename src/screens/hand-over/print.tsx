import { createSignal, For, type JSX, Show } from 'solid-js';
import { randomId } from '../../device/random';
import { encode } from '../../exchange/code';
import { libramOf } from '../../play/books/belongings';
import { shelfOf } from '../../play/campaign';
import { type Parcel, parcelName } from '../../play/parcel';
import { isLevelled, type SymbolSpell } from '../../rules/symbols/spell';
import { byName, count } from '../../rules/words';
import { campaign, currentCaster } from '../../storage/store';
import { Fold, Section } from '../../ui/blocks';
import { Button, IconButton, Stepper, Tick } from '../../ui/controls';
import { TextField } from '../../ui/form/fields';
import { addCard, cards, clearCards, hasCard, removeCard } from '../../ui/loot';
import { Page } from '../../ui/page';
import { go } from '../../ui/router';
import { LongList } from '../../ui/search';
import { Card } from './card';

function NewParchments(): JSX.Element {
  const [level, setLevel] = createSignal(1);
  const [maker, setMaker] = createSignal('');
  // Each card is a parchment of its own, so two of one spell can both be taken.
  const add = (spell: SymbolSpell): void =>
    addCard({
      kind: 'parchment',
      parchment: {
        id: randomId(),
        spell: { ...spell, level: isLevelled(spell) ? level() : 1 },
        maker: { id: randomId(), name: maker() || 'a stranger' },
        passes: 0,
      },
    });
  const spells = (): SymbolSpell[] =>
    Object.values(campaign().spells)
      .filter(({ kind }) => kind === 'parchment')
      .sort(byName);
  return (
    <Section title="New parchments">
      <div class="buttons">
        <For each={spells()}>
          {(spell) => (
            <Button icon="plus" onClick={() => add(spell)}>
              {spell.name}
            </Button>
          )}
        </For>
      </div>
      <Fold summary="Their level and maker">
        <Stepper label="Level" value={level()} min={1} max={50} onChange={setLevel} />
        <TextField label="Maker’s name" placeholder="A stranger" value={maker()} onChange={setMaker} />
      </Fold>
    </Section>
  );
}

function held(): Parcel[] {
  const caster = currentCaster();
  if (!caster) return [];
  const librams = shelfOf({ campaign: campaign(), caster }).map((libram): Parcel => ({
    kind: 'libram',
    libram: libramOf(libram),
  }));
  return [
    ...[...caster.ready, ...caster.carried].map((parchment): Parcel => ({ kind: 'parchment', parchment })),
    ...librams,
  ];
}

export default function Print(): JSX.Element {
  const own = held();
  return (
    <Page
      title="Loot cards"
      footer={
        <div class="buttons">
          <Button off={!cards().length} onClick={clearCards}>
            Clear
          </Button>
          <Button kind="primary" off={!cards().length} onClick={() => print()}>
            Print {count(cards().length, 'card')}
          </Button>
        </div>
      }
    >
      <NewParchments />
      <Button icon="book" onClick={() => go('price')}>
        Price a new libram
      </Button>
      <Show when={own.length}>
        <Fold summary="What this caster holds" open>
          <LongList class="" items={own} empty="">
            {(parcel) => (
              <Tick
                label={`${parcelName(parcel)}, ${parcel.kind}`}
                checked={hasCard(parcel)}
                onChange={(on) => (on ? addCard : removeCard)(parcel)}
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
              Choose what to print. Players scan a card under More, then Receive, or straight from this screen.
            </p>
          }
        >
          {(parcel) => (
            <div class="removable">
              <Card parcel={parcel} code={encode(parcel)} />
              <IconButton
                icon="close"
                label={`Remove the card of ${parcelName(parcel)}`}
                onClick={() => removeCard(parcel)}
              />
            </div>
          )}
        </For>
      </div>
    </Page>
  );
}

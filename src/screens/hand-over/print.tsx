import { createSignal, For, type JSX, Show } from 'solid-js';
import { randomId } from '../../device/random';
import { encode } from '../../exchange/codes/code';
import { type Loot, parcelName } from '../../play/hand-over/parcel';
import { symbolNames } from '../../rules/symbols/skills';
import { isLevelled, type SymbolSpell } from '../../rules/symbols/spell';
import { byName, count, matcher } from '../../rules/words';
import { campaignDraft } from '../../storage/drafts';
import { campaign } from '../../storage/store';
import { TextField } from '../../ui/form/fields';
import { Fold, Section } from '../../ui/kit/blocks';
import { Button, IconButton, Stepper, Tick } from '../../ui/kit/controls';
import { notify } from '../../ui/kit/notice';
import { LongList, SearchBox } from '../../ui/kit/search';
import { Page } from '../../ui/shell/page';
import { go } from '../../ui/shell/router';
import { createSpellBook } from '../../ui/symbols/repertoire';
import { Glyphs } from '../../ui/table/glyph';
import { cards, outgoing, secrets } from '../../ui/table/loot';
import { headingOf } from './about';
import { Card } from './card';
import { heldLoot } from './offers';
import { SecretTick, truthOf } from './secret';

function NewParchments(): JSX.Element {
  const [level, setLevel] = createSignal(1);
  const [maker, setMaker] = createSignal('');
  const [secret, setSecret] = createSignal(false);
  // Each card is a parchment of its own, so two of one spell can both be taken.
  const add = (spell: SymbolSpell): void => {
    const loot: Loot = {
      kind: 'parchment',
      parchment: {
        id: randomId(),
        spell: { ...spell, level: isLevelled(spell) ? level() : 1 },
        maker: { id: randomId(), name: maker() || 'a stranger' },
        passes: 0,
        unread: false,
      },
    };
    cards.hold(loot, true);
    secrets.hold(loot, secret());
    notify('Card added', spell.name);
  };
  const book = createSpellBook();
  const [search, setSearch] = createSignal('');
  const spells = (): SymbolSpell[] =>
    (search() ? book().all : Object.values(campaign().spells))
      .filter((spell) => spell.kind === 'parchment' && matcher(search())(spell.name, symbolNames(spell)))
      .sort(byName);
  return (
    <Section title="New parchments">
      <SearchBox label="Search the whole repertoire" value={search()} onChange={setSearch} />
      <LongList class="buttons" items={spells()} empty="No parchment spell matches.">
        {(spell) => (
          <Button icon="plus" onClick={() => add(spell)}>
            {spell.name}
          </Button>
        )}
      </LongList>
      <Tick
        label="Make new ones as glyphs alone"
        hint="The finder learns what one is by study, or when you say."
        checked={secret()}
        onChange={setSecret}
      />
      <Fold summary="Their level and maker">
        <Stepper label="Level" value={level()} min={1} max={50} onChange={setLevel} />
        <TextField label="Maker’s name" placeholder="A stranger" value={maker()} onChange={setMaker} />
      </Fold>
    </Section>
  );
}

const Secrets = (): JSX.Element => (
  <Show when={secrets.all().length}>
    <Fold summary="Secrets kept on this phone">
      <div class="rows">
        <For each={secrets.all().toReversed()}>
          {(loot) => (
            <div class="row">
              <Show when={loot.kind === 'parchment' && loot.parchment}>
                {(parchment) => <Glyphs symbols={parchment().spell.symbols} />}
              </Show>
              <bdi class="grow">{truthOf(loot)}</bdi>
              <Show when={!cards.find(loot)}>
                <Button
                  kind="quiet"
                  label={`Make the card of ${parcelName(loot)} again`}
                  onClick={() => cards.hold(loot, true)}
                >
                  Card
                </Button>
              </Show>
            </div>
          )}
        </For>
      </div>
    </Fold>
  </Show>
);

export default function Print(): JSX.Element {
  const own = heldLoot();
  const [cleared, setCleared] = createSignal<Loot[]>([]);
  const clearOrPutBack = (): void => {
    const held = cards.all();
    campaignDraft('loot-cards').set(held.length ? [] : cleared());
    setCleared(held);
  };
  return (
    <Page
      title="Loot cards"
      footer={
        <div class="buttons">
          <Button off={!cards.all().length && !cleared().length} onClick={clearOrPutBack}>
            {cleared().length && !cards.all().length ? 'Put them back' : 'Clear'}
          </Button>
          <Button kind="primary" off={!cards.all().length} onClick={() => print()}>
            Print {cards.all().length ? count(cards.all().length, 'card') : 'the cards'}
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
                label={
                  parcel.kind === 'parchment' && parcel.parchment.unread
                    ? headingOf(parcel)
                    : `${headingOf(parcel)}, ${parcel.kind}`
                }
                checked={Boolean(cards.find(parcel))}
                onChange={(on) => cards.hold(parcel, on)}
              />
            )}
          </LongList>
        </Fold>
      </Show>
      <Secrets />
      <div class="cards">
        <For
          each={cards.all()}
          fallback={
            <p class="empty">
              Choose what to print. Players scan a card under More, then Receive, or straight from this screen.
            </p>
          }
        >
          {(parcel) => (
            <div class="removable">
              <Card parcel={outgoing(parcel)} code={encode(outgoing(parcel))} />
              <SecretTick loot={parcel} />
              <IconButton
                icon="close"
                label={`Remove the card of ${parcelName(parcel)}`}
                onClick={() => cards.hold(parcel, false)}
              />
            </div>
          )}
        </For>
      </div>
    </Page>
  );
}

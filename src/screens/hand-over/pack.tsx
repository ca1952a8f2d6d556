import { type Component, createMemo, For, type JSX, Show } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { isLoot, type Item } from '../../play/hand-over/parcel';
import { count, few } from '../../rules/words';
import { campaignDraft } from '../../storage/drafts';
import { Fold, Notes, Section } from '../../ui/kit/blocks';
import { Button, Tick } from '../../ui/kit/controls';
import { LongList } from '../../ui/kit/search';
import { Page } from '../../ui/shell/page';
import { go } from '../../ui/shell/router';
import { HouseRulesField } from '../../ui/table/house-rules';
import { aboutOf, headingOf } from './about';
import {
  chosenPack,
  lexiconOffers,
  lootOffers,
  type Offer,
  spellOffers,
  tableOffers,
  ticked,
  withheldSpells,
} from './offers';
import { ClockFields, ManaChips } from './scene-fields';
import { SecretTick } from './secret';
import './card.css';

const FIELDS: Partial<Record<Item['kind'], Component>> = {
  'house-rules': HouseRulesField,
  clock: ClockFields,
  mana: ManaChips,
};

function hintOf(item: Item, spells: Item[]): string {
  if (item.kind === 'lexicon')
    return spells.length ? `With ${count(spells.length, 'spell')}: ${few(spells.map(headingOf))}` : aboutOf(item);
  return isLoot(item) || item.kind === 'settings' ? aboutOf(item) : '';
}

function Choice(props: { offer: Offer }): JSX.Element {
  const isTicked = (): boolean => ticked().includes(props.offer.key);
  const tick = (on: boolean): void =>
    campaignDraft('pack').set([...ticked().filter((key) => key !== props.offer.key), ...(on ? [props.offer.key] : [])]);
  return (
    <Show when={props.offer.items[0]}>
      {(item) => (
        <>
          <Tick
            label={headingOf(item())}
            hint={hintOf(item(), props.offer.items.slice(1))}
            checked={isTicked()}
            onChange={tick}
          />
          <div class="beneath">
            <Dynamic component={isTicked() ? FIELDS[item().kind] : undefined} />
            <For each={isTicked() ? props.offer.items.filter(isLoot) : []}>{(loot) => <SecretTick loot={loot} />}</For>
          </div>
        </>
      )}
    </Show>
  );
}

/** Rows keep their place by key, so that saving the house rules takes no tick from under a finger. */
function Choices(props: { offers: Offer[]; empty: string }): JSX.Element {
  const byKey = createMemo(() => new Map(props.offers.map((offer) => [offer.key, offer])));
  return (
    <LongList class="" items={[...byKey().keys()]} empty={props.empty}>
      {(key) => <Show when={byKey().get(key)}>{(offer) => <Choice offer={offer()} />}</Show>}
    </LongList>
  );
}

export default function PackPage(): JSX.Element {
  const pack = createMemo(chosenPack);
  return (
    <Page
      title="The GM’s pack"
      footer={
        <div class="stack">
          <small class="centred">{aboutOf(pack()) || 'Tick what the players need.'}</small>
          <Button kind="primary" icon="code" off={!pack().items.length} onClick={() => go('hand', 'pack')}>
            Hand it out
          </Button>
        </div>
      }
    >
      <Section title="The table">
        <Choices offers={tableOffers()} empty="" />
      </Section>
      <Section title="Lexicons">
        <Choices offers={lexiconOffers()} empty="This campaign has no lexicon. Make one under Spells." />
        <Notes
          kind="info"
          notes={withheldSpells().map(
            ({ name }) => `${name} is left out of its lexicon, since it would give away a parchment of glyphs alone.`,
          )}
        />
        <Fold summary="Single spells">
          <Choices offers={spellOffers()} empty="This campaign has no spell. Make one under Spells." />
        </Fold>
      </Section>
      <Section
        title="Loot"
        aside={
          <Button kind="quiet" icon="plus" onClick={() => go('print')}>
            Make loot
          </Button>
        }
      >
        <Choices offers={lootOffers()} empty="Make loot cards, and they can go in the pack." />
        <small>Every phone that takes the pack is offered its loot. Say who is to keep what.</small>
      </Section>
    </Page>
  );
}

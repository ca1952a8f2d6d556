import { type Component, createMemo, type JSX, Show } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { excessIn } from '../../exchange/codes/code';
import { isLoot } from '../../play/hand-over/loot';
import { outgoing } from '../../play/hand-over/outgoing';
import {
  chosenPack,
  isTicked,
  lexiconOffers,
  lootKey,
  lootOnOffer,
  type Offer,
  shopOffers,
  spellOffers,
  tableOffers,
} from '../../play/hand-over/pack';
import type { Item } from '../../play/model/parcel';
import { count, few } from '../../rules/words';
import { campaign, currentCaster } from '../../storage/store';
import { SavedTick } from '../../ui/actions/saved-controls';
import { applyPending } from '../../ui/form/applied';
import { HouseRulesField } from '../../ui/hand-over/house-rules';
import { tick } from '../../ui/hand-over/loot';
import { Fold, Refusal, Section } from '../../ui/kit/blocks';
import { Button } from '../../ui/kit/controls';
import { KeyedList } from '../../ui/kit/keyed-list';
import { Page } from '../../ui/shell/page';
import { go } from '../../ui/shell/router';
import { aboutOf, headingOf, lootHint } from './about';
import { ClockFields, ManaChips } from './scene-fields';
import { SecretTick, WithheldNotes } from './secret';
import './card.css';

const FIELDS: Partial<Record<Item['kind'], Component>> = {
  'house-rules': HouseRulesField,
  clock: ClockFields,
  mana: ManaChips,
};

function hintOf(item: Item, spells: Item[]): string {
  if (item.kind === 'lexicon')
    return spells.length ? `With ${count(spells.length, 'spell')}: ${few(spells.map(headingOf))}` : aboutOf(item);
  if (isLoot(item)) return lootHint(item);
  return item.kind === 'settings' || item.kind === 'shop' ? aboutOf(item) : '';
}

function Choice(props: { offer: Offer }): JSX.Element {
  const ticked = createMemo(() => isTicked(campaign(), 'pack', props.offer.key));
  return (
    <Show when={props.offer.items[0]}>
      {(item) => (
        <>
          <SavedTick
            label={headingOf(item())}
            hint={hintOf(item(), props.offer.items.slice(1))}
            checked={ticked()}
            onChange={(on) => tick('pack', [props.offer.key], on)}
          />
          <div class="beneath">
            <Dynamic component={ticked() ? FIELDS[item().kind] : undefined} />
            <Show when={ticked() && props.offer.items.find(isLoot)}>{(loot) => <SecretTick loot={loot()} />}</Show>
          </div>
        </>
      )}
    </Show>
  );
}

const lootOffers = (): Offer[] =>
  lootOnOffer(campaign(), 'pack', currentCaster()?.id).map((loot) => ({ key: lootKey(loot), items: [loot] }));

async function handItOut(): Promise<void> {
  if (await applyPending()) go('hand', 'pack');
  else document.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
}

export default function PackPage(): JSX.Element {
  const sent = createMemo(() => outgoing(campaign())(chosenPack(campaign())));
  const excess = (): string | undefined => {
    const { parcel } = sent();
    return parcel ? excessIn(parcel) : undefined;
  };

  const Choices = (props: { offers: Offer[]; empty: string }): JSX.Element => (
    <KeyedList class="" items={props.offers} keyOf={({ key }) => key} empty={props.empty}>
      {(offer) => <Choice offer={offer()} />}
    </KeyedList>
  );
  return (
    <Page
      title="The GM’s pack"
      footer={
        <div class="stack">
          <small class="centred">
            <Show when={sent().parcel} fallback="Tick what the players need.">
              {(pack) => <>{aboutOf(pack())}</>}
            </Show>
          </small>
          <Refusal reason={excess()} />
          <Button kind="primary" icon="code" off={!sent().parcel || Boolean(excess())} onClick={handItOut}>
            Hand it out
          </Button>
        </div>
      }
    >
      <Section title="The table">
        <Choices offers={tableOffers(campaign())} empty="" />
      </Section>
      <Section title="Lexicons">
        <Choices offers={lexiconOffers(campaign())} empty="This campaign has no lexicon. Make one under Spells." />
        <WithheldNotes withheld={sent().withheld.filter(({ what }) => what === 'spell')} />
        <Fold summary="Single spells">
          <Choices offers={spellOffers(campaign())} empty="This campaign has no spell. Make one under Spells." />
        </Fold>
      </Section>
      <Section
        title="Loot"
        aside={
          <Button kind="quiet" icon="plus" onClick={() => go('make-loot')}>
            Make loot
          </Button>
        }
      >
        <Choices offers={lootOffers()} empty="Loot that nobody has taken can go in the pack." />
        <WithheldNotes withheld={sent().withheld.filter(({ what }) => what === 'same-spell')} />
        <small>
          Each piece arrives ticked on every phone. To keep one for a single player, set “Meant for” on the desk.
        </small>
      </Section>
      <Show when={shopOffers(campaign()).length}>
        <Section title="Shops">
          <Choices offers={shopOffers(campaign())} empty="" />
        </Section>
      </Show>
    </Page>
  );
}

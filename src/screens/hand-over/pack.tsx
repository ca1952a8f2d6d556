import { type Component, createMemo, createSignal, type JSX, Show } from 'solid-js';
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
import { clockItem, type Item } from '../../play/model/parcel';
import { MANA_NAMES } from '../../rules/mana';
import { DAY, HOUR, MINUTE } from '../../rules/time';
import { count, few } from '../../rules/words';
import { campaign, currentCaster } from '../../storage/store';
import { act, attempt } from '../../ui/actions/act';
import { SavedChips, SavedTick } from '../../ui/actions/saved-controls';
import { applyPending, createPending } from '../../ui/form/applied';
import { ChecksContext, createChecks } from '../../ui/form/checks';
import { NumberField } from '../../ui/form/fields';
import { HouseRulesField } from '../../ui/hand-over/house-rules';
import { tick } from '../../ui/hand-over/loot';
import { Fold, Refusal, Section } from '../../ui/kit/blocks';
import { Button, chipsOf } from '../../ui/kit/controls';
import { KeyedList } from '../../ui/kit/keyed-list';
import { Page } from '../../ui/shell/page';
import { go } from '../../ui/shell/router';
import { aboutOf, headingOf, lootHint } from './about';
import { SecretTick, WithheldNotes } from './secret';
import './card.css';

/** The clock and the mana are set here, since a GM may have no caster, and so no table to set them at. */
function ClockFields(): JSX.Element {
  const [typed, setTyped] = createSignal<Partial<Record<'day' | 'hour' | 'minute', number>>>();
  const [tried, setTried] = createSignal(false);
  const checks = createChecks(tried);
  const shown = (): Record<'day' | 'hour' | 'minute', number> => {
    const { clock } = clockItem(campaign());
    return {
      day: Math.floor(clock / DAY) + 1,
      hour: Math.floor((clock % DAY) / HOUR),
      minute: Math.floor((clock % HOUR) / MINUTE),
      ...typed(),
    };
  };
  const field =
    (key: 'day' | 'hour' | 'minute') =>
    (value: number): void =>
      void setTyped((before) => ({ ...before, [key]: value }));

  async function apply(): Promise<boolean> {
    setTried(true);
    if (checks.error()) return false;
    if (!typed()) return true;
    const { day, hour, minute } = shown();
    const saved = await attempt((storage) =>
      storage.perform({ type: 'setClock', clock: (day - 1) * DAY + hour * HOUR + minute * MINUTE }),
    );
    if (saved) setTyped();
    return Boolean(saved);
  }
  createPending(apply);

  return (
    <div class="stack" onKeyDown={(event) => event.key === 'Enter' && void apply()}>
      <ChecksContext.Provider value={checks}>
        <div class="columns clock-fields">
          <NumberField label="Day" min={1} max={100_000} value={shown().day} onChange={field('day')} />
          <NumberField label="Hour" min={0} max={23} value={shown().hour} onChange={field('hour')} />
          <NumberField label="Minute" min={0} max={59} value={shown().minute} onChange={field('minute')} />
        </div>
      </ChecksContext.Provider>
      <Button onClick={apply}>Set the clock</Button>
    </div>
  );
}

const ManaChips = (): JSX.Element => (
  <SavedChips
    label="Mana"
    chips={chipsOf(MANA_NAMES)}
    value={campaign().header.mana}
    onChange={(mana) => act({ type: 'setMana', mana })}
  />
);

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

import { createContext, createMemo, createSignal, type JSX, Show, useContext } from 'solid-js';
import type { Action } from '../../play/actions';
import type { Sheet } from '../../rules/sheet';
import { count, matcher } from '../../rules/words';
import { caster } from '../../storage/store';
import { act } from '../actions/act';
import { LazyFold } from '../kit/blocks';
import { Button } from '../kit/controls';
import { LongList, SearchBox } from '../kit/search';
import { createPurchase, type Purchase } from './purchase';

/** Something that earned points would buy. Its price and its new level are read from a trial of its action. */
export interface Offer {
  key: string;
  name: string;
  action: Purchase;
  level: (sheet: Sheet) => number | null;

  mark?: () => JSX.Element;
  /** What it would open or improve. */
  gain?: (before: Sheet, after: Sheet) => string;
}

/** How a purchase is made, so that the page that holds the offers can show what came of it. */
export const PerformContext = createContext<(action: Action) => Promise<unknown>>(act);

function OfferRow(props: { offer: Offer }): JSX.Element {
  const purchase = createPurchase(
    () => props.offer.action,
    () => props.offer.key,
    useContext(PerformContext),
  );
  const after = (): Sheet => (purchase.trial().after.casters[caster().id] ?? caster()).sheet;
  const from = (): number | null => props.offer.level(caster().sheet);
  const to = (): string => ` ${props.offer.level(after())}`;
  const price = (): string => count(purchase.points(), 'point');
  return (
    <div class="offer" role="group" aria-label={props.offer.name}>
      {props.offer.mark?.()}
      <span class="grow">
        <bdi class="row-title">{props.offer.name}</bdi>{' '}
        <Show when={!purchase.trial().refused}>
          <span class="levels">
            {from() ? `${from()} →` : ''}
            {to()}
          </span>
        </Show>{' '}
        <small>{purchase.trial().refused ?? props.offer.gain?.(caster().sheet, after())}</small>
      </span>
      <Show when={!purchase.trial().refused}>
        <Button
          kind={purchase.objections().length ? undefined : 'primary'}
          label={`Buy ${props.offer.name}${to()} for ${price()}`}
          onClick={purchase.tap}
        >
          {price()}
        </Button>
      </Show>

      <purchase.Objections />
    </div>
  );
}

/** A list that is longer is searched, and drawn a page at a time. */
const PAGE = 12;

export function OfferList(props: { title: string; offers: () => Offer[] }): JSX.Element {
  // A row keeps its place once it is bought, so that the next one does not slide under the thumb.
  const offers = createMemo<Map<string, Offer>>(
    (shown) => new Map([...shown, ...props.offers().map((offer) => [offer.key, offer] as const)]),
    new Map(),
  );
  const [search, setSearch] = createSignal('');
  const keys = createMemo(() => {
    const matches = matcher(search());
    return [...offers().values()].filter(({ name }) => matches(name)).map(({ key }) => key);
  });
  return (
    <>
      <Show when={offers().size > PAGE}>
        <SearchBox label={`Search ${props.title.toLowerCase()}`} value={search()} onChange={setSearch} />
      </Show>
      <LongList class="rows" page={PAGE} items={keys()} empty="Nothing to buy here yet.">
        {(key) => <Show when={offers().get(key)}>{(offer) => <OfferRow offer={offer()} />}</Show>}
      </LongList>
    </>
  );
}

/** A fold of offers to the current caster, which are worked out only once it is opened. */
export const Offers = (props: { title: string; offers: () => Offer[] }): JSX.Element => (
  <LazyFold summary={props.title}>
    <OfferList title={props.title} offers={props.offers} />
  </LazyFold>
);

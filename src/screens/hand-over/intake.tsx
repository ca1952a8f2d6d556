import { createSignal, For, type JSX, Show } from 'solid-js';
import { cardFor, cardOf, isPerson, namesakesOf, type SameAs, whoIs } from '../../play/hand-over/cards';
import type { Intake } from '../../play/hand-over/receive';
import { cardsByName } from '../../play/model/campaign';
import { cardName } from '../../play/model/card';
import { itemsOf, type Parcel } from '../../play/model/parcel';
import { campaign, currentCaster } from '../../storage/store';
import { Chips, Tick } from '../../ui/kit/controls';

/** Asks what the people in a parcel are to this phone: casters to play or cards, and if cards, whose. */
export function createIntake(
  parcel: Parcel,
  forParty: boolean,
): { intake: () => Intake; Questions: () => JSX.Element } {
  const people = itemsOf(parcel).filter(isPerson);
  const casters = people.filter(({ kind }) => kind === 'caster').map(whoIs);
  const isPlayedHere = casters.some(({ id }) => id in campaign().casters);
  const isGms = forParty || casters.some(({ id }) => cardOf(campaign(), id));
  const [asCards, setAsCards] = createSignal(isGms && !isPlayedHere);
  const [sameAs, setSameAs] = createSignal<SameAs>({});

  const Questions = (): JSX.Element => (
    <>
      <Show when={casters.length && (isGms || cardsByName(campaign()).length)}>
        <Tick
          label="Play them on this phone"
          hint="As for an absent player. Otherwise they get a card in the party."
          checked={!asCards()}
          onChange={(plays) => setAsCards(!plays)}
        />
      </Show>
      <For each={people.filter(({ kind }) => kind === 'standing' || asCards()).map(whoIs)}>
        {(person) => (
          <Show when={namesakesOf(campaign(), person).length}>
            <Chips
              label={`${person.name} has a card already. Is this the same person?`}
              chips={[
                ...namesakesOf(campaign(), person).map((card) => ({
                  value: card.id,
                  label: `The same person as ${cardName(card)}`,
                })),
                { value: '', label: 'Someone else' },
              ]}
              value={cardFor(campaign(), person, sameAs())?.id ?? ''}
              onChange={(id) => setSameAs({ ...sameAs(), [person.id]: id })}
            />
          </Show>
        )}
      </For>
    </>
  );
  return { intake: () => ({ casterId: currentCaster()?.id ?? null, sameAs: sameAs(), asCards: asCards() }), Questions };
}

import { createSignal, For, type JSX, Show } from 'solid-js';
import type { Parcel } from '../../play/model/parcel';
import { likelySame, namesakesOf, peopleIn, type SameAs } from '../../play/hand-over/same-person';
import { campaign } from '../../storage/store';
import { Chips } from '../../ui/kit/controls';

/** Asks who each stranger in a parcel is, where a caster here bears their name. */
export function createSamePeople(parcel: Parcel): { sameAs: () => SameAs; Questions: () => JSX.Element } {
  const people = peopleIn(parcel);
  const [said, setSaid] = createSignal<SameAs>({});
  const sameAs = (): SameAs => ({ ...likelySame(campaign(), people), ...said() });
  const Questions = (): JSX.Element => (
    <For each={people}>
      {(person) => (
        <Show when={namesakesOf(campaign(), person).length}>
          <Chips
            label={`${person.name} is on this phone already. Is this the same person?`}
            chips={[
              ...namesakesOf(campaign(), person).map(({ id, sheet, followed }) => ({
                value: id,
                label: `The same person as ${sheet.name}`,
                detail: followed ? 'who has come from another phone' : undefined,
              })),
              { value: '', label: 'Someone else' },
            ]}
            value={sameAs()[person.id] ?? ''}
            onChange={(id) => setSaid({ ...said(), [person.id]: id })}
          />
        </Show>
      )}
    </For>
  );
  return { sameAs, Questions };
}

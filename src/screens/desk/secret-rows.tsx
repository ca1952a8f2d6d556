import { createMemo, type JSX, Show } from 'solid-js';
import { holdersOf } from '../../play/hand-over/loot';
import type { Secret } from '../../play/model/loot';
import { levelled, listed } from '../../rules/words';
import { campaign } from '../../storage/store';
import { RowLink, Section } from '../../ui/kit/blocks';
import { Button } from '../../ui/kit/controls';
import { Icon } from '../../ui/kit/icon';
import { KeyedList } from '../../ui/kit/keyed-list';
import { go } from '../../ui/shell/router';
import { truthOf } from './magics';

/** A secret, with where its thing is now. */
export interface Placed {
  secret: Secret;
  holders: string[];
  whereabouts: string;
}

export const secretName = (secret: Secret): string =>
  secret.kind === 'libram' ? secret.spell : levelled(secret.spell);

/** Those that somebody holds come first, and then the loot. */
export function placedSecrets(): Placed[] {
  const { secrets, loot, shops } = campaign();
  const holders = holdersOf(campaign());
  const shopNames = new Map(Object.values(shops).flatMap(({ name, books }) => books.map(({ id }) => [id, name])));
  const rank = ({ secret: { id }, holders: { length } }: Placed): number =>
    length ? 0 : id in loot ? 1 : shopNames.has(id) ? 2 : 3;
  return Object.values(secrets)
    .map((secret): Placed => {
      const { id } = secret;
      const names = (holders.get(id) ?? [loot[id]?.takenBy ?? []].flat()).map(({ name }) => name);
      const unheld =
        id in loot ? 'In the loot' : shopNames.has(id) ? `For sale at ${shopNames.get(id)}` : 'Holder not known';
      return { secret, holders: names, whereabouts: names.length ? `Held by ${listed(names)}` : unheld };
    })
    .sort((a, b) => rank(a) - rank(b) || secretName(a.secret).localeCompare(secretName(b.secret)));
}

export const SecretRows = (props: { of: Placed[]; page?: number; empty: string }): JSX.Element => (
  <KeyedList class="rows" items={props.of} keyOf={({ secret }) => secret.id} page={props.page} empty={props.empty}>
    {(row) => (
      <RowLink
        title={secretName(row().secret)}
        detail={`${truthOf(row().secret)} · ${row().whereabouts}`}
        mark={<Icon name={row().secret.kind === 'libram' ? 'book' : 'scroll'} />}
        to={['secrets', row().secret.id]}
      />
    )}
  </KeyedList>
);

/** The desk's section. It lists only what is in play, since every book of every shop has a secret. */
export function HeldSecrets(): JSX.Element {
  const all = createMemo(placedSecrets);
  return (
    <Show when={all().length}>
      <Section
        title="Secrets"
        aside={
          <Button kind="quiet" onClick={() => go('secrets')}>
            All secrets
          </Button>
        }
      >
        <SecretRows
          of={all().filter(({ holders }) => holders.length)}
          page={6}
          empty="Nobody is known to hold one. Scan the party to find out."
        />
      </Section>
    </Show>
  );
}

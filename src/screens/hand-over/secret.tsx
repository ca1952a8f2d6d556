import { type Accessor, createMemo, type JSX, Show } from 'solid-js';
import { isKnown, lootId, secretsOf } from '../../play/hand-over/loot';
import type { Withheld } from '../../play/hand-over/outgoing';
import { parcelName } from '../../play/model/parcel';
import type { Loot } from '../../play/model/loot';
import { campaign } from '../../storage/store';
import { Fold, Notes } from '../../ui/kit/blocks';
import { Button } from '../../ui/kit/controls';
import { LongList } from '../../ui/kit/search';
import { keepSecret } from '../../ui/hand-over/loot';
import { SavedTick } from '../../ui/actions/saved-controls';
import { viewOf } from '../parcel-views';

/** Gathered once for a page, however many ticks it has. */
export function createSecrets(): Accessor<Map<string, Loot>> {
  const secrets = createMemo(() => secretsOf(campaign()));
  return secrets;
}

export const SecretTick = (props: { loot: Loot; secrets: Map<string, Loot> }): JSX.Element => (
  <Show when={isKnown(props.loot)}>
    <div class="on-screen">
      <SavedTick
        label={viewOf(props.loot).secret?.label ?? ''}
        checked={props.secrets.has(lootId(props.loot))}
        onChange={(secret) => keepSecret(props.loot, secret)}
      />
    </div>
  </Show>
);

const REASONS: Record<Withheld['what'], (name: string) => string> = {
  rival: (name) => `${name} is a rival, and stays on this phone.`,
  quality: (name) => `The quality of ${name} is kept back.`,
  parchment: (name) => `${name} goes as glyphs alone.`,
  'same-spell': (name) => `Every ${name} goes as glyphs alone, since an open one would give away a secret one.`,
  spell: (name) => `${name} is left out, since it would give away a parchment of glyphs alone.`,
  'caster-spell': (name) =>
    `${name} is left out of this caster’s known spells, loadouts and running magic, since it would give away a parchment of glyphs alone.`,
};

/** For the giver's eyes: never printed. */
export const WithheldNotes = (props: { withheld: Withheld[] }): JSX.Element => (
  <Show when={props.withheld.length}>
    <div class="on-screen stack">
      {' '}
      <Notes kind="info" notes={props.withheld.map(({ what, name }) => REASONS[what](name))} />
    </div>
  </Show>
);

/** The truth of all that this phone keeps back. */
export const Secrets = (props: { secrets: Map<string, Loot> }): JSX.Element => (
  <Show when={props.secrets.size}>
    <div class="on-screen">
      <Fold summary="Secrets kept on this phone">
        <LongList class="rows" items={[...props.secrets.values()].toReversed()} empty="">
          {(loot) => (
            <div class="row">
              {loot.kind === 'parchment' && viewOf(loot).mark?.(loot)}
              <bdi class="grow">{viewOf(loot).secret?.truth(loot)}</bdi>
              <Button
                kind="quiet"
                label={`Give up the secret of ${parcelName(loot)}`}
                onClick={() => keepSecret(loot, false)}
              >
                Give up
              </Button>
            </div>
          )}
        </LongList>
      </Fold>
    </div>
  </Show>
);

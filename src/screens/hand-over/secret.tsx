import { type JSX, Show } from 'solid-js';
import { lootId } from '../../play/hand-over/loot';
import type { Withheld } from '../../play/hand-over/outgoing';
import { isKnown } from '../../play/hand-over/secrets';
import type { Loot } from '../../play/model/loot';
import { campaign } from '../../storage/store';
import { SavedTick } from '../../ui/actions/saved-controls';
import { keepSecret } from '../../ui/hand-over/loot';
import { Notes } from '../../ui/kit/blocks';
import { viewOf } from '../parcel-views';

export const SecretTick = (props: { loot: Loot }): JSX.Element => (
  <Show when={isKnown(campaign(), props.loot)}>
    <div class="on-screen">
      <SavedTick
        label={viewOf(props.loot).secretLabel ?? ''}
        checked={lootId(props.loot) in campaign().secrets}
        onChange={(secret) => keepSecret(lootId(props.loot), secret)}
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
      <Notes kind="info" notes={props.withheld.map(({ what, name }) => REASONS[what](name))} />
    </div>
  </Show>
);

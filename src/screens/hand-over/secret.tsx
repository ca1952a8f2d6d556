import { type JSX, Show } from 'solid-js';
import { type Loot, parcelName } from '../../play/hand-over/parcel';
import { QUALITY_NAMES } from '../../ui/books/copy-text';
import { Tick } from '../../ui/kit/controls';
import { secrets } from '../../ui/table/loot';

export const truthOf = (loot: Loot): string =>
  loot.kind === 'parchment'
    ? `It is ${parcelName(loot)}, by ${loot.parchment.maker.name}.`
    : `${parcelName(loot)} is truly ${QUALITY_NAMES[loot.libram.quality].toLowerCase()}.`;

/** What this phone does not know itself, it cannot keep back. */
const isKnown = (loot: Loot): boolean =>
  loot.kind === 'parchment' ? !loot.parchment.unread : loot.libram.quality !== 'unknown';

export const SecretTick = (props: { loot: Loot }): JSX.Element => (
  <Show when={isKnown(props.loot)}>
    <div class="on-screen">
      <Tick
        label={props.loot.kind === 'parchment' ? 'As glyphs alone' : 'Keep its quality secret'}
        checked={Boolean(secrets.find(props.loot))}
        onChange={(secret) => secrets.hold(props.loot, secret)}
      />
    </div>
  </Show>
);

import { type JSX, Show } from 'solid-js';
import type { Libram } from '../../rules/books/libram';
import { fingerprint } from '../../rules/words';
import { Icon } from '../kit/icon';
import { Glyph } from '../spells/glyph';
import { copyText } from './copy-text';

interface BookProps {
  libram: Libram;
  note: string;
  /** It is the copy that the page speaks of. */
  chosen: boolean;
  onClick: () => void;
}

const BINDINGS = 6;

/** Each copy has a binding of its own. */
export const bindingOf = ({ id }: Libram): number => fingerprint(id) % BINDINGS;

export const Book = (props: BookProps): JSX.Element => (
  <button
    type="button"
    class="piece book"
    classList={{ faded: !props.chosen }}
    aria-pressed={props.chosen}
    data-binding={bindingOf(props.libram)}
    data-quality={props.libram.quality}
    onClick={() => props.onClick()}
  >
    <span class="seal">
      <Show when={!props.chosen} fallback={<Icon name="book" />}>
        <Glyph symbol={{ name: props.libram.spell.name, glyph: '' }} />
      </Show>
    </span>
    <span>
      <bdi class="piece-name">{props.libram.spell.name}</bdi>
      <small>{copyText(props.libram)}</small> <small>{props.note}</small>
    </span>
  </button>
);

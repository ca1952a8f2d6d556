import type { JSX } from 'solid-js';
import type { Libram } from '../../rules/books/libram';
import { fingerprint } from '../../rules/words';
import { Glyph } from '../table/glyph';
import { copyText } from './copy-text';

interface BookProps {
  libram: Libram;
  detail: string;
  note?: string;
  /** It cannot be used just now. */
  faded?: boolean;
  onClick: () => void;
}

const BINDINGS = 6;

/** Each copy has a binding of its own. */
export const bindingOf = ({ id }: Libram): number => fingerprint(id) % BINDINGS;

export const Book = (props: BookProps): JSX.Element => (
  <button
    type="button"
    class="piece book"
    classList={{ faded: props.faded }}
    data-binding={bindingOf(props.libram)}
    data-quality={props.libram.quality}
    onClick={() => props.onClick()}
  >
    <span class="seal">
      <Glyph symbol={{ name: props.libram.spell.name, glyph: '' }} />
    </span>
    <span>
      <bdi class="piece-name">{props.libram.spell.name}</bdi>
      <small>{copyText(props.libram)}</small> <small>{props.detail}</small> <small>{props.note}</small>
    </span>
  </button>
);

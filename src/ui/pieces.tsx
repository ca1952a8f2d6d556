import type { JSX } from 'solid-js';
import type { Libram } from '../rules/books/libram';
import type { Inscription } from '../rules/symbols/spell';
import { fingerprint, levelled } from '../rules/words';
import { Glyph, Glyphs } from './glyph';
import { copyText } from './spell-text';

interface PieceProps {
  detail: string;
  /** It cannot be used just now. */
  faded?: boolean;
  onClick: () => void;
}

/** A parchment as a slip, or a rune as a carved stone. */
export const Piece = (props: PieceProps & { spell: Inscription }): JSX.Element => (
  <button
    type="button"
    class={`piece ${props.spell.kind}`}
    classList={{ faded: props.faded }}
    onClick={() => props.onClick()}
  >
    <Glyphs symbols={props.spell.symbols} />
    <bdi class="piece-name">{levelled(props.spell)}</bdi> <small>{props.detail}</small>
  </button>
);

const BINDINGS = 6;

/** Each copy has a binding of its own. */
export const Book = (props: PieceProps & { libram: Libram; note?: string }): JSX.Element => (
  <button
    type="button"
    class="piece book"
    classList={{ faded: props.faded }}
    data-binding={fingerprint(props.libram.id) % BINDINGS}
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

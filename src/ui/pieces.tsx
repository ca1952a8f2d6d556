import type { JSX } from 'solid-js';
import type { Inscription } from '../rules/symbols/spell';
import { levelled } from '../rules/words';
import { Glyph, Glyphs } from './glyph';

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

export const Book = (props: PieceProps & { name: string; note?: string }): JSX.Element => (
  <button type="button" class="piece book" classList={{ faded: props.faded }} onClick={() => props.onClick()}>
    <span class="seal">
      <Glyph symbol={{ name: props.name, glyph: '' }} />
    </span>
    <span>
      <bdi class="piece-name">{props.name}</bdi> <small>{props.detail}</small> <small>{props.note}</small>
    </span>
  </button>
);

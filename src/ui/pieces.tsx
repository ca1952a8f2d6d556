import { type JSX, Show } from 'solid-js';
import { type Inscription, inscriptionName } from '../rules/symbol-spell';
import { Glyph, Glyphs } from './glyph';

interface PieceProps {
  detail: string;
  onClick: () => void;
}

/** A parchment as a slip, or a rune as a carved stone. */
export const Piece = (props: PieceProps & { spell: Inscription; faded?: boolean }): JSX.Element => (
  <button
    type="button"
    class={`piece ${props.spell.kind}`}
    classList={{ faded: props.faded }}
    onClick={() => props.onClick()}
  >
    <Glyphs symbols={props.spell.symbols} />
    <bdi class="piece-name">{inscriptionName(props.spell)}</bdi> <small>{props.detail}</small>
  </button>
);

export const Book = (props: PieceProps & { name: string; obstacle?: string }): JSX.Element => (
  <button
    type="button"
    class="piece book"
    classList={{ faded: Boolean(props.obstacle) }}
    onClick={() => props.onClick()}
  >
    <span class="seal">
      <Glyph symbol={{ name: props.name, glyph: '' }} />
    </span>
    <span>
      <bdi class="piece-name">{props.name}</bdi> <small>{props.detail}</small>{' '}
      <Show when={props.obstacle}>
        <small>{props.obstacle}</small>
      </Show>
    </span>
  </button>
);

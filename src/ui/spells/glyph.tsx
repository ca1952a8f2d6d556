import { Index, type JSX, Show } from 'solid-js';
import type { Glyphed } from '../../rules/symbols/lexicon';
import { checksum, fold } from '../../rules/words';

/** A glyph is a spine with a head, a waist and a foot, each chosen by the symbol's name. */
const STROKES = [
  ['M12 3v26', 'M12 3c7 8-7 18 0 26', 'M12 3c-7 8 7 18 0 26', 'M12 3v9l-4 4 4 4v9', 'M12 3c-9 6-9 20 0 26'],
  [
    'M5 9l7-6 7 6',
    'M4 3c1 9 15 9 16 0',
    'M12 3c10 0 10 9 1 9',
    'M5 3h14',
    'M12 9l8-6M12 9L5 5',
    'M12 3C3 3 3 11 8 11',
    'M12 3l8 4-7 4',
  ],
  [
    'M4 16h16',
    'M5 20l15-7',
    'M20 16h.1M3 16h.1',
    'M17 13a3.5 3.5 0 100 7 3.5 3.5 0 000-7',
    'M3 17c5-6 12 5 18-2',
    '',
    'M18 13l3 4-3 4',
  ],
  ['M5 23l7 6 7-6', 'M4 29c2-8 14-8 16 0', 'M12 29c-8 0-9-5-6-7', 'M6 29h13', 'M12 29c7 0 9-3 8-6', 'M19 27h.1'],
];

function glyphPath(name: string): string {
  let hash = checksum([...fold(name)].map((letter) => letter.codePointAt(0) ?? 0)) >>> 4;
  return STROKES.map((choices) => {
    const stroke = choices[hash % choices.length];
    hash = Math.floor(hash / choices.length);
    return stroke;
  }).join('');
}

export const Glyph = (props: { symbol: Pick<Glyphed, 'name' | 'glyph'> }): JSX.Element => (
  <svg class="glyph" viewBox="0 0 24 32" aria-hidden="true">
    <Show when={props.symbol.glyph} fallback={<path d={glyphPath(props.symbol.name)} />}>
      <text x="12" y="24">
        {props.symbol.glyph}
      </text>
    </Show>
  </svg>
);

export const Glyphs = (props: { symbols: Glyphed[] }): JSX.Element => (
  <span class="glyphs">
    <Index each={props.symbols}>{(symbol) => <Glyph symbol={symbol()} />}</Index>
  </span>
);

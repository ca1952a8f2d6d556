import { createMemo, type JSX } from 'solid-js';
import { describeOutcome } from '../../rules/effects/table';
import { symbolNames } from '../../rules/symbols/skills';
import { designOf, type Inscription, type SymbolSpell } from '../../rules/symbols/spell';
import { settings } from '../../storage/store';
import { Glyphs } from '../../ui/spells/glyph';

export const Inscribed = (props: { spell: SymbolSpell; children?: JSX.Element }): JSX.Element => (
  <div class={`piece inscribed ${props.spell.kind}`}>
    <Glyphs symbols={props.spell.symbols} />
    <bdi class="piece-name">{symbolNames(props.spell)}</bdi>
    {props.children}
  </div>
);

/** A piece as it heads a cast: what it does, in numbers. */
export function Described(props: { spell: Inscription; note?: string }): JSX.Element {
  const design = createMemo(() => designOf(props.spell, settings()));
  return (
    <div class={`piece described ${props.spell.kind}`}>
      <Glyphs symbols={props.spell.symbols} />
      <p class="grow" dir="auto">
        {describeOutcome(design().effects, design().power)} <small>{props.note}</small>
      </p>
    </div>
  );
}

/** What was bought with a spell and changes no roll, for the table to play. */
export const Besides = (props: { spell: Inscription }): JSX.Element => (
  <small dir="auto">{designOf(props.spell, settings()).besides.join(' ')}</small>
);

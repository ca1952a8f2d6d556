import type { JSX } from 'solid-js';
import { symbolNames } from '../../rules/symbols/skills';
import { describeSpell, type Inscription, type SymbolSpell } from '../../rules/symbols/spell';
import { settings } from '../../storage/store';
import { Glyphs } from '../../ui/spells/glyph';

export const Inscribed = (props: { spell: SymbolSpell; children?: JSX.Element }): JSX.Element => (
  <div class={`piece inscribed ${props.spell.kind}`}>
    <Glyphs symbols={props.spell.symbols} />
    <bdi class="piece-name">{symbolNames(props.spell)}</bdi>
    {props.children}
  </div>
);

/** A piece, with all that it does. */
export function Described(props: { spell: Inscription; detail?: string }): JSX.Element {
  const does = (): string => describeSpell(props.spell, settings());
  const besides = (): string[] => props.spell.notes.split(/(?<=\.) /).filter((sentence) => !does().includes(sentence));
  return (
    <Inscribed spell={props.spell}>
      <small>
        {does()} {props.detail}
      </small>
      <small class="flavour" dir="auto">
        {besides().join(' ')}
      </small>
    </Inscribed>
  );
}

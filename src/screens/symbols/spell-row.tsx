import type { JSX } from 'solid-js';
import { knownLevel, STANDING_NAMES, standingOf, STANDINGS } from '../../rules/symbols/improvisation';
import { fullCost } from '../../rules/symbols/points';
import { unknownSymbols } from '../../rules/symbols/skills';
import { symbolNames, type SymbolSpell } from '../../rules/symbols/spell';
import { count, listed } from '../../rules/words';
import { caster, currentCaster, settings } from '../../storage/store';
import { RowLink } from '../../ui/blocks';
import { Glyphs } from '../../ui/glyph';

/** How a spell stands with this caster, and its place in a list that puts the usable first. */
export function accessTo(spell: SymbolSpell): { text: string; rank: number } {
  const { sheet } = caster();
  const unknown = unknownSymbols(sheet, spell);
  const standing = standingOf(sheet, { ...spell, level: knownLevel(sheet, spell) || 1 }, spell, settings());
  return {
    text: `${STANDING_NAMES[standing]}${unknown.length ? `; lacks ${listed(unknown)}` : ''}`,
    rank: STANDINGS.indexOf(standing) + (unknown.length ? STANDINGS.length : 0),
  };
}

export const SpellRow = (props: { spell: SymbolSpell }): JSX.Element => (
  <RowLink
    to={['workshop', props.spell.id]}
    title={props.spell.name}
    mark={<Glyphs symbols={props.spell.symbols} />}
    detail={[
      symbolNames(props.spell),
      count(fullCost(props.spell.pricing, 1), 'point'),
      currentCaster() && accessTo(props.spell).text,
    ]
      .filter(Boolean)
      .join(' · ')}
  />
);

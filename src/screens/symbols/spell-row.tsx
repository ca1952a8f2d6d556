import type { JSX } from 'solid-js';
import { symbolNames } from '../../rules/symbols/skills';
import { fullCost, type SymbolSpell } from '../../rules/symbols/spell';
import { count } from '../../rules/words';
import { currentCaster } from '../../storage/store';
import { RowLink } from '../../ui/kit/blocks';
import { Glyphs } from '../../ui/table/glyph';
import { accessTo } from './access';

export const SpellRow = (props: { spell: SymbolSpell; withLexicon?: boolean }): JSX.Element => (
  <RowLink
    to={['spell', props.spell.id]}
    title={props.spell.name}
    mark={<Glyphs symbols={props.spell.symbols} />}
    detail={[
      symbolNames(props.spell),
      count(fullCost(props.spell, 1), 'point'),
      props.withLexicon && props.spell.lexicon.name,
      currentCaster() && accessTo(props.spell).text,
    ]
      .filter(Boolean)
      .join(' · ')}
  />
);

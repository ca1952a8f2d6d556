import { Index, type JSX } from 'solid-js';
import type { SymbolSpell } from '../../rules/symbols/spell';
import { campaign, caster } from '../../storage/store';
import { RowLink, Section } from '../kit/blocks';
import { Icon } from '../kit/icon';
import { Glyphs } from '../table/glyph';

const MOST = 5;

const knownSpells = (): SymbolSpell[] => caster().sheet.symbolSpells.flatMap(({ id }) => campaign().spells[id] ?? []);

/** For a mage with nothing written yet. */
export const Suggestions = (): JSX.Element => (
  <Section title="What next?">
    <div class="rows">
      <Index each={knownSpells().slice(0, MOST)}>
        {(spell) => (
          <RowLink
            to={[spell().kind === 'rune' ? 'rune' : 'draw', spell().id]}
            title={`${spell().kind === 'rune' ? 'Place' : 'Draw'} ${spell().name}`}
            detail={spell().notes}
            mark={<Glyphs symbols={spell().symbols} />}
          />
        )}
      </Index>
      <RowLink
        to={['spells']}
        title="Try two symbols together"
        detail="See what else they can do."
        mark={<Icon name="star" />}
      />
    </div>
  </Section>
);

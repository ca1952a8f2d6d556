import { Index, type JSX, Show } from 'solid-js';
import type { SymbolSpell } from '../../rules/symbols/spell';
import { findNamed } from '../../rules/words';
import { campaign, caster } from '../../storage/store';
import { RowLink, Section } from '../kit/blocks';
import { Icon } from '../kit/icon';
import { Glyphs } from '../spells/glyph';

const MOST = 5;

function unwritten(): SymbolSpell[] {
  const {
    sheet,
    symbols: { ready, runes },
  } = caster();
  return sheet.symbolSpells
    .filter(({ id }) => ![...ready, ...runes].some(({ spell }) => spell.id === id))
    .flatMap(({ id }) => campaign().spells[id] ?? [])
    .filter(({ lexicon, symbols }) =>
      symbols.every((symbol) => findNamed(findNamed(sheet.lexicons, lexicon)?.symbols ?? [], symbol)),
    );
}

/** For a mage with little written. */
export const Suggestions = (): JSX.Element => (
  <Section title="What next?">
    <div class="rows">
      <Index each={unwritten().slice(0, MOST)}>
        {(spell) => (
          <RowLink
            to={[spell().kind === 'rune' ? 'rune' : 'draw', spell().id]}
            title={`${spell().kind === 'rune' ? 'Place' : 'Draw'} ${spell().name}`}
            detail={spell().notes}
            mark={<Glyphs symbols={spell().symbols} />}
          />
        )}
      </Index>
      <Show when={caster().points.earned > caster().points.spent}>
        <RowLink
          to={['downtime']}
          title="Spend earned points"
          detail="See what they would buy and open."
          mark={<Icon name="quill" />}
        />
      </Show>
      <RowLink
        to={['spells']}
        title="Try two symbols together"
        detail="See what else they can do."
        mark={<Icon name="star" />}
      />
    </div>
  </Section>
);

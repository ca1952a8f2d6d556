import { For, type JSX } from 'solid-js';
import { fullCost, PIECE_KINDS } from '../../../rules/symbols/points';
import { symbolNames, type SymbolSpell } from '../../../rules/symbols/spell';
import { byName, count } from '../../../rules/words';
import { campaign, currentCaster } from '../../../storage/store';
import { RowLink, Section } from '../../../ui/blocks';
import { Button } from '../../../ui/controls';
import { Glyphs } from '../../../ui/glyph';
import { Page } from '../../../ui/page';
import { go } from '../../../ui/router';
import { accessTo } from '../draw/pick-spell';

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

export default function Spells(): JSX.Element {
  return (
    <Page
      title="Spell workshop"
      footer={
        <div class="buttons">
          <Button onClick={() => go('paste')}>Paste spells</Button>
          <Button kind="primary" icon="plus" onClick={() => go('workshop')}>
            New spell
          </Button>
        </div>
      }
    >
      <For each={PIECE_KINDS}>
        {(kind) => (
          <Section title={kind === 'rune' ? 'Rune spells' : 'Parchment spells'}>
            <div class="rows">
              <For
                each={Object.values(campaign().spells)
                  .filter((spell) => spell.kind === kind)
                  .sort(byName)}
                fallback={<p class="empty">None yet. Build one, or paste a write-up.</p>}
              >
                {(spell) => <SpellRow spell={spell} />}
              </For>
            </div>
          </Section>
        )}
      </For>
    </Page>
  );
}

import { For, type JSX } from 'solid-js';
import { PIECE_KINDS } from '../../../rules/symbols/points';
import { byName } from '../../../rules/words';
import { campaign } from '../../../storage/store';
import { Section } from '../../../ui/blocks';
import { Button } from '../../../ui/controls';
import { Page } from '../../../ui/page';
import { go } from '../../../ui/router';
import { SpellRow } from '../spell-row';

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

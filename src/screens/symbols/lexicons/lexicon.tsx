import { For, type JSX, Show } from 'solid-js';
import type { Sheet } from '../../../rules/sheet';
import type { Lexicon } from '../../../rules/symbols/lexicon';
import { findNamed } from '../../../rules/words';
import { campaign, currentCaster } from '../../../storage/store';
import { Facts, Notes, Section } from '../../../ui/kit/blocks';
import { Button } from '../../../ui/kit/controls';
import type { ScreenProps } from '../../../ui/shell/addresses';
import { Missing } from '../../../ui/shell/missing';
import { Page } from '../../../ui/shell/page';
import { go } from '../../../ui/shell/router';
import { Glyph } from '../../../ui/spells/glyph';
import '../symbols.css';

function Symbols(props: { lexicon: Lexicon; part: 'verb' | 'noun' }): JSX.Element {
  const known = (): Sheet['lexicons'][number] | undefined =>
    findNamed(currentCaster()?.sheet.lexicons ?? [], props.lexicon);
  return (
    <div class="symbol-grid">
      <For
        each={props.lexicon.symbols.filter(({ part }) => part === props.part)}
        fallback={<small>None yet. Edit the lexicon to add some.</small>}
      >
        {(symbol) => (
          <div class="card stack centred symbol">
            <Glyph symbol={symbol} />
            <bdi>{symbol.name}</bdi> <small>{findNamed(known()?.symbols ?? [], symbol)?.level ?? 'not known'}</small>
          </div>
        )}
      </For>
    </div>
  );
}

export default function LexiconPage(props: ScreenProps): JSX.Element {
  return (
    <Show when={campaign().lexicons[props.args[0] ?? '']} fallback={<Missing what="lexicon" />}>
      {(lexicon) => (
        <Page
          title={lexicon().name}
          footer={
            <div class="buttons">
              <Button icon="code" onClick={() => go('hand', 'lexicon', lexicon().id)}>
                Hand over
              </Button>
              <Button onClick={() => go('edit-lexicon', lexicon().id, 'copy')}>Copy</Button>
              <Button kind="primary" onClick={() => go('edit-lexicon', lexicon().id)}>
                Edit
              </Button>
            </div>
          }
        >
          <Notes
            kind="info"
            notes={
              lexicon().partial ? ['This lexicon is partial: add the rest of its symbols from your own source.'] : []
            }
          />
          <Facts facts={{ 'Traditional materials': lexicon().materials }} />
          <Section title="Verbs">
            <Symbols lexicon={lexicon()} part="verb" />
          </Section>
          <Section title="Nouns">
            <Symbols lexicon={lexicon()} part="noun" />
          </Section>
        </Page>
      )}
    </Show>
  );
}

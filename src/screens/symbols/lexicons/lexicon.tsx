import { createMemo, For, type JSX, Show } from 'solid-js';
import type { Sheet } from '../../../rules/sheet';
import type { Lexicon } from '../../../rules/symbols/lexicon';
import { reachOf } from '../../../rules/symbols/skills';
import { findNamed } from '../../../rules/words';
import { campaign, currentCaster } from '../../../storage/store';
import { Facts, Notes, Section } from '../../../ui/kit/blocks';
import { Button } from '../../../ui/kit/controls';
import { LongList } from '../../../ui/kit/search';
import type { ScreenProps } from '../../../ui/shell/addresses';
import { Missing } from '../../../ui/shell/missing';
import { Page } from '../../../ui/shell/page';
import { go } from '../../../ui/shell/router';
import { Glyph } from '../../../ui/spells/glyph';
import { SpellRow } from '../../../ui/spells/spell-row';
import { createSpellBook } from '../../../ui/symbols/repertoire';
import { symbolLine } from '../../../ui/symbols/spell-line';
import '../symbols.css';

function Reach(props: { lexicon: Lexicon; sheet: Sheet }): JSX.Element {
  const book = createSpellBook();
  const reach = createMemo(() =>
    reachOf(
      props.sheet,
      book().all.filter((spell) => spell.lexicon.id === props.lexicon.id),
    ),
  );
  return (
    <>
      <Section title="Spells that your symbols allow">
        <LongList
          class="rows"
          items={reach().allowed}
          empty="None yet. Add symbols to the character sheet, or make a spell in the workshop."
        >
          {(spell) => <SpellRow line={symbolLine(spell, props.sheet)} />}
        </LongList>
      </Section>
      <For each={[...reach().opened]}>
        {([symbol, spells]) => (
          <Section title={`Learning ${symbol} would open`}>
            <div class="rows">
              <For each={spells}>{(spell) => <SpellRow line={symbolLine(spell, props.sheet)} />}</For>
            </div>
          </Section>
        )}
      </For>
    </>
  );
}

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
          <Show when={currentCaster()}>{(caster) => <Reach lexicon={lexicon()} sheet={caster().sheet} />}</Show>
        </Page>
      )}
    </Show>
  );
}

import { For, type JSX, Show } from 'solid-js';
import { ownLexicon } from '../../play/model/campaign';
import type { Caster } from '../../play/model/caster';
import type { LexiconSkill, Sheet } from '../../rules/sheet';
import { type Holding, knownSpellsOf, pointsInSymbolMagic } from '../../rules/symbols/budget';
import type { Glyphed } from '../../rules/symbols/lexicon';
import { slotsOf } from '../../rules/symbols/skills';
import { byName, count, findNamed, levelled, type Named } from '../../rules/words';
import { campaign } from '../../storage/store';
import type { SheetSection } from '../form/sheet-section';
import { Facts } from '../kit/blocks';
import { Glyph } from '../spells/glyph';
import { SymbolFields } from './symbol-fields';

const permanentRunesOf = (caster?: Caster): number =>
  caster?.symbols.runes.filter(({ permanent }) => permanent).length ?? 0;

function KnownLexicon(props: { known: LexiconSkill }): JSX.Element {
  const glyphed = (symbol: Named): Glyphed =>
    findNamed(ownLexicon(campaign(), props.known)?.symbols ?? [], symbol) ?? { ...symbol, glyph: '' };
  return (
    <>
      <h3 class="piece-name">
        <bdi>{props.known.name}</bdi>
      </h3>
      <Facts facts={{ 'Symbol Drawing': props.known.drawing }} />
      <ul class="known-symbols" aria-label={`Symbols of ${props.known.name}`}>
        <For each={props.known.symbols}>
          {(symbol) => (
            <li>
              <Glyph symbol={glyphed(symbol)} />
              <bdi>{symbol.name}</bdi> <b>{symbol.level}</b>
            </li>
          )}
        </For>
      </ul>
    </>
  );
}

function Read(props: { caster: Caster }): JSX.Element {
  const sheet = (): Sheet => props.caster.sheet;
  const holding = (): Holding => ({
    sheet: sheet(),
    spellById: (id) => campaign().spells[id],
    permanentRunes: permanentRunesOf(props.caster),
  });
  const worth = (): number => pointsInSymbolMagic(holding()).value;
  return (
    <Show when={worth()} fallback={<small>None</small>}>
      <div class="card">
        <Facts
          facts={{
            Empowerment: sheet().empowerment,
            Talent: sheet().talent || null,
            Slots: `${count(slotsOf(sheet()), 'parchment')}, ${count(slotsOf(sheet()), 'rune')}`,
            'Known spells': knownSpellsOf(holding()).sort(byName).map(levelled).join(', '),
            Worth: count(worth(), 'point'),
          }}
        />
      </div>
      <For each={sheet().lexicons}>
        {(known) => (
          <div class="card">
            <KnownLexicon known={known} />
          </div>
        )}
      </For>
    </Show>
  );
}

export const SYMBOL_SECTION: SheetSection = {
  key: 'symbols',
  title: 'Symbol magic',
  holds: ['empowerment', 'talent', 'lexicons', 'symbolSpells'],
  Read,
  Fields: (props) => <SymbolFields sheet={props.form.sheet} />,
};

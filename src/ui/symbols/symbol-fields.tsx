import { For, type JSX, Show, untrack } from 'solid-js';
import { ownLexicon } from '../../play/model/campaign';
import { type LexiconSkill, type Sheet, symbolSkill } from '../../rules/sheet';
import type { Difficulty } from '../../rules/skill-points';
import { symbolPoints } from '../../rules/symbols/budget';
import { knownTrigger } from '../../rules/symbols/improvisation';
import type { Glyphed } from '../../rules/symbols/lexicon';
import { drawingObjections } from '../../rules/symbols/offer';
import { byName, count, findNamed, levelled, type Named, titled } from '../../rules/words';
import { campaign, settings } from '../../storage/store';
import { objectionText } from '../actions/preview';
import { Entries } from '../form/entries';
import { SteppedNumber } from '../form/fields';
import { bind } from '../form/typed-field';
import { Fold, LazyFold, Notes } from '../kit/blocks';
import { Button } from '../kit/controls';
import { Glyph } from '../spells/glyph';
import { knownOn, KnownSpells, SpellChoices } from './spell-picker';

/** Tapping a symbol learns it, at a level that steppers then change. */
function Symbols(props: { known: LexiconSkill; sheet: Sheet }): JSX.Element {
  // A symbol that has left the lexicon is still known.
  const symbols = untrack(() => {
    const inLexicon: (Glyphed & { difficulty: Difficulty })[] = ownLexicon(campaign(), props.known)?.symbols ?? [];
    return [
      ...inLexicon,
      ...props.known.symbols
        .filter((own) => !findNamed(inLexicon, own))
        .map(({ id, name, difficulty }) => ({ id, name, difficulty, glyph: '' })),
    ];
  });

  const toggle = (symbol: (typeof symbols)[number]): void => {
    const old = findNamed(props.known.symbols, symbol);
    props.known.symbols = old
      ? props.known.symbols.filter((own) => own !== old)
      : [...props.known.symbols, symbolSkill(symbol, props.sheet.iq)];
  };

  return (
    <>
      <div class="glyph-ticks" role="group" aria-label={`Symbols of ${props.known.name}`}>
        <div class="chips">
          <For each={symbols}>
            {(symbol) => (
              <label class="chip">
                <input
                  type="checkbox"
                  checked={Boolean(findNamed(props.known.symbols, symbol))}
                  onChange={() => toggle(symbol)}
                />
                <Glyph symbol={symbol} />
                <bdi>{symbol.name}</bdi>
              </label>
            )}
          </For>
        </div>
      </div>
      <div class="columns">
        <For each={props.known.symbols}>
          {(own) => (
            <SteppedNumber
              label={own.name}
              hint={`${titled(own.difficulty)} · ${count(symbolPoints(own, props.sheet.iq), 'point')}`}
              value={own.level}
              min={1}
              max={50}
              onChange={(level) => Object.assign(own, { level, points: null })}
            />
          )}
        </For>
      </div>
    </>
  );
}

/** Why any of the known spells could not be drawn. */
export const undrawable = (sheet: Sheet): string[] =>
  knownOn(sheet).flatMap((spell) =>
    drawingObjections(sheet, { ...spell, trigger: knownTrigger(sheet, spell) }, spell, settings()).map(
      (why) => `${levelled(spell)} cannot be drawn. ${objectionText(why)}`,
    ),
  );

export function SymbolFields(props: { sheet: Sheet }): JSX.Element {
  const unlearned = (): Named[] =>
    Object.values(campaign().lexicons)
      .filter((lexicon) => !findNamed(props.sheet.lexicons, lexicon))
      .sort(byName);
  return (
    <>
      <div class="columns">
        <SteppedNumber label="Empowerment" min={0} max={200} {...bind(props.sheet, 'empowerment')} />
        <SteppedNumber label="Talent" min={0} max={20} {...bind(props.sheet, 'talent')} />
      </div>
      <Notes kind="warning" notes={undrawable(props.sheet)} />
      <Entries
        list={props.sheet.lexicons}
        noun="lexicon"
        below={(each) => <Symbols known={each} sheet={props.sheet} />}
      >
        {(each) => (
          <SteppedNumber label={`Symbol Drawing (${each.name})`} min={1} max={50} {...bind(each, 'drawing')} />
        )}
      </Entries>
      <Show when={unlearned().length}>
        <Fold summary="Add a lexicon">
          <div class="buttons">
            <For each={unlearned()}>
              {({ id, name }) => (
                <Button
                  icon="plus"
                  onClick={() => props.sheet.lexicons.push({ id, name, drawing: props.sheet.iq, symbols: [] })}
                >
                  {name}
                </Button>
              )}
            </For>
          </div>
        </Fold>
      </Show>
      <LazyFold summary={`Known spells (${props.sheet.symbolSpells.length})`}>
        <KnownSpells
          sheet={props.sheet}
          After={(row) => <SpellChoices sheet={props.sheet} spell={row.spell} label="Level" />}
        />
      </LazyFold>
    </>
  );
}

import { createMemo, For, type JSX, Show, untrack } from 'solid-js';
import { ownLexicon } from '../../play/model/campaign';
import { MOST_POINTS } from '../../play/points/points';
import { type LexiconSkill, type Sheet, symbolSkill } from '../../rules/sheet';
import type { Difficulty } from '../../rules/skill-points';
import { empowermentObjections, knownSpellsOf, pointsInSymbolMagic, symbolPoints } from '../../rules/symbols/budget';
import type { Glyphed, Lexicon } from '../../rules/symbols/lexicon';
import { reachOf, slotsOf } from '../../rules/symbols/skills';
import type { Inscription, SymbolSpell } from '../../rules/symbols/spell';
import { byName, count, findNamed, levelled, type Named, titled } from '../../rules/words';
import type { Figure } from '../../rules/working';
import { campaign } from '../../storage/store';
import { objectionText } from '../actions/preview';
import { Entries } from '../form/entries';
import { OptionalNumber, SteppedNumber } from '../form/fields';
import { bind, type Bound } from '../form/typed-field';
import { Facts, Notes } from '../kit/blocks';
import { Button } from '../kit/controls';
import { Glyph } from '../spells/glyph';
import type { SpellBook } from './repertoire';
import { SpellPicker } from './spell-picker';

/** Tapping a symbol learns it, at a level that steppers then change. */
function Symbols(props: { known: LexiconSkill; sheet: Sheet; spells: SymbolSpell[] }): JSX.Element {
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
  const opened = createMemo(
    () =>
      reachOf(
        props.sheet,
        props.spells.filter(({ lexicon }) => findNamed([props.known], lexicon)),
      ).opened,
  );
  const toggle = (symbol: (typeof symbols)[number]): void => {
    const old = findNamed(props.known.symbols, symbol);
    props.known.symbols = old
      ? props.known.symbols.filter((own) => own !== old)
      : [...props.known.symbols, symbolSkill(symbol, props.sheet.iq)];
  };
  const detailOf = (symbol: Named): string => {
    const more = opened().get(symbol.name)?.length;
    return findNamed(props.known.symbols, symbol) ? '' : more ? `opens ${more}` : '';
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
                <bdi>{symbol.name}</bdi> <small>{detailOf(symbol)}</small>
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

/** Stays in sight for as long as symbol magic is being chosen. */
function Budget(props: { worth: Figure; budget: number | null }): JSX.Element {
  const over = (): number => props.worth.value - (props.budget ?? Infinity);
  return (
    <section class="card budget" aria-label="Points" aria-live="polite">
      <p>
        <b>{props.worth.value}</b> {props.budget === null ? 'points in symbol magic' : `of ${props.budget} points`}
        <span class="error">{over() > 0 ? `: ${over()} over` : ''}</span>
      </p>
      <small>{props.worth.working.map(({ label, value }) => `${label} ${value}`).join(' · ')}</small>
    </section>
  );
}

export function SymbolFields(props: {
  sheet: Sheet;
  book: SpellBook;
  permanentRunes: number;
  budget?: Bound<number | null>;
}): JSX.Element {
  const lexicons = (): Lexicon[] => Object.values(campaign().lexicons).sort(byName);
  const unlearned = (): Named[] => lexicons().filter((lexicon) => !findNamed(props.sheet.lexicons, lexicon));
  const known = (): Inscription[] => knownSpellsOf({ sheet: props.sheet, spellById: props.book.byId });
  return (
    <>
      <Budget
        worth={pointsInSymbolMagic({
          sheet: props.sheet,
          spellById: props.book.byId,
          permanentRunes: props.permanentRunes,
        })}
        budget={props.budget?.value ?? null}
      />
      <div class="columns">
        <SteppedNumber label="Empowerment" min={0} max={200} {...bind(props.sheet, 'empowerment')} />
        <SteppedNumber label="Talent" min={0} max={20} {...bind(props.sheet, 'talent')} />
      </div>
      <Notes
        kind="warning"
        notes={known().flatMap((spell) =>
          empowermentObjections(props.sheet, spell, spell.level).map(
            (why) => `${levelled(spell)} is not covered. ${objectionText(why)}`,
          ),
        )}
      />
      <Entries
        list={props.sheet.lexicons}
        noun="lexicon"
        below={(each) => <Symbols known={each} sheet={props.sheet} spells={props.book.all} />}
      >
        {(each) => (
          <SteppedNumber label={`Symbol Drawing (${each.name})`} min={1} max={50} {...bind(each, 'drawing')} />
        )}
      </Entries>
      <Show when={unlearned().length}>
        <div class="choice" role="group" aria-label="Add a lexicon">
          <span class="label">Add a lexicon that this caster draws in</span>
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
        </div>
      </Show>
      <Show when={props.sheet.lexicons.length + props.sheet.symbolSpells.length}>
        <SpellPicker sheet={props.sheet} book={props.book} />
        <Facts
          facts={{ Slots: `${count(slotsOf(props.sheet), 'parchment')}, ${count(slotsOf(props.sheet), 'rune')}` }}
        />
      </Show>
      <Show when={props.budget}>
        {(budget) => (
          <OptionalNumber
            label="Budget"
            placeholder="No limit"
            hint="What is left of it can be spent later, as earned points."
            min={1}
            max={MOST_POINTS}
            value={budget().value}
            onChange={budget().onChange}
          />
        )}
      </Show>
    </>
  );
}

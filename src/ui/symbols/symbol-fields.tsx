import { createMemo, For, type JSX, Show, untrack } from 'solid-js';
import { ownLexicon } from '../../play/campaign';
import { MOST_POINTS } from '../../play/points/points';
import { type LexiconSkill, type Sheet, symbolSkill } from '../../rules/sheet';
import type { Difficulty } from '../../rules/skill-points';
import { empowermentObjections, knownSpellsOf, pointsInSymbolMagic, symbolPoints } from '../../rules/symbols/budget';
import { knownLevel, knownTrigger, withKnown } from '../../rules/symbols/improvisation';
import type { Glyphed, Lexicon } from '../../rules/symbols/lexicon';
import { empowermentNeeded, isLearnable, knownCost } from '../../rules/symbols/points';
import { reachOf, slotsOf, symbolNames } from '../../rules/symbols/skills';
import { briefSpell, fullCost, type Inscription, isLevelled, type SymbolSpell } from '../../rules/symbols/spell';
import { byName, count, findNamed, levelled, type Named, titled } from '../../rules/words';
import type { Figure } from '../../rules/working';
import { campaign } from '../../storage/store';
import { Entries } from '../form/entries';
import { OptionalNumber, SteppedNumber } from '../form/fields';
import { bind, type Bound } from '../form/typed-field';
import { Facts, LazyFold, Notes } from '../kit/blocks';
import { Button, Stepper, Tick } from '../kit/controls';
import { LongList } from '../kit/search';
import { TermLinks } from '../shell/term';
import { Glyph } from '../table/glyph';
import type { SpellBook } from './repertoire';
import { TriggerChoice } from './trigger-choice';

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

function KnownSpell(props: { sheet: Sheet; spell: SymbolSpell }): JSX.Element {
  const level = (): number => knownLevel(props.sheet, props.spell);
  const cost = (): number => fullCost(props.spell, level() || 1);
  const setLevel = (to: number): void => {
    props.sheet.symbolSpells = withKnown(props.sheet, props.spell, to);
  };
  const limit = (): string =>
    isLearnable(cost(), props.sheet.empowerment) ? '' : ` · needs Empowerment ${empowermentNeeded(cost())}`;
  const trigger = (): string => knownTrigger(props.sheet, props.spell);
  return (
    <>
      <div class="spread">
        <Tick
          label={props.spell.name}
          hint={`${[symbolNames(props.spell), briefSpell(props.spell, level() || 1)].filter(Boolean).join(' · ')} · ${count(knownCost(cost()), 'point')}${limit()}`}
          checked={level() > 0}
          onChange={(known) => setLevel(known ? 1 : 0)}
        />
        <Show when={level() > 0 && isLevelled(props.spell)}>
          <Stepper compact label="Level" value={level()} min={1} max={50} onChange={setLevel} />
        </Show>
      </div>
      <Show when={level() > 0 && props.spell.kind === 'rune'}>
        <LazyFold summary={`Goes off when ${trigger()}`}>
          <TriggerChoice
            value={trigger()}
            onChange={(to) => (props.sheet.symbolSpells = withKnown(props.sheet, props.spell, level(), to))}
          />
        </LazyFold>
      </Show>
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
  const open = createMemo(() => reachOf(props.sheet, props.book.all).allowed);
  // What was known when the form opened comes first, and nothing moves under a finger afterwards.
  const first = new Set(untrack(() => props.sheet.symbolSpells.map(({ id }) => id)));
  const spells = createMemo(() =>
    [...new Set([...known().flatMap(({ id }) => props.book.byId(id) ?? []), ...open()])].sort(
      (a, b) => Number(first.has(b.id)) - Number(first.has(a.id)) || byName(a, b),
    ),
  );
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
      <TermLinks of={['empowerment', 'talent', 'lexicon', 'symbol', 'slot']} />
      <Notes
        kind="warning"
        notes={known().flatMap((spell) =>
          empowermentObjections(props.sheet, spell, spell.level).map(
            (why) => `${levelled(spell)} is no longer covered. ${why}`,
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
      <Show when={props.sheet.lexicons.length + spells().length}>
        <div class="choice" role="group" aria-label="Known spells">
          <span class="label">Spells that these symbols open: tick those that are known</span>
          <LongList class="" items={spells()} empty="Pick a verb and a noun above to open some.">
            {(spell) => <KnownSpell sheet={props.sheet} spell={spell} />}
          </LongList>
        </div>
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

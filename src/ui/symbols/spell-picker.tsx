import { createMemo, createSignal, type JSX, Show, untrack } from 'solid-js';
import { type LexiconSkill, type Sheet, symbolSkill } from '../../rules/sheet';
import { knownSpellsOf, symbolPoints } from '../../rules/symbols/budget';
import { knownLevel, knownTrigger, withKnown } from '../../rules/symbols/improvisation';
import { designOf, isLevelled, type SymbolSpell } from '../../rules/symbols/spell';
import { findNamed, count, levelled, type Named, listed } from '../../rules/words';
import { plain } from '../form/editing';
import { Facts, LazyFold, Notes } from '../kit/blocks';
import { Button, Stepper } from '../kit/controls';
import { SpellBrowser } from '../spells/browser';
import type { SpellLine } from '../spells/listing';
import { SpellWords } from '../spells/spell-row';
import type { SpellBook } from './repertoire';
import { symbolLine } from './spell-line';
import { createSymbolSource } from './spell-source';
import { TriggerChoice } from './trigger-choice';
import { ownLexicon } from '../../play/model/campaign';
import { type Specialty, attackLine, SKILL_NAMES } from '../../rules/abilities';
import { findEffect } from '../../rules/effects/table';
import { unknownSymbols } from '../../rules/symbols/skills';
import { sum } from '../../rules/working';
import { campaign } from '../../storage/store';

interface PickedProps {
  sheet: Sheet;
  spell: SymbolSpell;
  line: SpellLine;
  /** Told of the symbols that are added to the sheet from this row. */
  onAdded: (symbols: Named[]) => void;
}

/** What a ticked spell needs before it is of any use: its symbols, and the skill that aims it. */
function Needs(props: PickedProps): JSX.Element {
  const known = (): LexiconSkill | undefined => findNamed(props.sheet.lexicons, props.spell.lexicon);
  const lacking = createMemo(() => {
    const names = known() ? unknownSymbols(props.sheet, props.spell) : [];
    return (ownLexicon(campaign(), props.spell.lexicon)?.symbols ?? [])
      .filter(({ name }) => names.includes(name))
      .map((symbol) => symbolSkill(symbol, props.sheet.iq));
  });
  const price = (): number => sum(lacking().map((symbol) => symbolPoints(symbol, props.sheet.iq)));
  const add = (): void => {
    const symbols = lacking();
    props.onAdded(symbols);
    known()?.symbols.push(...symbols);
  };
  const untrained = (): Specialty | undefined => {
    const aim = findEffect(designOf(props.spell).effects, 'aim');
    return aim && !aim.onSelf && props.sheet.skills[aim.skill] === null ? aim.skill : undefined;
  };
  return (
    <>
      <Show when={lacking().length}>
        <div class="buttons">
          <Button onClick={add}>
            Add {listed(lacking().map(({ name }) => name))} for {count(price(), 'point')}
          </Button>
        </div>
      </Show>
      <Show when={untrained()}>
        {(skill) => (
          <Notes
            kind="info"
            notes={[`Aimed at ${attackLine(props.sheet, skill()).value}, until ${SKILL_NAMES[skill()]} is learned.`]}
          />
        )}
      </Show>
    </>
  );
}

function PickedSpell(props: PickedProps): JSX.Element {
  const level = (): number => knownLevel(props.sheet, props.spell);
  const trigger = (): string => knownTrigger(props.sheet, props.spell);
  const know = (to: number, when?: string): void => {
    props.sheet.symbolSpells = withKnown(props.sheet, props.spell, to, when);
  };
  return (
    <div class="spell-pick">
      <label class="tick">
        <input type="checkbox" checked={level() > 0} onChange={() => know(level() ? 0 : 1)} />
        <span class="spell-words">
          <SpellWords line={props.line} />
        </span>
      </label>
      <Show when={level() > 0}>
        <Needs {...props} />
      </Show>
      <Show when={level() > 0 && isLevelled(props.spell)}>
        <Stepper label="Level" value={level()} min={1} max={50} onChange={know} />
      </Show>
      <Show when={level() > 0 && props.spell.kind === 'rune' && props.spell.id} keyed>
        <LazyFold summary={`Goes off when ${trigger()}`}>
          <TriggerChoice value={trigger()} onChange={(to) => know(level(), to)} />
        </LazyFold>
      </Show>
    </div>
  );
}

/** The spell browser on a sheet that is being edited, where a tick makes a spell known. */
export function SpellPicker(props: { sheet: Sheet; book: SpellBook }): JSX.Element {
  // The list leaves out the spells and symbols that its own rows add, so that nothing moves under a finger.
  const [added, setAdded] = createSignal<Named[]>([]);
  const symbolSpells = untrack(() => plain(props.sheet.symbolSpells));
  const opened = createMemo(() => ({
    ...untrack(() => plain(props.sheet)),
    empowerment: props.sheet.empowerment,
    lexicons: plain(props.sheet.lexicons).map((lexicon) => ({
      ...lexicon,
      symbols: lexicon.symbols.filter((symbol) => !added().some(({ id }) => id === symbol.id)),
    })),
    symbolSpells,
  }));
  const source = createSymbolSource(
    () => props.book,
    () => opened(),
    (spell) => symbolLine(spell, props.sheet, knownLevel(props.sheet, spell) || 1),
  );
  // A new search or view draws the list afresh anyway.
  const catchUp = ({ target }: InputEvent): void => {
    if (added().length && !(target as Element).closest('.spell-pick')) setAdded([]);
  };
  return (
    <div class="stack" role="group" aria-label="Known spells" onInput={catchUp}>
      <span class="label">Tick the spells that are known</span>

      <SpellBrowser
        sources={[source]}
        titles={{ own: 'On the sheet', far: 'Other spells' }}
        Row={(row) => (
          <Show when={props.book.byId(row.line.id)}>
            {(spell) => (
              <PickedSpell
                sheet={props.sheet}
                spell={spell()}
                line={row.line}
                onAdded={(symbols) => setAdded([...added(), ...symbols])}
              />
            )}
          </Show>
        )}
      />
      <Facts
        facts={{ Ticked: knownSpellsOf({ sheet: props.sheet, spellById: props.book.byId }).map(levelled).join(', ') }}
      />
    </div>
  );
}

import { createMemo, type JSX, Show, untrack } from 'solid-js';
import type { Sheet } from '../../rules/sheet';
import { knownSpellsOf } from '../../rules/symbols/budget';
import { knownLevel, knownTrigger, withKnown } from '../../rules/symbols/improvisation';
import { isLevelled, type SymbolSpell } from '../../rules/symbols/spell';
import { levelled } from '../../rules/words';
import { plain } from '../form/editing';
import { Facts, LazyFold } from '../kit/blocks';
import { Stepper } from '../kit/controls';
import { SpellBrowser } from '../spells/browser';
import type { SpellLine } from '../spells/listing';
import { SpellWords } from '../spells/spell-row';
import type { SpellBook } from './repertoire';
import { symbolLine } from './spell-line';
import { createSymbolSource } from './spell-source';
import { TriggerChoice } from './trigger-choice';

function PickedSpell(props: { sheet: Sheet; spell: SymbolSpell; line: SpellLine }): JSX.Element {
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
  // The list goes by what was known when the form opened, so that nothing moves under a finger.
  const symbolSpells = untrack(() => plain(props.sheet.symbolSpells));
  const opened = createMemo(() => ({
    ...untrack(() => plain(props.sheet)),
    empowerment: props.sheet.empowerment,
    lexicons: plain(props.sheet.lexicons),
    symbolSpells,
  }));
  const source = createSymbolSource(
    () => props.book,
    opened,
    (spell) => symbolLine(spell, props.sheet, knownLevel(props.sheet, spell) || 1),
  );
  return (
    <div class="stack" role="group" aria-label="Known spells">
      <span class="label">Tick the spells that are known</span>

      <SpellBrowser
        sources={[source]}
        titles={{ own: 'On the sheet' }}
        Row={(row) => (
          <Show when={props.book.byId(row.line.id)}>
            {(spell) => <PickedSpell sheet={props.sheet} spell={spell()} line={row.line} />}
          </Show>
        )}
      />
      <Facts
        facts={{ Ticked: knownSpellsOf({ sheet: props.sheet, spellById: props.book.byId }).map(levelled).join(', ') }}
      />
    </div>
  );
}

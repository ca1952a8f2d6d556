import { batch, type Component, type JSX, Show, untrack } from 'solid-js';
import { ownLexicon } from '../../play/model/campaign';
import type { Sheet } from '../../rules/sheet';
import { knownSpellsOf } from '../../rules/symbols/budget';
import { knownLevel, knownTrigger, withKnown } from '../../rules/symbols/improvisation';
import { leastEmpowerment, withSymbolsOf } from '../../rules/symbols/needs';
import { unknownSymbols } from '../../rules/symbols/skills';
import { type Inscription, isLevelled, type SymbolSpell } from '../../rules/symbols/spell';
import { campaign } from '../../storage/store';
import { plain } from '../form/editing';
import { LazyFold } from '../kit/blocks';
import { Stepper } from '../kit/controls';
import type { SpellLine } from '../spells/listing';
import { SpellPicker } from '../spells/picker';
import { spellBook } from './repertoire';
import { symbolGroups, symbolLine } from './spell-line';
import { TriggerChoice } from './trigger-choice';

export const knownOn = (sheet: Sheet): Inscription[] => knownSpellsOf({ sheet, spellById: spellBook().byId });

/** Puts a spell on a sheet that is being edited, with its lexicon, its symbols and the Empowerment that it needs. Level 0 takes it off. */
function know(sheet: Sheet, spell: SymbolSpell, level: number, trigger?: string): void {
  batch(() => {
    sheet.symbolSpells = withKnown(sheet, spell, level, trigger);
    if (!level) return;
    if (unknownSymbols(sheet, spell).length)
      sheet.lexicons = plain(withSymbolsOf(sheet, spell, ownLexicon(campaign(), spell.lexicon)));
    sheet.empowerment = Math.max(sheet.empowerment, leastEmpowerment([{ ...spell, level }]));
  });
}

/** A known spell's level and, for a rune, its trigger. */
export function SpellChoices(props: { sheet: Sheet; spell: SymbolSpell; label: string }): JSX.Element {
  const level = (): number => knownLevel(props.sheet, props.spell);
  return (
    <Show when={level()}>
      <Show when={isLevelled(props.spell)}>
        <Stepper
          label={props.label}
          value={level()}
          min={1}
          max={50}
          onChange={(to) => know(props.sheet, props.spell, to)}
        />
      </Show>
      <Show when={props.spell.kind === 'rune'}>
        <LazyFold summary={`${props.spell.name} goes off when ${knownTrigger(props.sheet, props.spell)}`}>
          <TriggerChoice
            value={knownTrigger(props.sheet, props.spell)}
            onChange={(trigger) => know(props.sheet, props.spell, level(), trigger)}
          />
        </LazyFold>
      </Show>
    </Show>
  );
}

/** The picker on a sheet that is being edited, where a tick makes a spell known. */
export function KnownSpells(props: {
  sheet: Sheet;
  onChange?: () => void;
  After?: Component<{ spell: SymbolSpell }>;
}): JSX.Element {
  const level = (spell: SymbolSpell): number => knownLevel(props.sheet, spell);
  function toggle(spell: SymbolSpell): void {
    know(props.sheet, spell, level(spell) ? 0 : 1);
    props.onChange?.();
  }
  const line = (spell: SymbolSpell): SpellLine => symbolLine(spell, level(spell) || 1);
  const groups = untrack(() => symbolGroups(plain(props.sheet), undefined, line));
  return <SpellPicker groups={groups} isTicked={(spell) => level(spell) > 0} onPick={toggle} After={props.After} />;
}

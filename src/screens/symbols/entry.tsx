import { For, Index, type JSX, untrack } from 'solid-js';
import { ARCHETYPES, mageOf } from '../../content/symbols/ready-mages';
import { ownLexicon } from '../../play/model/campaign';
import { attackLine, SKILL_NAMES } from '../../rules/abilities';
import type { Sheet } from '../../rules/sheet';
import { pointsInSymbolMagic } from '../../rules/symbols/budget';
import { COMMON_WORDS, commonWordOf, type Lexicon } from '../../rules/symbols/lexicon';
import { aimingSkills, leastEmpowerment, usedBy } from '../../rules/symbols/needs';
import { slotsOf } from '../../rules/symbols/skills';
import { count, few } from '../../rules/words';
import { campaign } from '../../storage/store';
import type { EntryView, NewCasterForm, ReadyCaster } from '../../ui/entry-view';
import { plain } from '../../ui/form/editing';
import { SteppedNumber } from '../../ui/form/fields';
import { FormRule } from '../../ui/form/form';
import { bind } from '../../ui/form/typed-field';
import { RowLink } from '../../ui/kit/blocks';
import { spellBook } from '../../ui/symbols/repertoire';
import { knownOn, KnownSpells, SpellChoices } from '../../ui/symbols/spell-picker';
import { undrawable } from '../../ui/symbols/symbol-fields';

/** The campaign's own copy, unless it has lost some of the words. */
export function commonWords(): Lexicon {
  const own = ownLexicon(campaign(), COMMON_WORDS);
  const has = new Set(own?.symbols.map(commonWordOf));
  return own && COMMON_WORDS.symbols.every((word) => has.has(commonWordOf(word))) ? own : COMMON_WORDS;
}

const pointsOf = (sheet: Sheet, spellById = spellBook().byId): number =>
  pointsInSymbolMagic({ sheet, spellById, permanentRunes: 0 }).value;

const readyMages = (): ReadyCaster[] =>
  ARCHETYPES.map((archetype) => {
    const { sheet, spells } = mageOf(archetype, commonWords());
    return {
      name: sheet.name,
      pitch: archetype.pitch,
      points: pointsOf(sheet, (id) => spells.find((spell) => spell.id === id)),
      spells: spells.map(({ name }) => name),
      join: (casterId, name, rival) => ({
        type: 'saveCaster',
        casterId,
        sheet: { ...sheet, name },
        stones: [],
        spells,
        rival,
      }),
    };
  });

function Spells(props: { form: NewCasterForm }): JSX.Element {
  const { sheet } = untrack(() => props.form);
  /** A spell that is taken off again takes with it whatever it alone had brought. */
  function keepToNeeds(): void {
    sheet.lexicons = plain(usedBy(sheet.lexicons, knownOn(sheet)));
    sheet.empowerment = leastEmpowerment(knownOn(sheet));
  }
  return (
    <>
      <KnownSpells sheet={sheet} onChange={keepToNeeds} />
      <FormRule
        error={sheet.symbolSpells.length ? undefined : 'Tick at least one spell. The rest can be added later.'}
      />
      <div class="rows">
        <RowLink to={['paste']} title="Paste a write-up" />
        <RowLink to={['workshop']} title="Invent a spell" />
      </div>
    </>
  );
}

function Levels(props: { form: NewCasterForm }): JSX.Element {
  const { sheet } = untrack(() => props.form);
  const aimed = untrack(() => [...aimingSkills(knownOn(sheet))]);
  return (
    <>
      <Index each={sheet.lexicons}>
        {(known) => (
          <div class="rows level-list" role="group" aria-label={known().name}>
            <SteppedNumber
              label="Symbol Drawing"
              hint={`${known().name}: ${count(slotsOf(sheet), 'slot')} of each kind`}
              min={1}
              max={50}
              value={known().drawing}
              onChange={(level) => (known().drawing = level)}
            />
            <Index each={known().symbols}>
              {(symbol) => (
                <SteppedNumber
                  label={symbol().name}
                  min={1}
                  max={50}
                  value={symbol().level}
                  onChange={(level) => (symbol().level = level)}
                />
              )}
            </Index>
          </div>
        )}
      </Index>
      <div class="rows level-list">
        <For each={aimed}>
          {([skill, names]) => (
            <SteppedNumber
              label={SKILL_NAMES[skill]}
              hint={`Aims ${few(names)}`}
              min={1}
              max={50}
              value={sheet.skills[skill] ?? Math.max(1, attackLine(sheet, skill).value)}
              onChange={(level) => (sheet.skills[skill] = level)}
            />
          )}
        </For>
        <SteppedNumber
          label="Empowerment"
          hint={`Your spells need ${leastEmpowerment(knownOn(sheet))}`}
          min={0}
          max={200}
          {...bind(sheet, 'empowerment')}
        />
        <SteppedNumber label="Talent" min={0} max={20} {...bind(sheet, 'talent')} />
      </div>
      <For each={untrack(() => knownOn(sheet))}>
        {(spell) => <SpellChoices sheet={sheet} spell={spell} label={`Level of ${spell.name}`} />}
      </For>
    </>
  );
}

export const SYMBOL_ENTRY: EntryView = {
  label: 'Symbol magic',
  hint: 'Parchments and runes',
  isInPlay: ({ symbolMagic }) => symbolMagic,
  Spells,
  Levels,
  sheetPart: (_, isUsed) => (isUsed ? {} : { lexicons: [], symbolSpells: [], empowerment: 0, talent: 0 }),
  points: (sheet) => pointsOf(sheet),
  warnings: undrawable,
  readyCasters: readyMages,
};

import { For, type JSX, untrack } from 'solid-js';
import { pointsInMagic, READY_WIZARDS, wizardOf } from '../../content/books/ready-wizards';
import { type KnownPreview, previewKnownSpells } from '../../exchange/paste/known-spells';
import { attackLine, SKILL_NAMES } from '../../rules/abilities';
import { ordinaryCopy } from '../../rules/books/copies';
import { withEffects } from '../../rules/books/effects';
import { levelAtOnePoint } from '../../rules/books/learning';
import { MAGERY } from '../../rules/books/power';
import { type LibrarySpell, rowNamed } from '../../rules/books/prerequisites';
import { findEffect } from '../../rules/effects/table';
import { knownSpell, type MemorisedSpell } from '../../rules/sheet';
import { catalogue } from '../../storage/libraries';
import { libraryGroups } from '../../ui/books/spell-line';
import type { EntryView, NewCasterForm, ReadyCaster } from '../../ui/entry-view';
import { plain } from '../../ui/form/editing';
import { SteppedNumber } from '../../ui/form/fields';
import { bind } from '../../ui/form/typed-field';
import { LazyFold, Section } from '../../ui/kit/blocks';
import { SpellPicker } from '../../ui/spells/picker';
import { LibramFields } from './contents-fields';
import { KnownList } from './known-list';

const readyWizards = (): ReadyCaster[] =>
  READY_WIZARDS.map((recipe) => {
    const wizard = wizardOf(recipe);
    return {
      name: wizard.sheet.name,
      pitch: recipe.pitch,
      points: pointsInMagic(wizard.sheet).value,
      spells: [...wizard.librams, ...wizard.sheet.spells].map(({ spell }) => spell.name),
      join: (casterId, name, rival) => ({
        type: 'addWizard',
        casterId,
        wizard: { ...wizard, sheet: { ...wizard.sheet, name } },
        rival,
      }),
    };
  });

const readList = ({ list, sheet }: NewCasterForm): KnownPreview => previewKnownSpells(list, sheet, catalogue());

const listedSpells = (form: NewCasterForm): MemorisedSpell[] =>
  readList(form).added.map((known, index) => ({ ...known, id: `listed-${index}` }));

function Spells(props: { form: NewCasterForm }): JSX.Element {
  const form = untrack(() => props.form);
  /** A picked spell joins the list at one point, with whatever of its path the list lacks. */
  function pick(row: LibrarySpell): void {
    const sheet = { ...form.sheet, spells: listedSpells(form) };
    const rows = ordinaryCopy(row, catalogue(), sheet).path.spells.flatMap((name) => rowNamed(name, catalogue()) ?? []);
    const added = [...rows, row].filter(({ spell }) => !knownSpell(sheet, spell));
    form.list = [form.list.trim(), ...added.map(({ spell }) => `${spell.name} ${levelAtOnePoint(sheet, spell)}`)]
      .filter(Boolean)
      .join('\n');
  }
  return (
    <>
      <Section title="Spells from memory">
        <KnownList preview={readList(form)} {...bind(form, 'list')} />
        <LazyFold summary="Or pick them, each at one point">
          <SpellPicker groups={libraryGroups()} onPick={pick} />
        </LazyFold>
      </Section>
      <Section title="Your first libram">
        <LibramFields libram={form.libram} optional />
      </Section>
    </>
  );
}

function Levels(props: { form: NewCasterForm }): JSX.Element {
  const { sheet } = untrack(() => props.form);
  const specialties = untrack(() =>
    [...listedSpells(props.form), props.form.libram].flatMap(
      ({ spell }) => findEffect(withEffects(plain(spell)).effects, 'aim')?.skill ?? [],
    ),
  );
  return (
    <div class="rows level-list">
      <SteppedNumber
        label={MAGERY}
        min={0}
        max={30}
        value={sheet.magery ?? 0}
        onChange={(magery) => (sheet.magery = magery)}
      />
      <For each={[...new Set(specialties)]}>
        {(skill) => (
          <SteppedNumber
            label={SKILL_NAMES[skill]}
            min={1}
            max={50}
            value={sheet.skills[skill] ?? Math.max(1, attackLine(sheet, skill).value)}
            onChange={(level) => (sheet.skills[skill] = level)}
          />
        )}
      </For>
    </div>
  );
}

export const BOOK_ENTRY: EntryView = {
  label: 'Librams',
  hint: 'Books and known spells',
  isInPlay: ({ libramMagic }) => libramMagic,
  Spells,
  Levels,
  sheetPart: (form, isUsed) => (isUsed ? { spells: listedSpells(form) } : { magery: null }),
  librams: ({ libram }) => (libram.spell.name ? [libram] : []),
  points: (sheet) => pointsInMagic(sheet).value,
  warnings: () => [],
  readyCasters: readyWizards,
};

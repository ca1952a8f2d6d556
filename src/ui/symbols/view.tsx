import { type JSX, Show } from 'solid-js';
import type { Caster } from '../../play/casters/caster';
import { displacementWarnings } from '../../play/symbols/displacement';
import { SETTINGS } from '../../rules/settings';
import type { Sheet } from '../../rules/sheet';
import { slotsOf } from '../../rules/symbols/skills';
import { count } from '../../rules/words';
import { currentCaster } from '../../storage/store';
import { Section } from '../kit/blocks';
import { Button } from '../kit/controls';
import { Links } from '../shell/links';
import { go } from '../shell/router';
import { TermLinks } from '../shell/term';
import type { MagicView } from '../table/magic-view';
import { previewed } from '../table/preview';
import { symbolReference } from './reference';
import { createSpellBook, unlistedOn } from './repertoire';
import { Satchel } from './satchel';
import { SymbolFields } from './symbol-fields';

const SpellLinks = (): JSX.Element => (
  <Links
    title="Symbol magic"
    links={[
      currentCaster() && ['star', 'Compose', 'What any two symbols can do; learn a spell', 'compose'],
      ['quill', 'Spell workshop', 'The repertoire: browse, build and convert', 'spells'],
      ['chisel', 'Lexicons', 'Symbols, and the spells that they open', 'lexicons'],
    ]}
  />
);

const BelowLinks = (): JSX.Element => (
  <Show when={currentCaster()}>
    <Satchel
      aside={
        <>
          <Button kind="quiet" icon="code" onClick={() => go('receive')}>
            Receive
          </Button>
          <Button kind="quiet" icon="plus" label="Enter a found parchment" onClick={() => go('add', 'found')}>
            Found
          </Button>
        </>
      }
    />
    <TermLinks of={['satchel', 'parchment']} />
  </Show>
);

function SymbolSection(props: { sheet: Sheet; caster?: Caster }): JSX.Element {
  const book = createSpellBook();
  return (
    <Section title="Symbol magic">
      <SymbolFields
        sheet={props.sheet}
        book={book()}
        permanentRunes={props.caster?.runes.filter(({ permanent }) => permanent).length ?? 0}
      />
    </Section>
  );
}

/** The runes that would end if permanent ones took a slot. */
const settingWarnings = (group: string): string[] =>
  group === SETTINGS.permanentTakesSlot.group
    ? displacementWarnings(previewed({ type: 'saveSettings', rules: { settings: { permanentTakesSlot: true } } })).map(
        (warning) => `If permanent runes take a slot: ${warning}`,
      )
    : [];

export const SYMBOL_VIEW: MagicView = {
  isInPlay: ({ symbolMagic }) => symbolMagic,
  SpellLinks,
  BelowLinks,
  SheetFields: SymbolSection,
  unlistedOn,
  warnings: displacementWarnings,
  settingWarnings,
  reference: symbolReference,
  sheetFigures: (sheet) =>
    sheet.lexicons.length ? [`Empowerment ${sheet.empowerment}`, count(slotsOf(sheet), 'slot')] : [],
};

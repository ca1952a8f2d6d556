import { type JSX, Show } from 'solid-js';
import { byId } from '../../play/campaign';
import { factsOf } from '../../play/outcome';
import { displacementWarnings } from '../../play/symbols/displacement';
import { SETTINGS } from '../../rules/settings';
import { pointsInSymbolMagic } from '../../rules/symbols/budget';
import { slotsOf } from '../../rules/symbols/skills';
import { count } from '../../rules/words';
import { campaign, currentCaster } from '../../storage/store';
import { Button } from '../kit/controls';
import { Links } from '../shell/links';
import { go } from '../shell/router';
import { TermLinks } from '../shell/term';
import type { MagicView } from '../table/magic-view';
import { previewed, wordsFor } from '../table/preview';
import { SymbolOffers } from './offers';
import { symbolReference } from './reference';
import { unlistedOn } from './repertoire';
import { Satchel } from './satchel';
import { SYMBOL_SECTION } from './symbol-section';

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
  sheetSection: SYMBOL_SECTION,
  pointsIn(sheet) {
    const spells = { ...campaign().spells, ...byId(unlistedOn(sheet)) };
    return pointsInSymbolMagic({ sheet, spellById: (id) => spells[id], permanentRunes: 0 }).value;
  },
  Offers: SymbolOffers,
  unlistedOn,
  warnings: (outcome) => [...displacementWarnings(outcome), ...wordsFor(factsOf(outcome, 'spells-lost'))],
  settingWarnings,
  reference: symbolReference,
  sheetFigures: (sheet) =>
    sheet.lexicons.length ? [`Empowerment ${sheet.empowerment}`, count(slotsOf(sheet), 'slot')] : [],
};

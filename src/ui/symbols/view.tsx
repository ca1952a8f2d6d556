import { type JSX, Show } from 'solid-js';
import { byId } from '../../play/model/campaign';
import { factsOf } from '../../play/model/facts';
import { displacementWarnings } from '../../play/symbols/slots';
import { SETTINGS } from '../../rules/settings';
import { pointsInSymbolMagic } from '../../rules/symbols/budget';
import { slotsOf } from '../../rules/symbols/skills';
import { count } from '../../rules/words';
import { campaign, currentCaster } from '../../storage/store';
import { objectionTexts, previewed, wordsFor } from '../actions/preview';
import type { MagicView } from '../magic-view';
import { Links } from '../shell/links';
import { SymbolOffers } from './offers';
import { symbolReference } from './reference';
import { unlistedOn } from './repertoire';
import { Satchel } from './satchel';
import { createCastersSymbolSource } from './spell-source';
import { SYMBOL_SECTION } from './symbol-section';

const SpellLinks = (): JSX.Element => (
  <Links
    title="Symbol magic"
    links={[
      ['quill', 'New spell', 'Build one from a form', 'workshop'],
      ['scroll', 'Convert or paste', 'Write-ups, or a file of Sorcery spells', 'paste'],
      currentCaster() && ['plus', 'Enter a found parchment', 'It goes in the satchel', 'add', 'found'],
      currentCaster() && ['code', 'Receive', 'From another phone', 'receive'],
      ['chisel', 'Lexicons', 'Symbols, and the spells that they open', 'lexicons'],
    ]}
  />
);

const Carried = (): JSX.Element => (
  <Show when={currentCaster()?.symbols.carried.length}>
    <Satchel />
  </Show>
);

/** The runes that would end if permanent ones took a slot. */
const settingWarnings = (group: string): string[] =>
  group === SETTINGS.permanentTakesSlot.group
    ? objectionTexts(
        displacementWarnings(previewed({ type: 'saveSettings', rules: { settings: { permanentTakesSlot: true } } })),
      ).map((warning) => `If permanent runes take a slot: ${warning}`)
    : [];

export const SYMBOL_VIEW: MagicView = {
  isInPlay: ({ symbolMagic }) => symbolMagic,
  SpellLinks,
  createSpellSource: createCastersSymbolSource,
  Carried,
  sheetSection: SYMBOL_SECTION,
  pointsIn(sheet) {
    const spells = { ...campaign().spells, ...byId(unlistedOn(sheet)) };
    return pointsInSymbolMagic({ sheet, spellById: (id) => spells[id], permanentRunes: 0 }).value;
  },
  Offers: SymbolOffers,
  unlistedOn,
  warnings: (outcome) => [
    ...objectionTexts(displacementWarnings(outcome)),
    ...wordsFor(factsOf(outcome, 'spells-lost')),
  ],
  settingWarnings,
  reference: symbolReference,
  sheetFigures: (sheet) =>
    sheet.lexicons.length ? [`Empowerment ${sheet.empowerment}`, count(slotsOf(sheet), 'slot')] : [],
};

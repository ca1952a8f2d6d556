import type { JSX } from 'solid-js';
import { factsOf } from '../../play/model/facts';
import { displacementWarnings } from '../../play/symbols/slots';
import type { SettingKey } from '../../rules/settings';
import { slotsOf } from '../../rules/symbols/skills';
import { count } from '../../rules/words';
import { currentCaster } from '../../storage/store';
import { objectionTexts, previewed, wordsFor } from '../actions/preview';
import type { MagicView } from '../magic-view';
import { Links } from '../shell/links';
import { SymbolOffers } from './offers';
import { symbolReference } from './reference';
import { unlistedOn } from './repertoire';
import { allSymbolSpells, MySymbolSpells, SymbolSpellsToLearn } from './spell-lists';
import { SYMBOL_SECTION } from './symbol-section';

const SpellLinks = (): JSX.Element => (
  <Links
    title="Symbol magic"
    links={[
      ['quill', 'Invent a spell', 'Build one from a form', 'workshop'],
      ['scroll', 'Convert or paste', 'Write-ups, or a file of Sorcery spells', 'paste'],
      currentCaster() && ['plus', 'Enter a found parchment', 'It goes in the satchel', 'add', 'found'],
      currentCaster() && ['code', 'Receive', 'From another phone', 'receive'],
      ['chisel', 'Lexicons', 'Symbols, and the spells that they open', 'lexicons'],
    ]}
  />
);

/** The runes that would end if permanent ones took a slot. */
const settingWarnings = (key: SettingKey): string[] =>
  key === 'permanentTakesSlot'
    ? objectionTexts(
        displacementWarnings(previewed({ type: 'saveSettings', rules: { settings: { permanentTakesSlot: true } } })),
      ).map((warning) => `If permanent runes take a slot: ${warning}`)
    : [];

export const SYMBOL_VIEW: MagicView = {
  isInPlay: ({ symbolMagic }) => symbolMagic,
  SpellLinks,
  Mine: MySymbolSpells,
  ToLearn: SymbolSpellsToLearn,
  allSpells: allSymbolSpells,
  sheetSection: SYMBOL_SECTION,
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

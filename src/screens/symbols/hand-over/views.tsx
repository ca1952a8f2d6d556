import { Show } from 'solid-js';
import { ownLexicon } from '../../../play/model/campaign';
import type { Parchment } from '../../../play/model/symbols';
import type { Lexicon } from '../../../rules/symbols/lexicon';
import { legibleSymbols, NOT_THE_MAKER, symbolNames, symbolObjections } from '../../../rules/symbols/skills';
import { describeSpell, type SymbolSpell } from '../../../rules/symbols/spell';
import { count } from '../../../rules/words';
import { signed } from '../../../rules/working';
import { campaign, currentCaster } from '../../../storage/store';
import { objectionTexts } from '../../../ui/actions/preview';
import type { ParcelView } from '../../../ui/hand-over/parcel-view';
import { Glyphs } from '../../../ui/spells/glyph';

export const parchmentView: ParcelView<{ parchment: Parchment }> = {
  about: ({ parchment: { maker, spell, unread } }) =>
    unread ? 'Glyphs alone' : `A parchment by ${maker.name} · ${spell.lexicon.name}: ${symbolNames(spell)}`,
  hint({ parchment: { spell, unread } }) {
    const sheet = currentCaster()?.sheet;
    return unread && sheet ? `You read: ${legibleSymbols(sheet, spell)}` : undefined;
  },
  remarks: ({ parchment: { maker, spell, unread } }, { id, sheet }) =>
    unread
      ? [`${sheet.name} reads: ${legibleSymbols(sheet, spell)}. A successful study tells what it is.`]
      : [
          `It goes to ${sheet.name}’s satchel, and needs study${maker.id === id ? '' : `; activating it is at ${signed(NOT_THE_MAKER)}`}.`,
          ...objectionTexts(symbolObjections(sheet, spell)),
        ],
  mark: (item) => <Glyphs symbols={item.parchment.spell.symbols} />,
  text: (item) => (
    <Show when={!item.parchment.unread}>
      <p>{describeSpell(item.parchment.spell)}</p>
      <p class="flavour" dir="auto">
        {item.parchment.spell.notes}
      </p>
    </Show>
  ),
  secretLabel: 'As glyphs alone',
};

const aboutSpell = ({ spell }: { spell: SymbolSpell }): string =>
  `A ${spell.kind} spell · ${spell.lexicon.name}: ${symbolNames(spell)}. ${describeSpell({ ...spell, level: 1 })}`;

export const spellView: ParcelView<{ spell: SymbolSpell }> = {
  about: aboutSpell,
  hint: (item) =>
    ownLexicon(campaign(), item.spell.lexicon) ? undefined : `${aboutSpell(item)} It brings its symbols with it.`,
};

export const lexiconView: ParcelView<{ lexicon: Lexicon }> = {
  about: ({ lexicon }) => `A lexicon of ${count(lexicon.symbols.length, 'symbol')}`,
};

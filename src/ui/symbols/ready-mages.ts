import { ownLexicon } from '../../play/model/campaign';
import { COMMON_WORDS, commonWordOf, type Lexicon } from '../../rules/symbols/lexicon';
import { ARCHETYPES, mageOf } from '../../content/symbols/ready-mages';
import { campaign } from '../../storage/store';
import type { ReadyCaster } from '../party/ready-caster';

/** The campaign's own copy, unless it has lost some of the words. */
export function commonWords(): Lexicon {
  const own = ownLexicon(campaign(), COMMON_WORDS);
  const has = new Set(own?.symbols.map(commonWordOf));
  return own && COMMON_WORDS.symbols.every((word) => has.has(commonWordOf(word))) ? own : COMMON_WORDS;
}

export const readyMages = (): ReadyCaster[] =>
  ARCHETYPES.map((archetype) => mageOf(archetype, commonWords())).map(({ sheet, spells }) => ({
    name: sheet.name,
    spells: spells.map(({ name }) => name),
    joinAsRival: (casterId, name) => ({
      type: 'saveCaster',
      casterId,
      sheet: { ...sheet, name },
      stones: [],
      spells,
      rival: true,
    }),
  }));

import { SHIPPED_LEXICONS } from '../rules/symbols/lexicon';
import { DEFAULT_SETTINGS } from '../rules/settings';
import { SHIPPED_SPELLS } from '../rules/symbols/article-spells';
import { byId } from './campaign';
import { type Game, newLedger } from './game';

export const newGame = (id: string, name: string, now: number): Game => ({
  ledger: newLedger(id, now),
  campaign: {
    header: { id, name, settings: DEFAULT_SETTINGS, mana: 'normal', pinned: 0, failureLines: {}, received: [] },
    clock: 0,
    casters: {},
    librams: {},
    writings: {},
    spells: byId(SHIPPED_SPELLS),
    lexicons: byId(SHIPPED_LEXICONS),
  },
});

import { DEFAULT_SETTINGS } from '../../rules/settings';
import { MAGICS } from '../actions';
import { emptyTables, type Tables } from '../model/campaign';
import { type Game, newLedger } from './game';

export const newGame = (id: string, name: string, now: number): Game => ({
  ledger: newLedger(id, now),
  campaign: {
    header: {
      id,
      name,
      settings: DEFAULT_SETTINGS,
      mana: 'normal',
      pinned: 0,
      failureLines: {},

      names: [],
      houseRules: '',

      clockOffset: 0,
      timeLeft: null,
      fight: null,
    },
    clock: 0,
    ...MAGICS.reduce<Tables>((tables, { stock }) => ({ ...tables, ...stock }), emptyTables()),
  },
});

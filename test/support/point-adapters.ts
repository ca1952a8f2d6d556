import { symbolAbilityLevel } from '../../src/rules/symbols/advances';
import { Table } from './table';

export const POINTS = {
  /** Buys the symbol a level at a time, as taps would, and reads what that spent. */
  'points.symbol'({ symbol: name, iq, level }) {
    const table = new Table();
    const lexicon = table.campaign.lexicons['common-words'];
    const ability = { kind: 'symbol', lexicon, symbol: lexicon.symbols.find((each) => each.name === name) };
    table.edit({ iq, lexicons: [{ id: lexicon.id, name: lexicon.name, drawing: iq, symbols: [] }] });
    table.award(100);
    while (symbolAbilityLevel(table.caster.sheet, ability) < level) table.act({ type: 'raiseSymbolAbility', ability });
    return { points: table.caster.points.spent };
  },
};

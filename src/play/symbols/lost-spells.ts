import { knownSpellsOf } from '../../rules/symbols/budget';
import { unknownSymbols } from '../../rules/symbols/skills';
import type { Play } from '../play';

/** Tells of each known spell that an action has left without one of its symbols. */
export function tellLostSpells(play: Play): void {
  const { casters, spells } = play.campaign;
  for (const { id, sheet } of Object.values(casters)) {
    const before = play.before.casters[id]?.sheet;
    if (!before || before === sheet) continue;
    const lost = knownSpellsOf({ sheet, spellById: (spellId) => spells[spellId] }).filter(
      (spell) => unknownSymbols(sheet, spell).length && !unknownSymbols(before, spell).length,
    );
    const symbols = [...new Set(lost.flatMap((spell) => unknownSymbols(sheet, spell)))];
    if (lost.length) play.tell({ is: 'spells-lost', casterId: id, symbols, spells: lost.map(({ name }) => name) });
  }
}

import { HASTE, SHIPPED_SPELLS, TURN_SPIRIT } from '../../content/symbols/article-spells';
import { isHarmful } from '../../rules/effects/table';
import { symbolSkill } from '../../rules/sheet';
import { knownSpellsOf } from '../../rules/symbols/budget';
import { SHIPPED_LEXICONS, THULI_VANTU } from '../../rules/symbols/lexicon';
import { slotsOf, unknownSymbols } from '../../rules/symbols/skills';
import { designOf, type Inscription } from '../../rules/symbols/spell';
import { byId } from '../model/campaign';
import { identityOf } from '../model/caster';
import type { Magic, Play } from '../model/play';
import { receiveSymbols } from './parcel';
import { enforceSlots, slottedRunes } from './slots';

const SAMPLE_LEVELS: Record<string, number> = { Move: 14, Body: 13, Control: 13, Spirit: 12 };

export const symbolMagic: Magic = {
  stock: { spells: byId(SHIPPED_SPELLS), lexicons: byId(SHIPPED_LEXICONS) },

  equipSample(play, { caster }) {
    const symbols = THULI_VANTU.symbols.map((symbol) => symbolSkill(symbol, SAMPLE_LEVELS[symbol.name] ?? 0));
    const haste = { ...HASTE, level: 1 };
    caster.sheet.empowerment = 4;
    caster.sheet.lexicons = [{ id: THULI_VANTU.id, name: THULI_VANTU.name, drawing: 15, symbols }];
    caster.sheet.symbolSpells = [HASTE, TURN_SPIRIT].map(({ id }) => ({ id, level: 1 }));
    caster.symbols.ready = [{ id: play.newId(), spell: haste, maker: identityOf(caster), revision: 0, unread: false }];
    caster.symbols.loadout = [haste];
  },

  equipRival(play, { campaign, caster }) {
    const known = caster.sheet.symbolSpells.flatMap(({ id, level }) =>
      campaign.spells[id]?.kind === 'parchment' ? { ...campaign.spells[id], level } : [],
    );
    // The attacks come first, and come round again if there are slots to spare.
    const isAttack = (spell: Inscription): number => Number(isHarmful(designOf(spell).effects));
    known.sort((a, b) => isAttack(b) - isAttack(a));
    const loadout = Array.from({ length: slotsOf(caster.sheet) }, (_, slot) => known[slot % known.length] ?? []).flat();
    caster.symbols.loadout = loadout;
    caster.symbols.ready = loadout.map((spell) => ({
      id: play.newId(),
      spell,
      maker: identityOf(caster),
      revision: 0,
      unread: false,
    }));
  },

  receive: receiveSymbols,

  settle(play) {
    recordLostSpells(play);
    const { campaign } = play;
    for (const caster of Object.values(campaign.casters)) {
      const used = Math.max(caster.symbols.ready.length, slottedRunes({ campaign, caster }).length);
      if (used > slotsOf(caster.sheet)) enforceSlots(play, { campaign, caster: play.edit('casters', caster.id) });
    }
  },
};

/** Tells of each known spell that an action has left without one of its symbols. */
export function recordLostSpells(play: Play): void {
  const { casters, spells } = play.campaign;
  for (const { id, sheet } of Object.values(casters)) {
    const before = play.before.casters[id]?.sheet;
    if (!before || before === sheet) continue;
    const lost = knownSpellsOf({ sheet, spellById: (spellId) => spells[spellId] }).filter(
      (spell) => unknownSymbols(sheet, spell).length && !unknownSymbols(before, spell).length,
    );
    const symbols = [...new Set(lost.flatMap((spell) => unknownSymbols(sheet, spell)))];
    if (lost.length) play.record({ is: 'spells-lost', casterId: id, symbols, spells: lost.map(({ name }) => name) });
  }
}

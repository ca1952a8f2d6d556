import { findEffect } from '../../rules/effects/table';
import { lotsOf } from '../../rules/lots';
import { designOf, fullCost, isLevelled, type SymbolSpell } from '../../rules/symbols/spell';
import { findNamed } from '../../rules/words';
import { addLoot } from '../hand-over/actions';
import { partySheets } from '../model/campaign';
import { type Play, refuse } from '../model/play';

interface Making {
  level: number;
  /** Empty for a stranger. */
  maker: string;
  secret: boolean;
}

/** Each is a parchment of its own, so two of one spell can both be taken. */
function addParchment(play: Play, spell: SymbolSpell, { level, maker, secret }: Making): void {
  addLoot(
    play,
    {
      kind: 'parchment',
      parchment: {
        id: play.newId(),
        spell: { ...spell, level: isLevelled(spell) ? level : 1 },
        maker: { id: play.newId(), name: maker || 'a stranger' },
        revision: 0,
        unread: false,
      },
    },
    secret,
  );
}

const LEVELS = [1, 1, 1, 2, 2, 3];

export const parchmentLootActions = {
  makeParchmentLoot(play: Play, { spell, ...making }: Making & { spell: SymbolSpell }): void {
    play.title = { is: 'loot-made', kind: 'parchment' };
    addParchment(play, spell, making);
  },

  /** The cheaper of two spells drawn from `spells`, in the party's lexicons if it has any. The dice follow from the action's id. */
  rollParchmentLoot(play: Play, { spells }: { spells: SymbolSpell[] }): void {
    const lots = lotsOf(play.newId());
    const parchments = spells.filter(({ kind }) => kind === 'parchment');
    const lexicons = partySheets(play.campaign).flatMap((sheet) => sheet.lexicons);
    const legible = parchments.filter(({ lexicon }) => findNamed(lexicons, lexicon));
    const table = legible.length ? legible : parchments;
    const draw = (): SymbolSpell => lots.pick(table) ?? refuse({ is: 'nothing-to-roll', of: 'parchment' });
    const [first, second] = [draw(), draw()];
    const spell = fullCost(second, 1) < fullCost(first, 1) ? second : first;
    const highest = findEffect(designOf(spell).effects, 'damage') && play.campaign.header.settings.highestDamageLevel;
    play.title = { is: 'loot-rolled', kind: 'parchment' };
    addParchment(play, spell, {
      level: Math.min(lots.pick(LEVELS) ?? 1, highest || Infinity),
      maker: '',
      secret: false,
    });
  },
};

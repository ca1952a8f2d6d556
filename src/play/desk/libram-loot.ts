import { withEffects } from '../../rules/books/effects';
import { addLoot } from '../hand-over/actions';
import type { Loot } from '../model/loot';
import { type Play, refuse } from '../model/play';
import type { Rolling } from './shop-actions';
import { rollBook } from './stock';

export const libramLootActions = {
  makeLoot(play: Play, { loot }: { loot: Loot }): void {
    play.title = { is: 'loot-made', kind: loot.kind };
    addLoot(
      play,
      loot.kind === 'libram' ? { ...loot, libram: { ...loot.libram, spell: withEffects(loot.libram.spell) } } : loot,
    );
  },

  /** A book from a town shop's tables, unlike the rest of the loot. Its quality is a secret. */
  rollLibramLoot(play: Play, { libraries, seed }: Rolling): void {
    const { loot, header } = play.campaign;
    const beside = Object.values(loot).flatMap((piece) => (piece.kind === 'libram' ? [piece.libram] : []));
    const book =
      rollBook(play.newId(), { libraries, seed, settings: header.settings }, beside) ??
      refuse({ is: 'nothing-to-roll', of: 'libram' });
    play.title = { is: 'loot-rolled', kind: 'libram' };
    addLoot(play, { kind: 'libram', libram: { ...book, secret: true } });
  },
};

import { rollBook } from '../../rules/books/shop/stock';
import { addLoot } from '../hand-over/actions';
import { type Play, refuse } from '../play';
import type { Rolling } from './shop-actions';

export const libramLootActions = {
  /** A book from a town shop's tables, unlike the rest of the loot. Its quality is a secret. */
  rollLibramLoot(play: Play, { libraries, seed }: Rolling): void {
    const { loot, header } = play.campaign;
    const beside = Object.values(loot).flatMap((piece) => (piece.kind === 'libram' ? [piece.libram] : []));
    const book =
      rollBook(play.newId(), { libraries, seed, settings: header.settings }, beside) ??
      refuse('There is no book spell to roll. Import a library, or look at the campaign’s settings.');
    play.title = { is: 'lootRolled', kind: 'libram' };
    addLoot(play, { kind: 'libram', libram: { ...book, secret: true } });
  },
};

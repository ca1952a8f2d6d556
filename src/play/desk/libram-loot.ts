import type { Libram } from '../../rules/books/libram';
import { asEntered } from '../../rules/books/typed-spell';
import { addLoot } from '../hand-over/actions';
import { type Play, refuse } from '../model/play';
import type { Rolling } from './shop-actions';
import { rollBook } from './stock';

export const libramLootActions = {
  makeLibramLoot(play: Play, { libram, secret }: { libram: Libram; secret: boolean }): void {
    play.title = { is: 'loot-made', kind: 'libram' };
    addLoot(play, { kind: 'libram', libram: { ...libram, spell: asEntered(libram.spell) } }, secret);
  },

  /** A book from a town shop's tables, unlike the rest of the loot. Its quality is a secret. */
  rollLibramLoot(play: Play, { libraries, seed }: Rolling): void {
    const { loot, header } = play.campaign;
    const beside = Object.values(loot).flatMap((piece) => (piece.kind === 'libram' ? [piece.libram] : []));
    const book =
      rollBook(play.newId(), { libraries, seed, settings: header.settings }, beside) ??
      refuse({ is: 'nothing-to-roll', of: 'libram' });
    play.title = { is: 'loot-rolled', kind: 'libram' };
    addLoot(play, { kind: 'libram', libram: book }, true);
  },
};

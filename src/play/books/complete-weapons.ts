import { partsOfSpell, withEffects } from '../../rules/books/effects';
import { type BookSpell, bookSpellId } from '../../rules/books/spell';
import { completedWeapon } from '../../rules/books/weapon';
import { fingerprint } from '../../rules/words';
import { type Play, refuse } from '../model/play';

export const weaponActions = {
  /** Imported spells gain what a library knows of their weapons, and they do not. */
  completeWeapons(play: Play, { library }: { library: BookSpell[] }): void {
    const named = new Map(library.map((spell) => [bookSpellId(spell), spell]));
    const names = new Set<string>();
    function completed(spell: BookSpell): BookSpell {
      const [own, listed] = [partsOfSpell(spell), named.get(bookSpellId(spell))];
      // A spell that was typed in with no damage may only share the name.
      if (!listed || (spell.imported === null && !own.damage)) return spell;
      const next = withEffects(spell, completedWeapon(own, partsOfSpell(listed)));
      if (fingerprint(next) === fingerprint(spell)) return spell;
      names.add(spell.name);
      return next;
    }
    const { librams, writings, casters } = play.campaign;
    for (const libram of Object.values(librams)) {
      const spell = completed(libram.spell);
      if (spell !== libram.spell) play.put('librams', { ...libram, spell });
    }
    for (const writing of Object.values(writings)) {
      const spell = completed(writing.libram.spell);
      if (spell !== writing.libram.spell) play.put('writings', { ...writing, libram: { ...writing.libram, spell } });
    }
    for (const { id, sheet } of Object.values(casters)) {
      const spells = sheet.spells.map((known) => ({ ...known, spell: completed(known.spell) }));
      if (spells.some(({ spell }, index) => spell !== sheet.spells[index]?.spell)) play.sheetOf(id).spells = spells;
    }
    if (!names.size) refuse({ is: 'nothing-to-complete' });
    play.title = { is: 'complete-weapons' };
    play.record({ is: 'weapons-completed', spells: [...names] });
  },
};

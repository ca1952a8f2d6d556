import type { ShelvedLibram } from '../../play/books/belongings';
import { shelfOf } from '../../play/campaign';
import { type BookSpell, bookSpellId } from '../../rules/books/spell';
import type { MemorisedSpell } from '../../rules/sheet';
import { fold } from '../../rules/words';
import { catalogue } from '../../storage/libraries';
import { caster, currentCaster, scene } from '../../storage/store';

/** A book spell, with all that the current caster has of it. */
export interface HeldSpell {
  /** Of its page. A known spell's or a libram's id outlasts a change of name. */
  id: string;
  spell: BookSpell;
  known: MemorisedSpell | undefined;
  copies: ShelvedLibram[];
}

export const unheld = (spell: BookSpell): HeldSpell => ({
  id: bookSpellId({ name: spell.name }),
  spell,
  known: undefined,
  copies: [],
});

/** What the caster knows or has on the shelf, by folded name. */
export function heldSpells(): Map<string, HeldSpell> {
  const held = new Map<string, HeldSpell>();
  if (!currentCaster()) return held;
  for (const known of caster().sheet.spells) {
    const name = fold(known.spell.name);
    // A sheet may list a spell twice, as for two traditions, and neither may be lost from sight.
    held.set(held.has(name) ? `${name} ${known.id}` : name, { id: known.id, spell: known.spell, known, copies: [] });
  }
  for (const libram of shelfOf(scene())) {
    const name = fold(libram.spell.name);
    const each = held.get(name) ?? { ...unheld(libram.spell), id: libram.id };
    held.set(name, { ...each, copies: [...each.copies, libram] });
  }
  return held;
}

/** `id` is a known spell's, a libram's, or the `bookSpellId` of a name. */
export function bookSpellAt(id: string): HeldSpell | undefined {
  const isNamed = ({ name }: BookSpell): boolean => bookSpellId({ name }) === id;
  const held = [...heldSpells().values()].find(
    (each) => each.id === id || isNamed(each.spell) || each.copies.some((copy) => copy.id === id),
  );
  const listed = held ?? [...catalogue().values()].find(({ spell }) => isNamed(spell));
  return held ?? (listed && unheld(listed.spell));
}

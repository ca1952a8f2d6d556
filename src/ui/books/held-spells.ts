import type { ShelvedLibram } from '../../play/model/books';
import { shelfOf } from '../../play/model/campaign';
import { type BookSpell, bookSpellId } from '../../rules/books/spell';
import type { MemorisedSpell } from '../../rules/sheet';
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
  id: bookSpellId(spell),
  spell,
  known: undefined,
  copies: [],
});

/** What the caster knows or has on the shelf, by `bookSpellId`. */
export function heldSpells(): Map<string, HeldSpell> {
  const held = new Map<string, HeldSpell>();
  if (!currentCaster()) return held;
  for (const known of caster().sheet.spells) {
    const key = bookSpellId(known.spell);
    // A sheet may list a spell twice, as for two traditions, and neither may be lost from sight.
    held.set(held.has(key) ? known.id : key, { id: known.id, spell: known.spell, known, copies: [] });
  }
  for (const libram of shelfOf(scene())) {
    const key = bookSpellId(libram.spell);
    const each = held.get(key) ?? { ...unheld(libram.spell), id: libram.id };
    held.set(key, { ...each, copies: [...each.copies, libram] });
  }
  return held;
}

/** Whether it is a `bookSpellId`, which the libraries may have to answer for. */
export const isListedId = (id: string): boolean => /^(book|grimoire)\//.test(id);

/** `id` is a known spell's, a libram's, or a `bookSpellId`. */
export function bookSpellAt(id: string): HeldSpell | undefined {
  const all = heldSpells();
  const held =
    all.get(id) ?? [...all.values()].find((each) => each.id === id || each.copies.some((copy) => copy.id === id));
  if (held || !isListedId(id)) return held;
  const listed = catalogue().get(id.replace(/^book\//, ''));
  return listed && unheld(listed.spell);
}

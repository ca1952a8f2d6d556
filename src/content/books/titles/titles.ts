import type { Lots } from '../../../rules/lots';
import { fold } from '../../../rules/words';
import type { BookSpell } from '../../../rules/books/spell';
import { GRIMOIRE_TITLES } from './grimoire-titles';
import { SPELL_FRAMES, SUBJECT_FRAMES, THEMES } from './title-words';

/** Its colleges say what a spell is about. Where they are unknown, a word of its name may. */
function themesOf({ colleges, name }: BookSpell): typeof THEMES {
  const about = (text: string): typeof THEMES => THEMES.filter(({ words }) => words.test(fold(text)));
  const ofColleges = about(colleges.join(' '));
  return ofColleges.length ? ofColleges : about(name);
}

/** A title that suits the spell, and shares neither its joke nor its subject with one that is `taken`. */
export function titleFor(spell: BookSpell, lots: Lots, taken: string[]): string {
  const isFresh = (pattern: string): boolean =>
    !taken.some((title) => pattern.split('#').every((part) => title.includes(part)));
  const framed = (frames: string[], words: string | undefined): string[] =>
    words ? frames.filter(isFresh).map((frame) => frame.split('#').join(words)) : [];
  const themes = themesOf(spell);
  const classic = [GRIMOIRE_TITLES.get(spell.id ?? '') ?? []].flat().filter(isFresh);
  // Written for this very spell, it comes up as often as the other kinds together.
  const kinds = [
    classic,
    classic,
    classic,
    themes.flatMap(({ titles }) => titles).filter(isFresh),
    framed(SUBJECT_FRAMES, lots.pick(themes.flatMap(({ subjects }) => subjects).filter(isFresh))),
    framed(SPELL_FRAMES, spell.name),
  ].filter((titles) => titles.length);
  const title = lots.pick(lots.pick(kinds) ?? []);
  if (title) return title;
  let volume = 2;
  while (taken.includes(`${spell.name}, Volume ${volume}`)) volume++;
  return `${spell.name}, Volume ${volume}`;
}

import { knownSpell, type Sheet } from '../sheet';
import { fingerprint, sameName } from '../words';
import type { Libram } from './libram';
import { isMinimum, isUnchosen, isUnlisted, listedCount, pathParts, prerequisiteCount } from './path';
import type { Path } from './path-shape';
import { type Catalogue, pathsTo, rowNamed } from './prerequisites';
import { blankBookSpell, type BookSpell } from './spell';

/** What a form holds of a spell. */
export interface Entry {
  spell: BookSpell;
  path: Path | null;
}

/** The spell of that name, on the path that suits the caster. Their `own` is as they know it, by the way they learned it. */
export function entryFor(name: string, catalogue: Catalogue, sheet: Sheet | undefined, own = false): Entry | undefined {
  const listed = rowNamed(name, catalogue);
  const known = own && sheet ? knownSpell(sheet, name) : undefined;
  const spell = known && sameName(known.spell.name, name) ? known.spell : listed?.spell;
  return spell && { spell, path: known?.path ?? (listed && pathsTo(listed, catalogue, sheet).paths[0]?.path) ?? null };
}

const editsOf = (spell: BookSpell, from: BookSpell): Partial<BookSpell> =>
  Object.fromEntries(
    Object.entries(spell).filter(
      ([key, value]) => fingerprint([value]) !== fingerprint([from[key as keyof BookSpell]]),
    ),
  );

/**
 * Follows a name as it is typed. A spell's name brings the whole spell, and any other takes it away again.
 * What the player typed is set aside meanwhile, since "Light of Mine" is typed by way of "Light".
 */
export function namer(find: (name: string) => Entry | undefined): (now: Entry, name: string) => Entry {
  let typed: Entry = { spell: blankBookSpell(), path: null };
  let brought: Entry | undefined;
  return (now, name) => {
    const named = ({ spell, path }: Entry): Entry => ({ spell: { ...spell, name }, path });
    const held = brought && sameName(brought.spell.name, now.spell.name) ? brought : undefined;
    // A saved spell or a draft was brought before this form opened.
    const old = held ?? (now.spell.imported === null && !now.spell.id ? undefined : find(now.spell.name));
    if (old && sameName(now.spell.name, name)) return named(now);
    typed = old ? { spell: { ...typed.spell, ...editsOf(now.spell, old.spell) }, path: typed.path } : now;
    brought = find(name);
    return named(brought ?? typed);
  };
}

/** The book on the path that a library or a sheet tells, where its own is in doubt and that one says more. */
export function withToldPath<Book extends Pick<Libram, 'spell' | 'path'>>(
  book: Book,
  catalogue: Catalogue,
  sheet: Sheet | undefined,
): Book | undefined {
  const { spell, path: own } = book;
  if (!isUnlisted(own) && !isMinimum(own) && !isUnchosen(own)) return undefined;
  const told = entryFor(spell.name, catalogue, sheet);
  // A namesake in the grimoire is another spell.
  if (!told?.path || told.spell.id !== spell.id) return undefined;
  const { path } = told;
  const saysMore = isMinimum(own)
    ? listedCount(path) > listedCount(own)
    : pathParts(path).length > 0 || prerequisiteCount(own) === null;
  // A path leaves out the Magery that its spell asks for.
  return saysMore ? { ...book, path, spell: { ...spell, magery: spell.magery ?? told.spell.magery } } : undefined;
}

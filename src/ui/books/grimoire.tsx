import type { JSX } from 'solid-js';
import type { LibrarySpell } from '../../rules/books/prerequisites';
import { bookSpellId } from '../../rules/books/spell';
import { currentCaster, settings } from '../../storage/store';
import { createKept } from '../shell/kept';
import { hashOf } from '../shell/router';
import { BoughText, Colleges, FIRST_COLLEGE, type Mark } from './college';
import type { HeldSpell } from './held-spells';
import type { Reach } from './reach';

/** The browser's view of the grimoire: a college at a time, as a tree. */
export default function Grimoire(props: { held: Map<string, HeldSpell>; reach: Map<string, Reach> }): JSX.Element {
  const [college, setCollege] = createKept('college', FIRST_COLLEGE);

  function markOf({ key, spell }: LibrarySpell): Mark {
    const [held, group] = [props.held.get(bookSpellId(spell)), props.reach.get(key)?.group];
    if (held?.known) return { look: 'known', icon: 'check', text: `Known at ${held.known.level}` };
    if (group !== 'near')
      return { look: 'beyond', icon: held && 'book', text: group === 'away' ? 'One spell away' : '' };
    if (held) return { look: 'within', icon: 'book', text: 'On your shelf' };
    return {
      look: 'within',
      icon: 'star',
      text: settings().libramsOnly ? 'Cast from a book' : 'Learn, or cast from a book',
    };
  }

  return (
    <>
      <Colleges college={college()} sheet={currentCaster()?.sheet} onChange={setCollege}>
        {(row) => (
          <a class={`bough ${markOf(row).look}`} href={hashOf('spell', bookSpellId(row.spell))} data-name={row.key}>
            <BoughText row={row} mark={markOf(row)} />
          </a>
        )}
      </Colleges>
      <small>These are Inkcast’s own spells, so ask your GM.</small>
    </>
  );
}

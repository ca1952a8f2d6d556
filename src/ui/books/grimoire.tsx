import { createMemo, type JSX } from 'solid-js';
import { OWN_SPELLS } from '../../content/books/ready-wizards';
import type { LibrarySpell } from '../../rules/books/prerequisites';
import { bookSpellId } from '../../rules/books/spell';
import { currentCaster, settings } from '../../storage/store';
import { createKept } from '../shell/kept';
import { hashOf } from '../shell/router';
import { BoughText, Colleges, FIRST_COLLEGE, type Mark } from './college';
import { heldSpells } from './held-spells';
import { createReach } from './reach';

/** Inkcast's own book spells: a college at a time, as a tree. */
export default function Grimoire(): JSX.Element {
  const all = createMemo(heldSpells);
  const reach = createReach(OWN_SPELLS);
  const [college, setCollege] = createKept('college', FIRST_COLLEGE);

  function markOf({ key, spell }: LibrarySpell): Mark {
    const [held, group] = [all().get(bookSpellId(spell)), reach().get(key)?.group];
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

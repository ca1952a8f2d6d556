import { createMemo, createSignal, type JSX, untrack } from 'solid-js';
import { shelfOf } from '../../../play/campaign';
import { OWN_SPELLS } from '../../../rules/books/grimoire/wizards';
import type { LibrarySpell } from '../../../rules/books/prerequisites';
import { booksInReach } from '../../../rules/books/reach';
import { grimoireObjections } from '../../../rules/books/spell';
import { knownSpell } from '../../../rules/sheet';
import { campaign, caster, currentCaster, scene, settings } from '../../../storage/store';
import { Notes } from '../../../ui/kit/blocks';
import type { ScreenProps } from '../../../ui/shell/addresses';
import { Page } from '../../../ui/shell/page';
import { hashOf, readdress } from '../../../ui/shell/router';
import { BoughText, collegeNamed, Colleges, type Mark } from '../college';
import { reader } from '../../../ui/books/reader';

export default function Grimoire(props: ScreenProps): JSX.Element {
  const [college, setCollege] = createSignal(untrack(() => collegeNamed(props.args[0])));
  const reach = createMemo(() => {
    const sheet = reader();
    return sheet && booksInReach(sheet, OWN_SPELLS, campaign().header.mana, settings());
  });

  function markOf(row: LibrarySpell): Mark {
    const known = currentCaster() && knownSpell(caster().sheet, row.spell);
    if (known) return { look: 'known', icon: 'check', text: `Known at ${known.level}` };
    const isShelved = currentCaster() && shelfOf(scene()).some(({ spell }) => spell.id === row.spell.id);
    if (reach()?.within.some((each) => each.row === row)) {
      const text = settings().libramsOnly ? 'Cast from a book' : 'Learn, or cast from a book';
      return { look: 'within', icon: isShelved ? 'book' : 'star', text: isShelved ? 'On your shelf' : text };
    }
    const away = reach()?.oneAway.some((each) => each.row === row);
    return { look: 'beyond', icon: isShelved ? 'book' : undefined, text: away ? 'One spell away' : '' };
  }

  return (
    <Page title="The grimoire">
      <Notes kind="ban" notes={grimoireObjections(settings())} />
      <small>Inkcast’s own spells: ask your GM.</small>
      <Colleges
        college={college()}
        sheet={currentCaster()?.sheet}
        onChange={(name) => readdress('grimoire', setCollege(name))}
      >
        {(row) => (
          <a class={`bough ${markOf(row).look}`} href={hashOf('book', row.key)}>
            <BoughText row={row} mark={markOf(row)} />
          </a>
        )}
      </Colleges>
    </Page>
  );
}

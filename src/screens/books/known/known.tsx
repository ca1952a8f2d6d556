import { createSignal, type JSX } from 'solid-js';
import { byName, matcher } from '../../../rules/words';
import { caster, settings } from '../../../storage/store';
import { knownText } from '../../../ui/books/spell-text';
import { Notes, RowButton } from '../../../ui/kit/blocks';
import { Button, IconButton } from '../../../ui/kit/controls';
import { Icon } from '../../../ui/kit/icon';
import { LongList, SearchBox } from '../../../ui/kit/search';
import { Page } from '../../../ui/shell/page';
import { go } from '../../../ui/shell/router';
import { act } from '../../../ui/table/act';

export default function Known(): JSX.Element {
  const [search, setSearch] = createSignal('');
  return (
    <Page
      title="Known spells"
      footer={
        <div class="buttons">
          <Button onClick={() => go('paste-known')}>Paste a list</Button>
          <Button kind="primary" icon="plus" onClick={() => go('edit-known')}>
            Add a known spell
          </Button>
        </div>
      }
    >
      <Notes
        kind="info"
        notes={
          settings().libramsOnly
            ? ['In this campaign these count as prerequisites, but only a libram can cast them.']
            : []
        }
      />
      <SearchBox label="Search by spell or college" value={search()} onChange={setSearch} />
      <LongList
        class="rows"
        empty={
          search()
            ? 'No spell matches. Clear the search.'
            : 'None yet. Add the spells that this caster knows: they meet prerequisites, and can be cast from memory.'
        }
        items={caster()
          .sheet.spells.filter(({ spell }) => matcher(search())(spell.name, ...spell.colleges))
          .sort((a, b) => byName(a.spell, b.spell))}
      >
        {({ id, level, spell, path }) => (
          <div class="spread">
            <RowButton
              title={spell.name}
              detail={knownText({ id, level, spell, path })}
              onClick={() => go('cast', id)}
            />
            <button
              type="button"
              class="icon-button pin"
              aria-label={`Pin ${spell.name} to the table`}
              aria-pressed={caster().pinnedSpells.includes(id)}
              onClick={() =>
                void act({ type: 'pinSpell', casterId: caster().id, id, pinned: !caster().pinnedSpells.includes(id) })
              }
            >
              <Icon name="pin" />
            </button>
            <IconButton icon="quill" label={`Edit ${spell.name}`} onClick={() => go('edit-known', id)} />
          </div>
        )}
      </LongList>
    </Page>
  );
}

import { Index, type JSX, Show } from 'solid-js';
import { readerOf } from '../../play/books/reader';
import { castObjections } from '../../rules/books/libram';
import { campaign, caster, scene, settings } from '../../storage/store';
import { RowButton, Section } from '../../ui/blocks';
import { Button } from '../../ui/controls';
import { Icon } from '../../ui/icon';
import { Book } from '../../ui/pieces';
import { go } from '../../ui/router';
import { knownText, ritualText } from '../../ui/spell-text';

export const Librams = (): JSX.Element => (
  <Section
    title="Librams"
    aside={
      <>
        <Button kind="quiet" icon="book" onClick={() => go('shelf')}>
          Shelf
        </Button>
        <Button kind="quiet" icon="plus" label="Add a libram" onClick={() => go('edit-libram')}>
          Add
        </Button>
      </>
    }
  >
    <div class="slots wide">
      <Index
        each={caster().desk.flatMap((id) => campaign().librams[id] ?? [])}
        fallback={<p class="empty">No librams yet. Add one that you own or have looted.</p>}
      >
        {(libram) => {
          const obstacle = (): string | undefined =>
            castObjections(readerOf(scene()), libram(), campaign().header.mana, settings())[0];
          return (
            <Book
              libram={libram()}
              detail={ritualText(libram().spell)}
              note={obstacle()}
              faded={Boolean(obstacle())}
              onClick={() => go('ritual', libram().id)}
            />
          );
        }}
      </Index>
    </div>
  </Section>
);

const RECENT_SPELLS = 4;

export const FromMemory = (): JSX.Element => (
  <Show when={caster().sheet.spells.length && !settings().libramsOnly}>
    <Section
      title="From memory"
      aside={
        <Button kind="quiet" onClick={() => go('known')}>
          All spells
        </Button>
      }
    >
      <div class="rows">
        <Index each={caster().sheet.spells.slice(-RECENT_SPELLS).reverse()}>
          {(known) => (
            <RowButton
              title={known().spell.name}
              detail={knownText(known())}
              mark={<Icon name="star" />}
              onClick={() => go('cast', known().id)}
            />
          )}
        </Index>
      </div>
    </Section>
  </Show>
);

import { Index, type JSX, lazy, Show } from 'solid-js';
import { shelfOf } from '../../play/model/campaign';
import type { Libram } from '../../rules/books/libram';
import { powersOf } from '../../rules/books/power';
import { campaign, caster, isWhole, scene, settings } from '../../storage/store';
import { Section } from '../kit/blocks';
import { Button } from '../kit/controls';
import type { HomeView } from '../magic-view';
import { go } from '../shell/router';
import { Late } from '../table/late';
import { inFight } from '../table/table-page';
import { bindingOf } from './book';

const LibramFigures = lazy(() => import('./figures'));
const FromMemory = lazy(() => import('./from-memory'));

const booksAtHand = (): Libram[] => caster().books.atHand.flatMap((id) => campaign().librams[id] ?? []);

const Librams = (): JSX.Element => (
  <Section
    title="Librams"
    aside={
      <>
        <Show when={isWhole() && shelfOf(scene()).length > booksAtHand().length}>
          <Button kind="quiet" label="All librams" onClick={() => go('spells', 'shelf')}>
            All
          </Button>
        </Show>
        <Button kind="quiet" label="Add a libram" onClick={() => go('edit-libram')}>
          Add
        </Button>
      </>
    }
  >
    <div class="shelf stack">
      <Index each={booksAtHand()} fallback={<p class="empty">None yet. Add one that you own.</p>}>
        {(libram) => (
          <button
            type="button"
            class="piece book volume"
            data-binding={bindingOf(libram())}
            data-name={libram().id}
            onClick={() => go('ritual', libram().id)}
          >
            <bdi class="piece-name">{libram().spell.name}</bdi>{' '}
            <Late>
              <LibramFigures libram={libram()} />
            </Late>
          </button>
        )}
      </Index>
    </div>
  </Section>
);

const remembers = (): boolean => caster().sheet.spells.length > 0 && !settings().libramsOnly;

const readsLibrams = (): boolean => booksAtHand().length > 0 || powersOf(caster().sheet).length > 0 || remembers();

const Memory = (props: { slow?: boolean }): JSX.Element => (
  <Show when={remembers()}>
    <Late>
      <FromMemory slow={props.slow} />
    </Late>
  </Show>
);

export const BOOKS_AT_HOME: HomeView = {
  isUsed: () => settings().libramMagic && readsLibrams(),
  Rows: () => (
    <>
      <Show when={!inFight()}>
        <Librams />
      </Show>
      <Memory />
    </>
  ),
  Slow: () => (
    <>
      <Librams />
      <Memory slow />
    </>
  ),
};

import { createMemo, createSignal, type JSX, Show } from 'solid-js';
import type { Appraisal } from '../../../play/model/books';
import { formerStock } from '../../../play/books/shops';
import { matcher } from '../../../rules/words';
import { campaign } from '../../../storage/store';
import { QUALITY_NAMES } from '../../../ui/books/copy-text';
import { LazyFold } from '../../../ui/kit/blocks';
import { LongList, SearchBox } from '../../../ui/kit/search';

/** Where the GM looks up a book that a player has bought. */
export function FormerStock(): JSX.Element {
  const books = createMemo(() => formerStock(campaign()));
  const [search, setSearch] = createSignal('');
  const found = (): Appraisal[] => books().filter(({ title, spell }) => matcher(search())(title, spell));
  return (
    <Show when={books().length}>
      <LazyFold summary="True quality of books sold or removed">
        <SearchBox label="Title or spell" value={search()} onChange={setSearch} />
        <LongList class="rows" items={found()} empty="No such book has left a shop. Try another word.">
          {({ title, spell, quality }) => (
            <div class="row">
              <span class="grow">
                <bdi class="row-title">{title || spell}</bdi> <small>{title && spell}</small>
              </span>
              <b>{QUALITY_NAMES[quality]}</b>
            </div>
          )}
        </LongList>
      </LazyFold>
    </Show>
  );
}

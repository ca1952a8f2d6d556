import { createMemo, For, type JSX, Show } from 'solid-js';
import { SHOP_SIZES } from '../../../content/books/titles/signs';
import { randomId } from '../../../device/random';
import { anyTrade, SHOPS, spellsInTrade } from '../../../play/desk/stock';
import { MOST_DOLLARS } from '../../../play/points/purse';
import { priceOf } from '../../../rules/books/writing';
import { capitalised, count, dollars } from '../../../rules/words';
import { campaignDraft } from '../../../storage/drafts';
import { isCatalogueRead, librariesInPlay } from '../../../storage/libraries';
import { settings } from '../../../storage/store';
import { rolling } from '../../../ui/books/rolling';
import { createEditing } from '../../../ui/form/editing';
import { OptionalNumber } from '../../../ui/form/fields';
import { Form } from '../../../ui/form/form';
import { bind } from '../../../ui/form/typed-field';
import { Notes } from '../../../ui/kit/blocks';
import { Button, Toggles } from '../../../ui/kit/controls';
import { Page } from '../../../ui/shell/page';
import { go, replace } from '../../../ui/shell/router';
import { act } from '../../../ui/actions/act';
import './shop.css';

const NO_SPELLS =
  'There is no spell to sell. Import a library, or turn on the grimoire and ease the limits in the settings.';

export default function Stock(): JSX.Element {
  const editing = createEditing(campaignDraft('shop-form'), () => anyTrade('town'));
  const trade = editing.value;
  // A choice counts only while it is on the screen.
  const chosen = createMemo(() => librariesInPlay().filter(({ id }) => trade.libraryIds.includes(id)));
  const colleges = createMemo(() => {
    const spells = spellsInTrade({ libraries: chosen().length ? chosen() : librariesInPlay(), settings: settings() });
    return { names: [...new Set(spells.flatMap(({ spell }) => spell.colleges))].sort(), spells: spells.length };
  });
  async function stock(): Promise<void> {
    const [id, dice] = [randomId(), await rolling()];
    const limits = {
      colleges: colleges().names.filter((name) => trade.colleges.includes(name)),
      libraryIds: chosen().map(({ id }) => id),
    };
    if (!(await act({ type: 'stockShop', id, trade: { ...editing.result(), ...limits }, ...dice }))) return;
    editing.discard();
    replace('shop', id);
  }
  return (
    <Form onSubmit={stock}>
      <Page
        title="Stock a shop"
        footer={
          <div class="shop-sizes" role="group" aria-label="Where the shop is">
            <For each={SHOP_SIZES}>
              {(size) => (
                <button class="button primary" aria-label={capitalised(size)} onClick={() => (trade.size = size)}>
                  {capitalised(size)} <small>{count(SHOPS[size].books, 'book')}</small>
                </button>
              )}
            </For>
          </div>
        }
      >
        <p class="prose">Tap Village, Town or City, and the shop is stocked. These limits are optional.</p>
        <Notes kind="warning" notes={isCatalogueRead() && !colleges().spells ? [NO_SPELLS] : []} />
        {/* Enter would press the first button, and stock a village. */}
        <div onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()} class="stack">
          <OptionalNumber
            label="Top price in $"
            placeholder="None"
            hint={`The cheapest libram costs ${dollars(priceOf(0, { veryHard: false, magery: null }, settings()).dollars)}.`}
            min={0}
            max={MOST_DOLLARS}
            {...bind(trade, 'topPrice')}
          />
          <Show when={librariesInPlay().length > 1}>
            <Toggles
              label="Only these libraries"
              options={librariesInPlay().map(({ name }) => name)}
              value={chosen().map(({ name }) => name)}
              onChange={(names) =>
                (trade.libraryIds = librariesInPlay().flatMap(({ id, name }) => (names.includes(name) ? id : [])))
              }
            />
          </Show>
          <Show when={colleges().names.length}>
            <Toggles label="Only these colleges" options={colleges().names} {...bind(trade, 'colleges')} />
          </Show>
        </div>
        <Button kind="quiet" icon="arrive" onClick={() => go('import')}>
          Import a library to draw on
        </Button>
      </Page>
    </Form>
  );
}

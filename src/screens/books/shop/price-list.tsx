import { For, type JSX, Show } from 'solid-js';
import type { Shop } from '../../../play/model/books';
import { outgoing } from '../../../play/hand-over/outgoing';
import { pathText } from '../../../rules/books/path';
import { aboutSpell } from '../../../rules/books/spell';
import { campaign } from '../../../storage/store';
import { ritualText } from '../../../ui/books/spell-text';
import { leafedText, priceText } from './ware';

/** For paper alone, and made from what a player would get. */
export function PriceList(props: { shop: Shop }): JSX.Element {
  const open = (): Shop | undefined => {
    const { parcel } = outgoing(campaign())({ kind: 'shop', shop: props.shop });
    return parcel?.kind === 'shop' ? parcel.shop : undefined;
  };
  return (
    <table class="on-paper price-list">
      <thead>
        <tr>
          <th>Book</th>
          <th>Spell</th>
          <th>Price</th>
        </tr>
      </thead>
      <tbody>
        <For each={open()?.books}>
          {(book) => (
            <tr>
              <td>
                <b>{book.title || book.spell.name}</b>
                <small>{leafedText(book)}</small>
              </td>
              <td>
                <b>{book.spell.name}</b>
                <Show when={aboutSpell(book.spell)}>{(about) => <small>{about()}</small>}</Show>
                <small>{ritualText(book.spell)}</small>
                <small>Path: {pathText(book.path)}</small>
              </td>
              <td>{priceText(book)}</td>
            </tr>
          )}
        </For>
      </tbody>
    </table>
  );
}

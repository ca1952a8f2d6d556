import { type JSX, Show } from 'solid-js';
import { priceFor } from '../../../play/books/scriptorium';
import type { Libram } from '../../../rules/books/libram';
import { pathText } from '../../../rules/books/path';
import { aboutSpell } from '../../../rules/books/spell';
import { dollars } from '../../../rules/words';
import { settings } from '../../../storage/store';
import { bindingOf } from '../../../ui/books/book';
import { spellFacts } from '../../../ui/books/libram-facts';
import { Facts, LazyFold } from '../../../ui/kit/blocks';
import { PriceCard } from '../price-card';
import './shop.css';

export const priceText = ({ price }: Libram): string => (price === null ? 'No price' : dollars(price));

/** What anyone can tell of a copy by leafing through it. */
export const leafedText = ({ writerSkill, language, materials }: Libram): string =>
  [`Writer’s skill ${writerSkill ?? 'not known'}`, language && `In ${language}`, materials && `Needs ${materials}`]
    .filter(Boolean)
    .join(' · ');

function Working(props: { book: Libram }): JSX.Element {
  const byRules = (): ReturnType<typeof priceFor> => priceFor(props.book, settings());
  return (
    <Show when={byRules()}>
      <Show when={byRules()?.dollars !== props.book.price}>
        <small>The shop asks {priceText(props.book)}. By the settings on this phone, it would be:</small>
      </Show>
      <PriceCard price={byRules()} />
    </Show>
  );
}

/** A book in a shop's list. Its children say who can use it, and what can be done with it. */
export const Ware = (props: { book: Libram; children: JSX.Element }): JSX.Element => (
  <li class="card ware" data-binding={bindingOf(props.book)}>
    <h2>
      <bdi>{props.book.title || props.book.spell.name}</bdi>
    </h2>
    <p class="spread wrapping">
      <span>
        <bdi class="row-title">{props.book.spell.name}</bdi> <small>{props.book.spell.colleges.join(', ')}</small>
      </span>{' '}
      <b class="ware-price">{priceText(props.book)}</b>
    </p>
    <Show when={aboutSpell(props.book.spell)}>{(about) => <p class="ware-blurb">{about()}</p>}</Show>
    <small>{leafedText(props.book)}</small>
    {props.children}
    <LazyFold summary="Path, spell and price">
      <Facts facts={{ Path: pathText(props.book.path), ...spellFacts(props.book.spell), Notes: null, Page: null }} />
      <Working book={props.book} />
    </LazyFold>
  </li>
);

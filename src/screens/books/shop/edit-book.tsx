import { type JSX, Show, untrack } from 'solid-js';
import { titleFor } from '../../../content/books/titles/titles';
import { randomId } from '../../../device/random';
import { priceFor } from '../../../play/books/scriptorium';
import { withTruth } from '../../../play/hand-over/secrets';
import type { Shop } from '../../../play/model/books';
import { ORDINARY_WRITER } from '../../../rules/books/copies';
import { campaignObjections, type Libram, unfilledLibram } from '../../../rules/books/libram';
import { lotsOf } from '../../../rules/lots';
import { campaignDraft } from '../../../storage/drafts';
import { campaign, settings } from '../../../storage/store';
import { act } from '../../../ui/actions/act';
import { objectionTexts } from '../../../ui/actions/preview';
import { createEditing } from '../../../ui/form/editing';
import { FormPage } from '../../../ui/form/form';
import { Button } from '../../../ui/kit/controls';
import type { ScreenProps } from '../../../ui/shell/addresses';
import { Missing } from '../../../ui/shell/missing';
import { back } from '../../../ui/shell/router';
import { BookFields, WriterSkillField } from '../book-fields';
import { MoreOfTheSpell, PathQuestions, SpellBasics } from '../contents-fields';
import { PriceCard } from '../price-card';

/** A price that the rules gave goes on following the spell and the path. */
const toEdit = (book: Libram): Libram => ({
  ...withTruth(campaign(), book),
  price: book.price === priceFor(book, settings())?.dollars ? null : book.price,
});

function BookForm(props: { shop: Shop; book: Libram | undefined }): JSX.Element {
  const [shopId, existing] = untrack(() => [props.shop.id, props.book] as const);
  const editing = createEditing(campaignDraft('shop-book-form', existing?.id ?? shopId), () =>
    props.book ? toEdit(props.book) : { ...unfilledLibram(), writerSkill: ORDINARY_WRITER },
  );
  const book = editing.value;
  const newTitle = (): string =>
    titleFor(book.spell, lotsOf(randomId()), [book.title, ...props.shop.books.map(({ title }) => title)]);
  const save = (value: Libram): Promise<unknown> =>
    act({
      type: 'saveShopBook',
      shopId,
      book: existing ? value : { ...value, id: randomId(), title: value.title || newTitle() },
    });
  const Copy = (): JSX.Element => (
    <>
      <Button icon="dice" off={!book.spell.name} onClick={() => (book.title = newTitle())}>
        Roll a title
      </Button>
      <BookFields libram={book} />
      <WriterSkillField libram={book} />
      <PriceCard price={priceFor(book, settings())} />
    </>
  );
  return (
    <FormPage
      title={existing ? `Edit ${existing.spell.name}` : 'Add a book'}
      editing={editing}
      warnings={book.spell.name ? objectionTexts(campaignObjections(book.spell, settings())) : []}
      onSave={save}
      onDone={back}
    >
      {/* A new book starts from its spell. An edit is more often to the copy. */}
      {existing && <Copy />}
      <SpellBasics libram={book}>
        <PathQuestions libram={book} />
        {!existing && <Copy />}
        <MoreOfTheSpell spell={book.spell} />
      </SpellBasics>
    </FormPage>
  );
}

export default function EditShopBook(props: ScreenProps): JSX.Element {
  const shop = (): Shop | undefined => campaign().shops[props.args[0] ?? ''];
  const book = (): Libram | undefined => shop()?.books.find(({ id }) => id === props.args[1]);
  return (
    <Show when={shop()?.trade && (book() ?? !props.args[1]) && shop()} fallback={<Missing what="book" />}>
      {(own) => <BookForm shop={own()} book={book()} />}
    </Show>
  );
}

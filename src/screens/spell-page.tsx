import { type JSX, lazy, Show } from 'solid-js';
import { isCatalogueRead } from '../storage/libraries';
import { bookSpellAt, isListedId } from '../ui/books/held-spells';
import type { ScreenProps } from '../ui/shell/addresses';

const SymbolSpellPage = lazy(() => import('./symbols/workshop/spell'));
const BookSpellPage = lazy(() => import('./books/libram/spell'));

/** Every spell has one page, which its magic draws. */
export default function SpellPage(props: ScreenProps): JSX.Element {
  const id = (): string => props.args[0] ?? '';
  return (
    <Show
      when={bookSpellAt(id())}
      fallback={(!isListedId(id()) || isCatalogueRead()) && <SymbolSpellPage args={props.args} />}
    >
      {(held) => <BookSpellPage held={held()} id={id()} />}
    </Show>
  );
}

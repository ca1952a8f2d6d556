import { createMemo, Index, type JSX, Show, untrack } from 'solid-js';
import { priceFor } from '../../../play/books/scriptorium';
import { entryFor } from '../../../rules/books/naming';
import { prerequisiteCount, unknownPath } from '../../../rules/books/path';
import type { MemorisedSpell } from '../../../rules/sheet';
import { caster, currentCaster, settings } from '../../../storage/store';
import { Book } from '../../../ui/books/book';
import type { HeldSpell } from '../../../ui/books/held-spells';
import { spellFacts } from '../../../ui/books/libram-facts';
import { verdictText } from '../../../ui/books/libram-text';
import { createCatalogue, reader } from '../../../ui/books/reader';
import { bestCopy, pinAction } from '../../../ui/books/spell-line';
import { knownCostText } from '../../../ui/books/spell-text';
import { plain } from '../../../ui/form/editing';
import { Facts, RowButton, Section } from '../../../ui/kit/blocks';
import { Button } from '../../../ui/kit/controls';
import { Icon } from '../../../ui/kit/icon';
import { createKept } from '../../../ui/shell/kept';
import { Page } from '../../../ui/shell/page';
import { back, carry, go } from '../../../ui/shell/router';
import { actThen } from '../../../ui/table/act';
import { PathTree } from '../paths';
import { PriceCard } from '../price-card';
import { Copy } from './copy';

const FromMemory = (props: { known: MemorisedSpell }): JSX.Element => (
  <Section
    title="From memory"
    aside={
      <Button kind="quiet" label={`Edit ${props.known.spell.name}`} onClick={() => go('edit-known', props.known.id)}>
        Edit
      </Button>
    }
  >
    <div class="rows">
      <RowButton
        title="Cast it from memory"
        detail={
          settings().libramsOnly
            ? 'In this campaign it counts as a prerequisite, but only a libram can cast it.'
            : `Skill ${props.known.level} · ${knownCostText(props.known)}`
        }
        mark={<Icon name={settings().libramsOnly ? 'ban' : 'star'} />}
        onClick={() => go('cast', props.known.id)}
      />
    </div>
    <div class="buttons">
      <Button icon="pin" onClick={() => pinAction(props.known).run()}>
        {pinAction(props.known).pressed ? 'Unpin it' : 'Pin it to the table'}
      </Button>
      <Button onClick={() => actThen({ type: 'forget', casterId: caster().id, id: props.known.id }, back)}>
        Remove it from the sheet
      </Button>
    </div>
  </Section>
);

/** A spell of which the caster has no libram. */
function Unshelved(props: { held: HeldSpell }): JSX.Element {
  const spells = createCatalogue();
  const contents = createMemo(() => {
    const { spell, known } = props.held;
    return { spell, path: known?.path ?? entryFor(spell.name, spells(), reader())?.path ?? unknownPath() };
  });
  const add = (form: 'edit-known' | 'edit-libram'): void => {
    carry({ contents: plain(contents()) });
    go(form);
  };
  return (
    <>
      <Facts facts={spellFacts(props.held.spell)} />
      <Show when={currentCaster()}>
        <div class="buttons">
          <Show when={!props.held.known}>
            <Button icon="star" onClick={() => add('edit-known')}>
              Add it as known
            </Button>
          </Show>
          <Button icon="book" onClick={() => add('edit-libram')}>
            Add a libram of it
          </Button>
        </div>
      </Show>
      <Show when={prerequisiteCount(contents().path) !== null}>
        <Section title="Its path">
          <PathTree libram={contents()} />
        </Section>
        <Section title="As a libram">
          <PriceCard price={priceFor(contents(), settings())} />
        </Section>
      </Show>
    </>
  );
}

/** `id` is the address's, which may name one copy of several. */
export default function BookSpellPage(props: { held: HeldSpell; id: string }): JSX.Element {
  const [chosen, setChosen] = createKept(
    'copy',
    untrack(() => props.id),
  );
  const copy = createMemo(() => props.held.copies.find(({ id }) => id === chosen()) ?? bestCopy(props.held.copies));
  return (
    <Page title={props.held.spell.name}>
      <Show when={props.held.known}>{(known) => <FromMemory known={known()} />}</Show>
      <Show when={copy()} fallback={<Unshelved held={props.held} />}>
        {(libram) => (
          <>
            <Section
              title="On the shelf"
              aside={
                <Button kind="quiet" onClick={() => go('edit-libram', libram().id)}>
                  Edit
                </Button>
              }
            >
              <div class="slots wide">
                <Index each={props.held.copies}>
                  {(each) => (
                    <Book
                      libram={each()}
                      note={verdictText(each())}
                      chosen={each().id === libram().id}
                      onClick={() => setChosen(each().id)}
                    />
                  )}
                </Index>
              </div>
            </Section>
            <Copy libram={libram()} />
          </>
        )}
      </Show>
    </Page>
  );
}

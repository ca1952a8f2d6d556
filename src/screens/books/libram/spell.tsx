import { createMemo, Index, type JSX, Show, untrack } from 'solid-js';
import type { MemorisedSpell } from '../../../rules/sheet';
import { caster, settings } from '../../../storage/store';
import { act, actThen } from '../../../ui/actions/act';
import { Book } from '../../../ui/books/book';
import type { HeldSpell } from '../../../ui/books/held-spells';
import { verdictText } from '../../../ui/books/libram-text';
import { bestCopy } from '../../../ui/books/spell-line';
import { knownCostText } from '../../../ui/books/spell-text';
import { RowButton, Section } from '../../../ui/kit/blocks';
import { Button } from '../../../ui/kit/controls';
import { Icon } from '../../../ui/kit/icon';
import { createKept } from '../../../ui/shell/kept';
import { Page } from '../../../ui/shell/page';
import { back, go } from '../../../ui/shell/router';
import { Copy } from './copy';
import { Unshelved } from './unshelved';
import { WhatItDoes } from './what-it-does';

const isPinned = ({ id }: MemorisedSpell): boolean => caster().books.pinned.includes(id);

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
      <Button
        icon="pin"
        onClick={() =>
          act({ type: 'pinSpell', casterId: caster().id, id: props.known.id, pinned: !isPinned(props.known) })
        }
      >
        {isPinned(props.known) ? 'Unpin it' : 'Pin to table'}
      </Button>
      <Button
        label="Remove it from the sheet"
        onClick={() => actThen({ type: 'forget', casterId: caster().id, id: props.known.id }, back)}
      >
        Remove it
      </Button>
    </div>
  </Section>
);

/** `id` is the address's, which may name one copy of several. */
export default function BookSpellPage(props: { held: HeldSpell; id: string }): JSX.Element {
  const [chosen, setChosen] = createKept(
    'copy',
    untrack(() => props.id),
  );
  const copy = createMemo(() => props.held.copies.find(({ id }) => id === chosen()) ?? bestCopy(props.held.copies));
  return (
    <Page title={props.held.spell.name}>
      <WhatItDoes spell={(props.held.known ?? copy() ?? props.held).spell} />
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

import { type JSX, Show } from 'solid-js';
import { capitalised } from '../../rules/words';
import { RowButton } from '../../ui/kit/blocks';
import { Icon } from '../../ui/kit/icon';
import type { ScreenProps } from '../../ui/shell/addresses';
import { Drawer } from '../../ui/shell/drawer';
import { replace } from '../../ui/shell/router';
import { TERM_NAMES, type TermId } from '../../ui/shell/term';
import { Linked, TERM_IDS } from './linked';
import { DEFINITIONS } from './terms';
import { GUIDE } from './topics';

/** One definition takes another's place, so that Close always returns to the page. */
function followInPlace(event: MouseEvent): void {
  const link = event.target instanceof Element && event.target.closest('a');
  if (!link) return;
  event.preventDefault();
  replace('term', link.hash.split('/').at(-1) ?? '');
}

export default function Definition(props: ScreenProps): JSX.Element {
  const id = (): TermId | undefined => TERM_IDS.find((each) => each === props.args[0]);
  return (
    <Show
      when={id()}
      keyed
      fallback={
        <Drawer title="No such word">
          <RowButton title="Open the guide" onClick={() => replace('guide')} />
        </Drawer>
      }
    >
      {(term) => (
        <Drawer title={capitalised(TERM_NAMES[term])}>
          <div class="prose" onClick={followInPlace}>
            <Linked text={DEFINITIONS[term][0]} except={term} />
          </div>
          <div class="rows">
            <RowButton
              title={GUIDE[DEFINITIONS[term][1]].title}
              detail="More in the guide"
              mark={<Icon name="book" />}
              onClick={() => replace('guide', DEFINITIONS[term][1])}
            />
          </div>
        </Drawer>
      )}
    </Show>
  );
}

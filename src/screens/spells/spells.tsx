import { createMemo, createSignal, For, type JSX, mapArray, Show } from 'solid-js';
import { currentCaster, settings } from '../../storage/store';
import { Icon } from '../../ui/kit/icon';
import { magicsIn } from '../../ui/magics';
import type { ScreenProps } from '../../ui/shell/addresses';
import { Page } from '../../ui/shell/page';
import { readdress } from '../../ui/shell/router';
import { SpellBrowser } from '../../ui/spells/browser';
import { SpellRow } from '../../ui/spells/spell-row';

export default function SpellsTab(props: ScreenProps): JSX.Element {
  const magics = createMemo(() => magicsIn(settings()));
  const sources = createMemo(mapArray(magics, (magic) => magic.createSpellSource()));
  const [isAdding, setAdding] = createSignal(false);
  return (
    <Page
      main
      title="Spells"
      aside={
        <button type="button" class="button quiet" aria-expanded={isAdding()} onClick={() => setAdding(!isAdding())}>
          <Icon name={isAdding() ? 'close' : 'plus'} />
          Add or edit
        </button>
      }
    >
      <Show when={isAdding()}>
        <For each={magics()}>{({ SpellLinks }) => <SpellLinks />}</For>
      </Show>
      <SpellBrowser
        sources={sources()}
        view={props.args[0]}
        onView={(view) => readdress('spells', view)}
        Row={SpellRow}
        titles={currentCaster() ? undefined : { near: 'Symbol spells' }}
      >
        <For each={magics()}>{({ Carried }) => Carried && <Carried />}</For>
      </SpellBrowser>
    </Page>
  );
}

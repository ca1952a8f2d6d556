import { For, type JSX } from 'solid-js';
import type { PlacedRune } from '../../../play/model/symbols';
import { campaign } from '../../../storage/store';
import { Button } from '../../../ui/kit/controls';
import type { ScreenProps } from '../../../ui/shell/addresses';
import { Page } from '../../../ui/shell/page';
import { Glyphs } from '../../../ui/spells/glyph';
import './places.css';

/** What the players see of a place's runes, or of one: no name, not even the place's. */
export default function FoundRunes(props: ScreenProps): JSX.Element {
  const runes = (): PlacedRune[] =>
    campaign().places[props.args[0] ?? '']?.runes.filter(({ id }) => id === (props.args[1] ?? id)) ?? [];
  return (
    <Page
      title="What you see"
      footer={
        <div class="buttons">
          <Button onClick={() => print()}>Print</Button>
        </div>
      }
    >
      <div class="found-runes columns">
        <For each={runes()} fallback={<p class="empty">No rune is here.</p>}>
          {({ spell }) => (
            <div class="piece rune" role="img" aria-label={`A rune of ${spell.symbols.length} glyphs`}>
              <Glyphs symbols={spell.symbols} />
            </div>
          )}
        </For>
      </div>
    </Page>
  );
}

import { createMemo, For, type JSX, Show } from 'solid-js';
import type { PieceKind } from '../../../rules/symbols/points';
import { symbolNames } from '../../../rules/symbols/spell';
import { byName } from '../../../rules/words';
import { campaign, caster } from '../../../storage/store';
import { RowButton } from '../../../ui/blocks';
import { Button } from '../../../ui/controls';
import { Glyphs } from '../../../ui/glyph';
import { Page } from '../../../ui/page';
import { go } from '../../../ui/router';
import { accessTo } from '../spell-row';

export function PickSpell(props: { kind: PieceKind }): JSX.Element {
  const spells = createMemo(() =>
    Object.values(campaign().spells)
      .filter(({ kind }) => kind === props.kind)
      .sort((a, b) => accessTo(a).rank - accessTo(b).rank || byName(a, b)),
  );
  return (
    <Page title={props.kind === 'rune' ? 'Place a rune' : 'Draw a parchment'}>
      <Show when={!caster().sheet.lexicons.length}>
        <p class="empty">{caster().sheet.name} knows no symbols yet.</p>
        <Button onClick={() => go('caster', caster().id)}>Add Symbol Drawing to the sheet</Button>
      </Show>
      <div class="rows">
        <For
          each={spells()}
          fallback={<p class="empty">This campaign has no {props.kind} spells. Make one in the workshop.</p>}
        >
          {(spell) => (
            <RowButton
              title={spell.name}
              detail={`${symbolNames(spell)} · ${accessTo(spell).text}`}
              mark={<Glyphs symbols={spell.symbols} />}
              onClick={() => go(props.kind === 'rune' ? 'rune' : 'draw', spell.id)}
            />
          )}
        </For>
      </div>
      <Button icon="plus" onClick={() => go('add', props.kind)}>
        Add one with no rolls or time
      </Button>
      <Button kind="quiet" onClick={() => go('spells')}>
        Open the spell workshop
      </Button>
    </Page>
  );
}

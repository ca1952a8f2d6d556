import { createMemo, type JSX, Show } from 'solid-js';
import type { PieceKind } from '../../../rules/symbols/points';
import { symbolNames } from '../../../rules/symbols/skills';
import { briefSpell, type SymbolSpell } from '../../../rules/symbols/spell';
import { byName } from '../../../rules/words';
import { campaign, caster } from '../../../storage/store';
import { LazyFold, RowButton } from '../../../ui/kit/blocks';
import { Button } from '../../../ui/kit/controls';
import { LongList } from '../../../ui/kit/search';
import { Page } from '../../../ui/shell/page';
import { go } from '../../../ui/shell/router';
import { accessTo, asOffered, startDrawing } from '../../../ui/symbols/access';
import { Glyphs } from '../../../ui/spells/glyph';

export function PickSpell(props: { kind: PieceKind }): JSX.Element {
  const spells = createMemo(() =>
    Object.values(campaign().spells)
      .filter(({ kind }) => kind === props.kind)
      .map((spell) => ({ spell, access: accessTo(spell) }))
      .sort((a, b) => a.access.rank - b.access.rank || byName(a.spell, b.spell)),
  );
  const row = (spell: SymbolSpell, access: ReturnType<typeof accessTo>): JSX.Element => (
    <RowButton
      title={spell.name}
      detail={[symbolNames(spell), briefSpell(spell, asOffered(spell).level), access.text].filter(Boolean).join(' · ')}
      mark={<Glyphs symbols={spell.symbols} />}
      onClick={() => startDrawing(spell)}
    />
  );
  return (
    <Page
      title={props.kind === 'rune' ? 'Place a rune' : 'Draw a parchment'}
      footer={
        <div class="buttons">
          <Button kind="primary" icon="star" onClick={() => go('spells', props.kind)}>
            Compose from symbols
          </Button>
        </div>
      }
    >
      <Show when={!caster().sheet.lexicons.length}>
        <p class="empty">{caster().sheet.name} knows no symbols yet.</p>
        <Button onClick={() => go('caster', caster().id, 'symbols')}>Add Symbol Drawing to the sheet</Button>
      </Show>
      <LongList
        class="rows"
        items={spells().filter(({ access }) => access.open || access.standing === 'known')}
        empty={`No ${props.kind} spell is within reach yet. Compose one from your symbols.`}
      >
        {({ spell, access }) => row(spell, access)}
      </LongList>
      <LazyFold summary="Out of reach, unless the GM allows it">
        <LongList
          class="rows"
          items={spells().filter(({ access }) => !access.open && access.standing !== 'known')}
          empty="None."
        >
          {({ spell, access }) => row(spell, access)}
        </LongList>
      </LazyFold>
      <Button kind="quiet" icon="plus" onClick={() => go('add', props.kind)}>
        Add one with no rolls or time
      </Button>
    </Page>
  );
}

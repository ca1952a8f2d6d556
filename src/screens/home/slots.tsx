import { Index, type JSX, Show } from 'solid-js';
import type { Parchment, Rune } from '../../play/symbols/belongings';
import { missingFromLoadout, slottedRunes } from '../../play/symbols/slots';
import type { PieceKind } from '../../rules/symbols/points';
import { NOT_THE_MAKER, slotsOf, unknownSymbols } from '../../rules/symbols/skills';
import { symbolNames } from '../../rules/symbols/spell';
import { countdown } from '../../rules/time';
import { levelled, listed } from '../../rules/words';
import { signed } from '../../rules/working';
import { campaign, caster, scene } from '../../storage/store';
import { RowButton, Section } from '../../ui/blocks';
import { Button } from '../../ui/controls';
import { Glyphs } from '../../ui/glyph';
import { Piece } from '../../ui/pieces';
import { go } from '../../ui/router';

const Vacancies = (props: { kind: PieceKind; used: number; hint: string }): JSX.Element => (
  <Index each={Array.from({ length: Math.max(0, slotsOf(caster().sheet) - props.used) })}>
    {(_, index) => (
      <div class={`piece vacant for-${props.kind}`} onClick={() => go(props.kind === 'rune' ? 'rune' : 'draw')}>
        Empty slot <small>{index === 0 ? props.hint : ''}</small>
      </div>
    )}
  </Index>
);

function parchmentText({ maker, spell }: Parchment): string {
  const unknown = unknownSymbols(caster().sheet, spell);
  if (unknown.length) return `Unknown: ${listed(unknown)}`;
  return maker.id === caster().id ? symbolNames(spell) : `By ${maker.name}: ${signed(NOT_THE_MAKER)}`;
}

export const Parchments = (): JSX.Element => (
  <Section
    title="Parchments"
    aside={
      <Button kind="quiet" icon="quill" label="Draw a parchment" onClick={() => go('draw')}>
        Draw
      </Button>
    }
  >
    <div class="slots">
      <Index each={caster().ready}>
        {(parchment) => (
          <Piece
            spell={parchment().spell}
            detail={parchmentText(parchment())}
            onClick={() => go('activate', parchment().id)}
          />
        )}
      </Index>
      <Vacancies kind="parchment" used={caster().ready.length} hint="Draw to fill it" />
    </div>
    <Show when={missingFromLoadout(caster()).length}>
      <Button icon="undo" onClick={() => go('refill')}>
        Refill as before
      </Button>
    </Show>
  </Section>
);

export const Satchel = (): JSX.Element => (
  <Section
    title="Satchel"
    aside={
      <>
        <Button kind="quiet" icon="code" onClick={() => go('receive')}>
          Receive
        </Button>
        <Button kind="quiet" icon="plus" label="Enter a found parchment" onClick={() => go('add', 'found')}>
          Found
        </Button>
      </>
    }
  >
    <div class="rows">
      <Index each={caster().carried}>
        {(parchment) => (
          <RowButton
            title={levelled(parchment().spell)}
            detail={`Study to ready it · ${parchmentText(parchment())}`}
            mark={<Glyphs symbols={parchment().spell.symbols} />}
            onClick={() => go('study', parchment().id)}
          />
        )}
      </Index>
    </div>
    <small>{caster().carried.length ? '' : 'Displaced, found and received parchments wait here to be studied.'}</small>
  </Section>
);

function runeText({ armedAt, permanent, place, spell }: Rune): string {
  const wait = armedAt - campaign().clock;
  return [
    permanent && 'Permanent',
    wait > 0 ? `Armed in ${countdown(wait)}` : place || (spell.trigger && `When ${spell.trigger}`),
  ]
    .filter(Boolean)
    .join(' · ');
}

export const Runes = (): JSX.Element => (
  <Section
    title="Runes"
    aside={
      <Button kind="quiet" icon="chisel" label="Place a rune" onClick={() => go('rune')}>
        Place
      </Button>
    }
  >
    <div class="slots">
      <Index each={caster().runes}>
        {(rune) => (
          <Piece
            spell={rune().spell}
            detail={runeText(rune())}
            faded={rune().armedAt > campaign().clock}
            onClick={() => go('trigger', rune().id)}
          />
        )}
      </Index>
      <Vacancies kind="rune" used={slottedRunes(scene()).length} hint="Place a rune to fill it" />
    </div>
  </Section>
);

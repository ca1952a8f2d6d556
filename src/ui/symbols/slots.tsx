import { Index, type JSX, lazy, Show } from 'solid-js';
import type { Caster } from '../../play/model/caster';
import type { Parchment, Rune } from '../../play/model/symbols';
import { slottedRunes } from '../../play/symbols/slots';
import type { PieceKind } from '../../rules/symbols/points';
import { slotsOf } from '../../rules/symbols/skills';
import { waitsFor } from '../../rules/symbols/triggers';
import { countdown } from '../../rules/time';
import { capitalised, levelled } from '../../rules/words';
import { campaign, caster, scene, settings } from '../../storage/store';
import { Section } from '../kit/blocks';
import { Button } from '../kit/controls';
import { Icon } from '../kit/icon';
import type { HomeView } from '../magic-view';
import { go } from '../shell/router';
import { Glyphs } from '../spells/glyph';
import { Late } from '../table/late';
import { inFight } from '../table/table-page';
import { parchmentNote, Satchel } from './satchel';

const PieceFigures = lazy(() => import('./figures'));

const KINDS = {
  parchment: { title: 'Parchments', verb: 'Draw', icon: 'quill', start: 'draw', use: 'activate' },
  rune: { title: 'Runes', verb: 'Place', icon: 'chisel', start: 'rune', use: 'trigger' },
} as const;

function runeText(rune: Rune): string {
  const { armedAt, permanent, place, spell } = rune;
  const wait = armedAt - campaign().clock;
  const when = wait > 0 ? `armed in ${countdown(wait)}` : spell.trigger && `when ${waitsFor(rune)}`;
  return capitalised([place, permanent && 'permanent', when].filter(Boolean).join(', '));
}

const Slot = (props: { piece: Parchment | Rune; kind: PieceKind; isNextToGo: boolean }): JSX.Element => (
  <button
    type="button"
    class={`piece slot ${props.kind}`}
    classList={{ faded: 'armedAt' in props.piece && props.piece.armedAt > campaign().clock }}
    data-name={props.piece.id}
    onClick={() => go(KINDS[props.kind].use, props.piece.id)}
  >
    <span class="slot-head">
      <Glyphs symbols={props.piece.spell.symbols} />
      <bdi class="piece-name">{levelled(props.piece.spell)}</bdi>
    </span>{' '}
    <small dir="auto">{'armedAt' in props.piece ? runeText(props.piece) : parchmentNote(props.piece)}</small>{' '}
    <Late>
      <PieceFigures piece={props.piece} />
    </Late>
    <Show when={props.isNextToGo}>
      <small class="oldest">Oldest: next to go</small>
    </Show>
  </button>
);

const Begin = (props: { kind: PieceKind }): JSX.Element => (
  <Button kind="quiet" label={`${KINDS[props.kind].verb} a ${props.kind}`} onClick={() => go(KINDS[props.kind].start)}>
    {KINDS[props.kind].verb}
  </Button>
);

const Refill = (): JSX.Element => (
  <Button kind="quiet" onClick={() => go('refill')}>
    Refill
  </Button>
);

/** `slotted` are those of the pieces that take a slot, oldest first. */
function Slots(props: { kind: PieceKind; pieces: (Parchment | Rune)[]; slotted: { id: string }[] }): JSX.Element {
  const words = (): (typeof KINDS)[PieceKind] => KINDS[props.kind];
  const empty = (): number => Math.max(0, slotsOf(caster().sheet) - props.slotted.length);
  // In a fight nothing is drawn, so empty slots only finish the last row.
  const emptyShown = (): number =>
    inFight() ? Math.min(empty(), props.pieces.length % 2 || Number(!props.pieces.length)) : empty();
  return (
    <Section
      title={words().title}
      aside={
        <Show when={!inFight()}>
          <Show when={!empty()}>
            <Begin kind={props.kind} />
          </Show>
          <Show when={props.kind === 'parchment'}>
            <Refill />
          </Show>
        </Show>
      }
    >
      <div class="slot-grid">
        <Index each={props.pieces}>
          {(piece) => (
            <Slot
              kind={props.kind}
              piece={piece()}
              isNextToGo={!inFight() && !empty() && piece().id === props.slotted[0]?.id}
            />
          )}
        </Index>
        <Index each={Array.from({ length: emptyShown() })}>
          {() => (
            <Show when={!inFight()} fallback={<span class={`empty-slot ${props.kind}`}>Empty</span>}>
              <button
                type="button"
                class={`empty-slot ${props.kind}`}
                aria-label={`${words().verb} a ${props.kind}`}
                onClick={() => go(words().start)}
              >
                <Icon name={words().icon} />
                {words().verb}
              </button>
            </Show>
          )}
        </Index>
      </div>
    </Section>
  );
}

const Carried = (): JSX.Element => (
  <Show when={caster().symbols.carried.length}>
    <Satchel />
  </Show>
);

const hasSlots = ({ sheet, symbols: { ready, runes } }: Caster): boolean =>
  sheet.lexicons.length + ready.length + runes.length > 0;

export const SYMBOLS_AT_HOME: HomeView = {
  isUsed: () => settings().symbolMagic && (hasSlots(caster()) || caster().symbols.carried.length > 0),
  Rows: () => (
    <>
      <Show when={hasSlots(caster())}>
        <Slots kind="parchment" pieces={caster().symbols.ready} slotted={caster().symbols.ready} />
        <Show when={!inFight() || caster().symbols.runes.length}>
          <Slots kind="rune" pieces={caster().symbols.runes} slotted={slottedRunes(scene())} />
        </Show>
      </Show>
      <Show when={!inFight()}>
        <Carried />
      </Show>
    </>
  ),
  Slow: () => (
    <>
      <div class="buttons">
        <Button icon="quill" onClick={() => go('draw')}>
          Draw a parchment
        </Button>
        <Button icon="chisel" onClick={() => go('rune')}>
          Place a rune
        </Button>
      </div>
      <Carried />
    </>
  ),
};

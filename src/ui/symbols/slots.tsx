import { Index, type JSX, lazy, Show } from 'solid-js';
import type { Caster } from '../../play/model/caster';
import type { Rune } from '../../play/model/symbols';
import { slottedRunes } from '../../play/symbols/slots';
import { slotsOf } from '../../rules/symbols/skills';
import { waitsFor } from '../../rules/symbols/triggers';
import { countdown } from '../../rules/time';
import { levelled } from '../../rules/words';
import { campaign, caster, scene, settings } from '../../storage/store';
import { Section } from '../kit/blocks';
import { Button } from '../kit/controls';
import { go } from '../shell/router';
import { Glyphs } from '../spells/glyph';
import type { HomeView } from '../magic-view';
import { Usable } from '../table/usable';
import { parchmentNote, Satchel } from './satchel';
import { Suggestions } from './suggestions';

const Figures = lazy(() => import('./figures'));

const empty = (used: number): number => Math.max(0, slotsOf(caster().sheet) - used);

const Parchments = (): JSX.Element => (
  <Section
    title="Parchments"
    aside={
      <>
        <Show when={empty(caster().symbols.ready.length)}>
          <small>{empty(caster().symbols.ready.length)} empty ·</small>
        </Show>
        <Button kind="quiet" onClick={() => go('refill')}>
          Prepare
        </Button>
        <Button kind="quiet" label="Draw a parchment" onClick={() => go('draw')}>
          Draw
        </Button>
      </>
    }
  >
    <Index each={caster().symbols.ready}>
      {(parchment) => (
        <Usable
          Figures={Figures}
          kind="activate"
          id={parchment().id}
          look="parchment"
          name={levelled(parchment().spell)}
          mark={<Glyphs symbols={parchment().spell.symbols} />}
          note={parchmentNote(parchment())}
          onClick={() => go('activate', parchment().id)}
        />
      )}
    </Index>
  </Section>
);

function runeText(rune: Rune): string {
  const { armedAt, permanent, place, spell } = rune;
  const wait = armedAt - campaign().clock;
  return [
    permanent && 'Permanent',
    place,
    wait > 0 ? `Armed in ${countdown(wait)}` : spell.trigger && `When ${waitsFor(rune)}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

const Runes = (): JSX.Element => (
  <Section
    title="Runes"
    aside={
      <>
        <Show when={empty(slottedRunes(scene()).length)}>{(slots) => <small>{slots()} empty ·</small>}</Show>
        <Button kind="quiet" label="Place a rune" onClick={() => go('rune')}>
          Place
        </Button>
      </>
    }
  >
    <Index each={caster().symbols.runes}>
      {(rune) => (
        <Usable
          Figures={Figures}
          kind="trigger"
          id={rune().id}
          look="rune"
          name={levelled(rune().spell)}
          mark={<Glyphs symbols={rune().spell.symbols} />}
          note={runeText(rune())}
          faded={rune().armedAt > campaign().clock}
          onClick={() => go('trigger', rune().id)}
        />
      )}
    </Index>
  </Section>
);

/** With more rows than this, a phone has no room left for suggestions. */
const FEW = 2;

const hasRoom = ({ sheet, symbols: { ready, runes }, tasks }: Caster): boolean =>
  sheet.lexicons.length > 0 && !tasks.length && ready.length + runes.length <= FEW;

export const SYMBOLS_AT_HOME: HomeView = {
  isUsed: () =>
    settings().symbolMagic &&
    caster().sheet.lexicons.length + caster().symbols.ready.length + caster().symbols.runes.length > 0,
  terms: ['parchment', 'rune', 'slot'],
  Rows: () => (
    <>
      <Parchments />
      <Runes />
    </>
  ),
  Below: () => (
    <Show when={settings().symbolMagic}>
      <Show when={caster().symbols.carried.length}>
        <Satchel />
      </Show>
      <Show when={hasRoom(caster())}>
        <Suggestions />
      </Show>
    </Show>
  ),
};

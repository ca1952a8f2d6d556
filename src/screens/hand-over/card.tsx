import { type JSX, Show } from 'solid-js';
import type { Parcel } from '../../play/hand-over/parcel';
import { describeSpell } from '../../rules/symbols/spell';
import { Glyph, Glyphs } from '../../ui/table/glyph';
import { aboutOf, headingOf } from './about';
import { Scannable } from './qr';
import './card.css';

/** A parcel's face, on screen and on paper: its glyphs, its name, a line about it and, if given, its code. */
export const Card = (props: { parcel: Parcel; code?: string }): JSX.Element => (
  <article class="loot-card">
    <Show when={props.parcel.kind === 'parchment' && props.parcel.parchment}>
      {(parchment) => <Glyphs symbols={parchment().spell.symbols} />}
    </Show>
    <Show when={props.parcel.kind === 'libram' && props.parcel.libram}>
      {(libram) => (
        <span class="seal">
          <Glyph symbol={{ name: libram().spell.name, glyph: '' }} />
        </span>
      )}
    </Show>
    <h2>
      <bdi>{headingOf(props.parcel)}</bdi>
    </h2>
    <p dir="auto">{aboutOf(props.parcel)}</p>
    <Show when={props.parcel.kind === 'parchment' && !props.parcel.parchment.unread && props.parcel.parchment.spell}>
      {(spell) => (
        <>
          <p>{describeSpell(spell())}</p>
          <p class="flavour" dir="auto">
            {spell().notes}
          </p>
        </>
      )}
    </Show>
    <Show when={props.code}>{(code) => <Scannable code={code()} />}</Show>
  </article>
);

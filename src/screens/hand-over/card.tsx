import { type JSX, Show } from 'solid-js';
import type { Parcel } from '../../play/model/parcel';
import { viewOf } from '../parcel-views';
import { aboutOf, headingOf } from './about';
import { Scannable } from './qr';
import './card.css';

/** A parcel's face, on screen and on paper: its glyphs, its name, a line about it and, if given, its code. */
export const Card = (props: { parcel: Parcel; code?: string }): JSX.Element => (
  <article class="loot-card">
    {viewOf(props.parcel).mark?.(props.parcel)}
    <h2>
      <bdi>{headingOf(props.parcel)}</bdi>
    </h2>
    <p dir="auto">{aboutOf(props.parcel)}</p>
    {viewOf(props.parcel).text?.(props.parcel)}
    <Show when={props.code}>{(code) => <Scannable code={code()} />}</Show>
  </article>
);

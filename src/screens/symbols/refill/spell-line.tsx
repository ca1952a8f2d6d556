import type { JSX } from 'solid-js';
import type { Inscription } from '../../../rules/symbols/spell';
import { levelled } from '../../../rules/words';
import { Glyphs } from '../../../ui/spells/glyph';

/** One parchment of a loadout. `aside` is for one that is no part of the job. */
export const SpellLine = (props: {
  spell: Inscription;
  detail?: string;
  aside?: boolean;
  children?: JSX.Element;
}): JSX.Element => (
  <li class="row" classList={{ aside: props.aside }}>
    <Glyphs symbols={props.spell.symbols} />
    <span class="grow">
      <bdi class="row-title">{levelled(props.spell)}</bdi>
      <small>{props.detail}</small>
    </span>
    {props.children}
  </li>
);

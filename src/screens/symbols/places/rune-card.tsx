import { type JSX, Show } from 'solid-js';
import type { PlacedRune } from '../../../play/model/symbols';
import { describeSpell } from '../../../rules/symbols/spell';
import { waitsFor } from '../../../rules/symbols/triggers';
import { countdown } from '../../../rules/time';
import { capitalised, levelled } from '../../../rules/words';
import { campaign, settings } from '../../../storage/store';
import { Glyphs } from '../../../ui/spells/glyph';
import './places.css';

export const secondsToArm = ({ armedAt }: PlacedRune): number => Math.max(0, armedAt - campaign().clock);

const factsOf = (rune: PlacedRune): string =>
  [
    `Maker’s skill ${rune.lowestSkill}`,
    rune.activation && (rune.activation.total ? `activated on ${rune.activation.total}` : 'activated'),
    rune.permanent && 'permanent',
    rune.exempt && `not set off by ${rune.exempt}`,
    rune.destination && `sends to ${rune.destination}`,
  ]
    .filter(Boolean)
    .join(' · ');

/** All that the GM knows of a rune. */
export const RuneCard = (props: { rune: PlacedRune }): JSX.Element => (
  <>
    <span class="piece rune" classList={{ faded: secondsToArm(props.rune) > 0 }}>
      <Glyphs symbols={props.rune.spell.symbols} />
    </span>
    <span class="grow" dir="auto">
      <bdi class="row-title">{levelled(props.rune.spell)}</bdi>{' '}
      <span class="waits">
        {capitalised([props.rune.place, `when ${waitsFor(props.rune) || 'you say'}`].filter(Boolean).join(', '))}
      </span>{' '}
      <Show when={secondsToArm(props.rune)}>
        {(left) => <b class="arming on-screen">Armed in {countdown(left())}</b>}
      </Show>{' '}
      <small>{describeSpell(props.rune.spell, settings())}</small> <small>{factsOf(props.rune)}</small>{' '}
      <Show when={props.rune.note}>
        <span class="gm-note prose">{props.rune.note}</span>
      </Show>
    </span>
  </>
);

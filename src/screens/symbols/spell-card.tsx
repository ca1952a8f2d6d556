import { createMemo, type JSX, Show } from 'solid-js';
import { describeSpell, fullCost, isLevelled, type SymbolSpell } from '../../rules/symbols/spell';
import { count, percent } from '../../rules/words';
import { currentCaster, settings } from '../../storage/store';
import { Button } from '../../ui/kit/controls';
import { Term } from '../../ui/shell/term';
import { accessTo, asOffered, chanceOfDrawing, startDrawing } from '../../ui/symbols/access';
import { ORIGIN_NAMES, SpellActions } from '../../ui/symbols/spell-actions';

function SpellStanding(props: { spell: SymbolSpell }): JSX.Element {
  const access = createMemo(() => accessTo(props.spell));
  return (
    <div class="spread wrapping">
      <p class="grow">
        <b class={`standing ${access().open ? access().standing : ''}`}>{access().text}</b>
        <small>
          {access().open ? `${percent(chanceOfDrawing(props.spell))} that it comes out` : 'The GM may still allow it.'}
        </small>
      </p>
      <Button
        kind={access().open ? 'primary' : undefined}
        icon={props.spell.kind === 'rune' ? 'chisel' : 'quill'}
        label={`${props.spell.kind === 'rune' ? 'Place' : 'Draw'} ${props.spell.name}`}
        onClick={() => startDrawing(props.spell)}
      >
        {props.spell.kind === 'rune' ? 'Place' : 'Draw'}
      </Button>
    </div>
  );
}

/** A spell, what it does, how it stands with this caster, and the one tap that starts drawing it. */
export function SpellCard(props: { spell: SymbolSpell }): JSX.Element {
  const offered = createMemo(() => asOffered(props.spell));
  const level = (): number => offered().level;
  return (
    <article class="card stack spell-card" aria-label={props.spell.name}>
      <small>
        {props.spell.kind === 'rune' ? 'Rune' : 'Parchment'}
        {isLevelled(props.spell) && ` at level ${level()}`} · <Term of="full-cost" />{' '}
        {count(fullCost(props.spell, level()), 'point')}
        {ORIGIN_NAMES[props.spell.origin] && ` · ${ORIGIN_NAMES[props.spell.origin]}`}
      </small>

      <Show when={props.spell.notes}>
        <p class="flavour" dir="auto">
          {props.spell.notes}
        </p>
      </Show>
      <p class="mechanics">
        {props.spell.kind === 'rune' && offered().trigger ? `When ${offered().trigger}: ` : ''}
        {describeSpell(offered(), settings())}
      </p>
      <Show when={currentCaster()}>
        <SpellStanding spell={props.spell} />
      </Show>
      <SpellActions spell={props.spell} />
    </article>
  );
}

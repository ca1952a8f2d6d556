import { createMemo, type JSX, Show } from 'solid-js';
import { blankSheet } from '../../rules/sheet';
import { knownLevel, knownTrigger } from '../../rules/symbols/improvisation';
import { describeSpell, fullCost, type Inscription, isLevelled, type SymbolSpell } from '../../rules/symbols/spell';
import { count, percent } from '../../rules/words';
import { caster, currentCaster, settings } from '../../storage/store';
import { Button } from '../../ui/kit/controls';
import { visit } from '../../ui/shell/router';
import { Term } from '../../ui/shell/term';
import { chanceOfDrawing, startDrawing } from '../../ui/symbols/access';
import { ORIGIN_NAMES, SpellActions } from '../../ui/symbols/spell-actions';
import { useOf } from '../../ui/symbols/spell-line';

function SpellStanding(props: { spell: SymbolSpell }): JSX.Element {
  const use = createMemo(() => useOf(caster().sheet, props.spell));
  const verb = (): string => (props.spell.kind === 'rune' ? 'Place' : 'Draw');
  return (
    <div class="spread wrapping">
      <p class="grow">
        <b class="standing" classList={{ known: Boolean(use().dot) }}>
          {use().text}
        </b>
        <small>
          {use().dot ? `${percent(chanceOfDrawing(props.spell))} that it comes out` : 'The GM may still allow it.'}
        </small>
      </p>
      <Button
        kind={use().dot ? 'primary' : undefined}
        icon={props.spell.kind === 'rune' ? 'chisel' : 'quill'}
        label={`${verb()} ${props.spell.name}`}
        onClick={() => startDrawing(props.spell)}
      >
        {verb()}
      </Button>
    </div>
  );
}

/** A spell, what it does, how it stands with this caster, and the one tap that starts drawing it. */
export function SpellCard(props: { spell: SymbolSpell }): JSX.Element {
  const offered = createMemo((): Inscription => {
    const sheet = currentCaster()?.sheet ?? blankSheet();
    return {
      ...props.spell,
      level: knownLevel(sheet, props.spell) || (visit().carried?.level ?? 1),
      trigger: knownTrigger(sheet, props.spell),
    };
  });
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

import { createSignal, type JSX, Show, untrack } from 'solid-js';
import { knownLevel } from '../../rules/symbols/improvisation';
import { briefSpell, isLevelled, type SymbolSpell } from '../../rules/symbols/spell';
import { tidyTrigger } from '../../rules/symbols/triggers';
import { count, levelled } from '../../rules/words';
import { caster, currentCaster, settings } from '../../storage/store';
import { plain } from '../form/editing';
import { Fold } from '../kit/blocks';
import { Button, Stepper } from '../kit/controls';
import { createPurchase } from '../points/purchase';
import { carry, go, visit } from '../shell/router';
import { TriggerChoice } from './trigger-choice';

/** Opens the workshop on a spell that is the player's own to change. */
export function makeMyOwn(spell: SymbolSpell & { level?: number }): void {
  const { level, ...copy } = plain(spell);
  carry({ spell: { ...copy, id: 'new', origin: 'own' } });
  go('workshop', 'copy');
}

export const duplicate = (spell: SymbolSpell): void =>
  makeMyOwn({ ...spell, name: `${spell.name.slice(0, 190)} (mine)` });

/** Learns a spell at a level, with any symbols that it lacks. What is in the way shows on the first tap, with the GM's say. */
export function LearnButton(props: {
  spell: SymbolSpell;
  level: number;
  trigger?: string;
  brief?: boolean;
}): JSX.Element {
  const purchase = createPurchase(
    () => {
      const { level: _, ...spell } = { level: 0, ...props.spell };
      return {
        type: 'learnSpell',
        casterId: caster().id,
        spell,
        level: props.level,
        trigger: props.trigger,
        withSymbols: true,
        gmAllows: false,
      };
    },
    () => props.spell.id,
  );
  const price = (): string => count(purchase.points(), 'point');
  const words = (): string => `Learn ${levelled({ ...props.spell, level: props.level })} for ${price()}`;
  return (
    <>
      <Button
        kind={props.brief && !purchase.objections().length ? 'primary' : undefined}
        label={words()}
        onClick={purchase.tap}
      >
        {props.brief ? price() : words()}
      </Button>
      <purchase.Objections />
    </>
  );
}

/** The next level, unless another is chosen. A known rune keeps its trigger. */
function Learn(props: { spell: SymbolSpell & { level?: number } }): JSX.Element {
  const known = (): number => knownLevel(caster().sheet, props.spell);
  const [chosen, setChosen] = createSignal(untrack(() => visit().carried?.level));
  const [trigger, setTrigger] = createSignal('');
  const level = (): number => (isLevelled(props.spell) ? Math.max(known() + 1, chosen() ?? props.spell.level ?? 1) : 1);
  return (
    <Show when={level() > known()}>
      <div class="whole-row stack">
        <Show when={isLevelled(props.spell)}>
          <Stepper
            label={`Level to learn: ${briefSpell(props.spell, level(), settings())}`}
            value={level()}
            min={known() + 1}
            max={50}
            onChange={setChosen}
          />
        </Show>
        <Show when={props.spell.kind === 'rune' && !known()}>
          <Fold summary={`To go off when ${tidyTrigger(trigger()) || props.spell.trigger}`}>
            <TriggerChoice value={trigger() || props.spell.trigger} onChange={setTrigger} />
            <small>The trigger is part of the spell. The place is chosen for each rune.</small>
          </Fold>
        </Show>
      </div>
      <LearnButton spell={props.spell} level={level()} trigger={tidyTrigger(trigger()) || props.spell.trigger} />
    </Show>
  );
}

/** What can be done with a spell, wherever it is shown. */
export const SpellActions = (props: { spell: SymbolSpell }): JSX.Element => (
  <div class="buttons">
    <Show when={currentCaster()}>
      <Learn spell={props.spell} />
    </Show>
    <Button label="Make my own from this" onClick={() => duplicate(props.spell)}>
      Make my own
    </Button>
  </div>
);

export const ORIGIN_NAMES: Record<SymbolSpell['origin'], string> = {
  article: 'From the article',
  inkcast: 'Inkcast’s own, subject to the GM',
  own: '',
};

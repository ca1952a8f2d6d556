import { type Accessor, type Component, createComputed, createMemo, createSignal, type JSX, on, Show } from 'solid-js';
import { pointsLeft } from '../../play/points/points';
import { knownLevel } from '../../rules/symbols/improvisation';
import { levelToLearn } from '../../rules/symbols/offer';
import { briefSpell, isLevelled, type SymbolSpell } from '../../rules/symbols/spell';
import { tidyTrigger } from '../../rules/symbols/triggers';
import { caster, settings } from '../../storage/store';
import { Fold } from '../kit/blocks';
import { Stepper } from '../kit/controls';
import { TriggerChoice } from './trigger-choice';

export interface Learning {
  level: Accessor<number>;
  trigger: Accessor<string>;
  /** States both in a line, and unfolds to change them. */
  Choices: Component;
}

/** What is chosen in learning a spell. A known one goes up a level, and keeps its trigger. */
export function createLearning(spell: Accessor<SymbolSpell & { level?: number }>): Learning {
  const [chosen, setChosen] = createSignal<{ level?: number; trigger?: string }>({});
  const known = (): number => knownLevel(caster().sheet, spell());
  // A card may come to show another spell, or another caster's.
  const subject = createMemo(() => `${caster().id}/${spell().id}/${known()}`);
  createComputed(on(subject, () => setChosen({})));
  const level = createMemo(
    () =>
      chosen().level ??
      (known()
        ? Math.max(known() + 1, spell().level ?? 1)
        : (spell().level ?? levelToLearn(caster().sheet, spell(), pointsLeft(caster()), settings()))),
  );
  const trigger = (): string => tidyTrigger(chosen().trigger ?? '') || spell().trigger;
  const isRune = (): boolean => spell().kind === 'rune';
  const summary = (): string =>
    [
      isLevelled(spell()) &&
        `at level ${level()}${level() > 1 ? ` (${briefSpell(spell(), level(), settings())})` : ''}`,
      isRune() && `to go off when ${trigger()}`,
    ]
      .filter(Boolean)
      .join(', ');
  const Choices = (): JSX.Element => (
    <Show when={!known() && summary()}>
      <div class="whole-row">
        <Fold summary={`Learn it ${summary()}`}>
          <Show when={isLevelled(spell())}>
            <Stepper
              label="Level to learn"
              value={level()}
              min={1}
              max={50}
              onChange={(to) => setChosen({ ...chosen(), level: to })}
            />
          </Show>
          <Show when={isRune() && spell().id} keyed>
            <TriggerChoice value={trigger()} onChange={(to) => setChosen({ ...chosen(), trigger: to })} />
            <small>The trigger is part of the spell. The place is chosen for each rune.</small>
          </Show>
        </Fold>
      </div>
    </Show>
  );
  return { level, trigger, Choices };
}

import { For, type JSX, Show } from 'solid-js';
import {
  EFFECT_NAMES,
  type EffectName,
  EFFECTS,
  findEffect,
  newEffect,
  type SpellEffect,
} from '../../../rules/effects/table';
import type { Field } from '../../../rules/fields';
import { SwitchField } from '../../../ui/form/choice-fields';
import { DeclaredField } from '../../../ui/form/declared-field';

/** A switch for each kind of effect, with its declared fields. They resolve in the table's order. */
export function EffectFields(props: { spell: { effects: SpellEffect[] } }): JSX.Element {
  const toggle = (kind: EffectName, on: boolean): void => {
    props.spell.effects = [
      ...props.spell.effects.filter((effect) => effect.kind !== kind),
      ...(on ? [newEffect(kind)] : []),
    ].sort((a, b) => EFFECT_NAMES.indexOf(a.kind) - EFFECT_NAMES.indexOf(b.kind));
  };
  return (
    <For each={EFFECT_NAMES}>
      {(kind) => (
        <div class="card stack">
          <SwitchField
            label={EFFECTS[kind].label}
            hint={EFFECTS[kind].hint}
            value={Boolean(findEffect(props.spell.effects, kind))}
            onChange={(on) => toggle(kind, on)}
          />
          <Show when={findEffect(props.spell.effects, kind)} keyed>
            {(effect) => (
              <div class="columns">
                <For
                  each={Object.entries<Field>(EFFECTS[kind].fields).filter(([, declared]) => !('internal' in declared))}
                >
                  {([name, declared]) => <DeclaredField field={declared} values={effect} name={name} />}
                </For>
              </div>
            )}
          </Show>
        </div>
      )}
    </For>
  );
}

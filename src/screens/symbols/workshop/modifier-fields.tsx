import { For, type JSX, Show } from 'solid-js';
import { mod } from '../../../rules/symbols/forms/form';
import type { Modifier } from '../../../rules/symbols/modifiers';
import { MAGICAL } from '../../../rules/symbols/points';
import type { SymbolSpell } from '../../../rules/symbols/spell';
import { signed } from '../../../rules/working';
import { Entries } from '../../../ui/form/entries';
import { NumberField, TextField } from '../../../ui/form/fields';
import { bind } from '../../../ui/form/typed-field';
import { Chips } from '../../../ui/kit/controls';

const USUAL: Modifier[] = [
  mod('Affects Insubstantial', 20),
  mod('Area Effect, 2 yards', 50),
  mod('Armor Divisor (2)', 50),
  mod('Based on Will', 20),
  mod('Extended Duration, 10x', 40),
  mod('Increased 1/2D', 15),
  mod('Malediction 2', 150),
  mod('No Signature', 20),
  mod('Ranged', 40),
  mod('Selective Effect', 20),
  mod('Nuisance Effect', -5),
  MAGICAL,
];

/** A list of modifiers, changed in place, with the usual ones on offer. */
export const ModifierFields = (props: { list: Modifier[] }): JSX.Element => (
  <>
    <Entries list={props.list} noun="modifier" make={() => ({ name: '', percent: 0 })}>
      {(each) => (
        <>
          <TextField label="Modifier" {...bind(each, 'name')} />
          <NumberField label="%" min={-1000} max={100_000} {...bind(each, 'percent')} />
        </>
      )}
    </Entries>
    <div class="sideways" role="group" aria-label="Usual modifiers">
      <div class="chips">
        <For each={USUAL.filter(({ name }) => !props.list.some((each) => each.name === name))}>
          {(usual) => (
            <button type="button" class="chip" onClick={() => props.list.push({ ...usual })}>
              {usual.name} <small>{signed(usual.percent)}%</small>
            </button>
          )}
        </For>
      </div>
    </div>
  </>
);

const HOW_OFTEN = [
  { value: 0, label: 'No limit', detail: '' },
  ...Object.entries({ Mostly: -10, Often: -20, Sometimes: -30, Seldom: -40, Rarely: -50 }).map(([label, value]) => ({
    value,
    label,
    detail: `${signed(value)}%`,
  })),
];

export const AccessibilityFields = (props: { spell: SymbolSpell }): JSX.Element => (
  <>
    <Chips
      label="Accessibility: how often it can be used"
      chips={HOW_OFTEN}
      value={props.spell.accessibility?.percent ?? 0}
      onChange={(percent) =>
        (props.spell.accessibility = percent ? { name: props.spell.accessibility?.name ?? '', percent } : null)
      }
    />
    <Show when={props.spell.accessibility} keyed>
      {(limit) => <TextField label="The limit" placeholder="only undead" required {...bind(limit, 'name')} />}
    </Show>
  </>
);

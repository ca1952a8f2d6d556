import { Tabs } from '@kobalte/core/tabs';
import { For, type JSX, Show, untrack } from 'solid-js';
import { BASE_TRAITS } from '../../../exchange/pasted-statistics';
import {
  type Build,
  builtCost,
  empowermentNeeded,
  fullCost,
  isLevelled,
  knownCost,
  netPercent,
  PACKAGE_PARTS,
  packageOf,
  type PieceKind,
  type Pricing,
  withPackage,
} from '../../../rules/symbols/points';
import type { SymbolSpell } from '../../../rules/symbols/spell';
import { signed } from '../../../rules/working';
import { Facts, Fold, Notes } from '../../../ui/blocks';
import { Button, Chips, chipsOf } from '../../../ui/controls';
import { SelectField } from '../../../ui/form/choice-fields';
import { plain } from '../../../ui/form/editing';
import { Entries } from '../../../ui/form/entries';
import { NumberField, OptionalNumber, TextField } from '../../../ui/form/fields';
import { bind } from '../../../ui/form/typed-field';

const TRAITS = [
  ...Object.entries(BASE_TRAITS).map(([value, points]) => ({ value, label: `${value} (${points})` })),
  { value: '', label: 'Another trait' },
];

function Package(props: { build: Build; kind: PieceKind }): JSX.Element {
  const whole = (): number => props.build.modifiers.findIndex(({ name }) => name === packageOf(props.kind).name);
  const title = (): string => `${packageOf(props.kind).name} (${signed(packageOf(props.kind).percent)}%)`;
  return (
    <Show
      when={whole() >= 0}
      fallback={
        <Button onClick={() => (props.build.modifiers = withPackage(plain(props.build.modifiers), props.kind))}>
          Use the {title()} package
        </Button>
      }
    >
      <Fold summary={`What is in ${title()}`}>
        <Facts
          facts={Object.fromEntries(
            PACKAGE_PARTS[props.kind].map(({ name, percent }) => [name, `${signed(percent)}%`]),
          )}
        />
        <Button onClick={() => props.build.modifiers.splice(whole(), 1, ...plain(PACKAGE_PARTS[props.kind]))}>
          Edit its parts
        </Button>
      </Fold>
    </Show>
  );
}

const Building = (props: { build: Build; kind: PieceKind }): JSX.Element => (
  <>
    <div class="columns">
      <SelectField
        label="Base trait"
        options={TRAITS}
        value={props.build.trait in BASE_TRAITS ? props.build.trait : ''}
        onChange={(trait) => Object.assign(props.build, { trait, base: BASE_TRAITS[trait] ?? props.build.base })}
      />
      <NumberField label="Base points" min={1} max={10_000} {...bind(props.build, 'base')} />
    </div>
    <Show when={!(props.build.trait in BASE_TRAITS)}>
      <TextField label="Trait’s name" {...bind(props.build, 'trait')} />
    </Show>
    <Entries list={props.build.modifiers} noun="modifier" make={() => ({ name: '', percent: 0 })}>
      {(modifier) => (
        <>
          <TextField label="Modifier" {...bind(modifier, 'name')} />
          <NumberField label="%" min={-1000} max={100_000} {...bind(modifier, 'percent')} />
        </>
      )}
    </Entries>
    <small>
      Net {signed(netPercent(props.build.modifiers))}%, counted as no lower than −80%. A granted advantage is +10% a
      point.
    </small>
    <Package build={props.build} kind={props.kind} />
    <Chips
      label="A further level buys"
      chips={chipsOf({ none: 'No levels', base: 'The trait again', enhancement: 'More enhancement' })}
      {...bind(props.build, 'levelling')}
    />
    <Show when={props.build.levelling === 'enhancement'}>
      <NumberField label="% for each further level" min={0} max={100_000} {...bind(props.build, 'levelPercent')} />
    </Show>
  </>
);

const CostTable = (props: { pricing: Pricing }): JSX.Element => (
  <table class="cost-table card" aria-label="Cost by level">
    <thead>
      <tr>
        <th>Level</th>
        <th>Full cost</th>
        <th>As a known spell</th>
        <th>Empower&shy;ment</th>
      </tr>
    </thead>
    <tbody>
      <For each={isLevelled(props.pricing) ? [1, 2, 3, 4] : [1]}>
        {(level) => (
          <tr>
            <th scope="row">{level}</th>
            <td>{fullCost(props.pricing, level)}</td>
            <td>{knownCost(fullCost(props.pricing, level))}</td>
            <td>{empowermentNeeded(fullCost(props.pricing, level))}</td>
          </tr>
        )}
      </For>
    </tbody>
  </table>
);

export function CostFields(props: { spell: SymbolSpell }): JSX.Element {
  const { pricing } = untrack(() => props.spell);
  let typed = pricing.typed;
  const switchTo = (tab: string): void => {
    typed = pricing.typed ??
      typed ?? {
        first: fullCost(pricing, 1),
        perLevel: isLevelled(pricing) ? fullCost(pricing, 2) - fullCost(pricing, 1) : null,
      };
    pricing.typed = tab === 'typed' ? typed : null;
    if (tab === 'built')
      pricing.build ??= {
        trait: 'Affliction',
        base: 10,
        modifiers: [packageOf(props.spell.kind)],
        levelling: 'none',
        levelPercent: 0,
      };
  };
  const disagreement = (): string[] =>
    pricing.typed &&
    pricing.build &&
    pricing.build.modifiers.length > 1 &&
    builtCost(pricing.build, 1) !== pricing.typed.first
      ? [`Its trait and modifiers come to ${builtCost(pricing.build, 1)}. The typed ${pricing.typed.first} is used.`]
      : [];
  return (
    <Tabs class="stack" value={pricing.typed ? 'typed' : 'built'} onChange={switchTo}>
      <Tabs.List class="tabs" aria-label="How the cost is found">
        <Tabs.Trigger value="built">Build it</Tabs.Trigger>
        <Tabs.Trigger value="typed">Type a full cost</Tabs.Trigger>
      </Tabs.List>
      <p class="running-cost" aria-live="polite">
        Full cost <b>{fullCost(pricing, 1)}</b> · known for <b>{knownCost(fullCost(pricing, 1))}</b> · Empowerment{' '}
        <b>{empowermentNeeded(fullCost(pricing, 1))}</b>
      </p>
      <Tabs.Content class="stack" value="built">
        <Show when={pricing.build}>{(build) => <Building build={build()} kind={props.spell.kind} />}</Show>
      </Tabs.Content>
      <Tabs.Content class="stack" value="typed">
        <Show when={pricing.typed}>
          {(cost) => (
            <div class="columns">
              <NumberField label="Full cost" min={1} max={100_000} {...bind(cost(), 'first')} />
              <OptionalNumber
                label="Each further level"
                placeholder="No levels"
                min={0}
                max={100_000}
                {...bind(cost(), 'perLevel')}
              />
            </div>
          )}
        </Show>
        <Notes kind="warning" notes={disagreement()} />
      </Tabs.Content>
      <Show when={isLevelled(pricing)}>
        <CostTable pricing={pricing} />
      </Show>
    </Tabs>
  );
}

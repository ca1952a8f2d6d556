import { type JSX, Show, untrack } from 'solid-js';
import { levelLabel, levelledBy, levelOptions } from '../../../exchange/paste/levels';
import { BASE_TRAITS } from '../../../exchange/paste/statistics';
import type { FreeForm } from '../../../rules/symbols/forms/table';
import {
  type Build,
  type Levelling,
  MAGICAL,
  PACKAGE_PARTS,
  packageOf,
  type PieceKind,
} from '../../../rules/symbols/points';
import { builtCost, fullCost, isLevelled, type SymbolSpell } from '../../../rules/symbols/spell';
import { signed } from '../../../rules/working';
import { SelectField, SwitchField } from '../../../ui/form/choice-fields';
import { plain } from '../../../ui/form/editing';
import { Entries } from '../../../ui/form/entries';
import { NumberField, OptionalNumber, TextField } from '../../../ui/form/fields';
import { FormRule } from '../../../ui/form/form';
import { bind } from '../../../ui/form/typed-field';
import { Facts, Fold, Notes } from '../../../ui/kit/blocks';
import { Button, Chips, chipsOf } from '../../../ui/kit/controls';
import { EffectFields } from './effect-fields';
import { ModifierFields } from './modifier-fields';

const TRAITS = [
  ...Object.entries(BASE_TRAITS).map(([value, points]) => ({ value, label: `${value} (${points})` })),
  { value: '', label: 'Another trait' },
];

const newTrait = (): Build => ({
  trait: 'Affliction',
  base: 10,
  modifiers: [{ ...MAGICAL }],
  packaged: true,
  levelling: 'none',
  levelPercent: 0,
});

function Package(props: { build: Build; kind: PieceKind }): JSX.Element {
  const title = (): string => `${packageOf(props.kind).name} (${signed(packageOf(props.kind).percent)}%)`;
  const spellOut = (): void => {
    props.build.packaged = false;
    props.build.modifiers.push(...plain(PACKAGE_PARTS[props.kind]));
  };
  return (
    <>
      <SwitchField
        label={`The ${title()} package`}
        hint="Off where its parts are listed above."
        {...bind(props.build, 'packaged')}
      />
      <Show when={props.build.packaged}>
        <Fold summary={`What is in ${title()}`}>
          <Facts
            facts={Object.fromEntries(
              PACKAGE_PARTS[props.kind].map(({ name, percent }) => [name, `${signed(percent)}%`]),
            )}
          />
          <Button onClick={spellOut}>Edit its parts</Button>
        </Fold>
      </Show>
    </>
  );
}

const TraitFields = (props: { build: Build; kind: PieceKind }): JSX.Element => (
  <>
    <Show when={!(props.build.trait in BASE_TRAITS)}>
      <TextField label="Trait’s name" {...bind(props.build, 'trait')} />
    </Show>
    <NumberField label="Base points" min={1} max={10_000} fractional {...bind(props.build, 'base')} />
    <ModifierFields list={props.build.modifiers} />
    <small>Modifiers count as no lower than −80% in all. A granted advantage is +10% a point.</small>
    <Package build={props.build} kind={props.kind} />
    <Chips
      label="A further level buys"
      chips={[...new Set<Levelling>(['none', ...levelOptions(props.build), props.build.levelling])].map((value) => ({
        value,
        label: levelLabel(props.build, value),
      }))}
      value={props.build.levelling}
      onChange={(levelling) =>
        Object.assign(props.build, levelling === 'step' ? levelledBy(props.build, levelling, null) : { levelling })
      }
    />
    <Show when={props.build.levelling === 'enhancement'}>
      <NumberField label="% for each further level" min={0} max={100_000} {...bind(props.build, 'levelPercent')} />
    </Show>
  </>
);

export function FreeFormFields(props: { spell: SymbolSpell; form: FreeForm }): JSX.Element {
  let typed = untrack(() => props.form.typed);
  const switchTo = (tab: string): void => {
    const first = Math.max(1, fullCost(props.spell, 1));
    typed = props.form.typed ??
      typed ?? { first, perLevel: isLevelled(props.spell) ? fullCost(props.spell, 2) - first : null };
    props.form.typed = tab === 'typed' ? typed : null;
    if (tab === 'built' && !props.form.traits.length) props.form.traits.push(newTrait());
  };
  const disagreement = (): string[] =>
    props.form.traits.length && builtCost(props.spell, 1) !== fullCost(props.spell, 1)
      ? [
          `Its traits and modifiers come to ${builtCost(props.spell, 1)}. The typed ${fullCost(props.spell, 1)} is used.`,
        ]
      : [];
  return (
    <>
      <EffectFields spell={props.form} />
      <small>
        Give the plain figures. Area Effect, Armor Divisor, Increased 1/2D and Extended Duration then change them.
      </small>
      <Chips
        label="How the cost is found"
        chips={chipsOf({ built: 'Build it', typed: 'Type a full cost' })}
        value={props.form.typed ? 'typed' : 'built'}
        onChange={switchTo}
      />
      <Show when={!props.form.typed}>
        <Entries
          list={props.form.traits}
          noun="trait"
          make={newTrait}
          below={(build) => <TraitFields build={build} kind={props.spell.kind} />}
        >
          {(build) => (
            <SelectField
              label="Base trait"
              options={TRAITS}
              value={build.trait in BASE_TRAITS ? build.trait : ''}
              onChange={(trait) => Object.assign(build, { trait, base: BASE_TRAITS[trait] ?? build.base })}
            />
          )}
        </Entries>
        <FormRule error={props.form.traits.length ? undefined : 'Add a trait, or type a full cost.'} />
      </Show>
      <Show when={props.form.typed}>
        {(cost) => (
          <>
            <div class="columns">
              <NumberField label="Full cost" min={1} max={100_000} fractional {...bind(cost(), 'first')} />
              <OptionalNumber
                label="Each further level"
                placeholder="No levels"
                min={0}
                max={100_000}
                fractional
                {...bind(cost(), 'perLevel')}
              />
            </div>
            <Notes kind="warning" notes={disagreement()} />
          </>
        )}
      </Show>
    </>
  );
}

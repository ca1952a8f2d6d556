import { type JSX, lazy, Show, Suspense, untrack } from 'solid-js';
import type { CastingChoices, Paying } from '../../../play/books/belongings';
import { needsRange, paymentOf, stoneOf } from '../../../play/books/casting';
import { roomToGrow } from '../../../play/books/missile';
import { ritualEnergy } from '../../../play/books/ritual';
import { paymentText } from '../../../play/spending';
import type { Libram } from '../../../rules/books/libram';
import { type BookSpell, isOfClass } from '../../../rules/books/spell';
import { poolNames } from '../../../rules/pools';
import { campaign, caster, scene, settings } from '../../../storage/store';
import { Fold } from '../../../ui/blocks';
import { Button, Chips, chipsOf, Stepper, Tick } from '../../../ui/controls';
import { go } from '../../../ui/router';
import { SubjectName, Subjects } from '../../../ui/wizard/choices';
import type { OptionsProps } from '../../../ui/wizard/options';
import { Adviser } from './adviser';

const UnknownFigures = lazy(() => import('./unknown-figures'));

export interface CastingProps {
  spell: BookSpell;
  choices: CastingChoices;
  choose: (choices: Partial<CastingChoices>) => void;
}

function Size(props: CastingProps): JSX.Element {
  const missile = (): boolean => isOfClass(props.spell, 'Missile');
  return (
    <>
      <Show when={!missile() && (props.spell.cost === null || props.spell.seconds === null)}>
        <Suspense>
          <UnknownFigures {...props} />
        </Suspense>
      </Show>
      <Show when={missile() || (props.spell.cost !== null && props.spell.maxCost !== null)}>
        <Stepper
          label={missile() ? 'Missile size, in points' : 'Cost'}
          value={props.choices.amount ?? 1}
          min={missile() ? 1 : (props.spell.cost ?? 0)}
          max={missile() ? 99 : (props.spell.maxCost ?? 0)}
          onChange={(amount) => props.choose({ amount })}
        />
      </Show>
      <Show when={isOfClass(props.spell, 'Area')}>
        <Stepper
          label="Radius in yards"
          value={props.choices.radius}
          min={1}
          max={1000}
          onChange={(radius) => props.choose({ radius })}
        />
      </Show>
    </>
  );
}

const Aiming = (props: CastingProps & { spellsOn: number | undefined }): JSX.Element => (
  <>
    <Show when={!isOfClass(props.spell, 'Missile') && !isOfClass(props.spell, 'Area')}>
      <Subjects withMe value={props.choices.subject} onChange={(subject) => props.choose({ subject })} />
    </Show>
    <Show when={needsRange(caster(), props.spell, props.choices)}>
      <Stepper
        label="Yards away, −1 each"
        value={props.choices.yards}
        min={0}
        max={1000}
        onChange={(yards) => props.choose({ yards })}
      />
    </Show>
    <Fold summary="Subject’s name, and spells on">
      <SubjectName value={props.choices.subject} onChange={(subject) => props.choose({ subject })} />
      <Stepper
        label="Spells on, −1 each"
        value={props.spellsOn ?? 0}
        min={0}
        max={30}
        onChange={(value) => props.choose({ spellsOn: value })}
      />
    </Fold>
  </>
);

function Pay(props: { energy: number; choices: Paying; choose: (choices: Partial<Paying>) => void }): JSX.Element {
  const payment = (): ReturnType<typeof paymentOf> => paymentOf(caster(), props.choices, props.energy);
  return (
    <Fold summary={`Pay ${paymentText(scene(), payment())}`}>
      <Show when={caster().stones.length > 1}>
        <Chips
          label="One stone"
          value={props.choices.stoneId}
          onChange={(stoneId) => props.choose({ stoneId })}
          chips={caster().stones.map(({ id, name, charge }) => ({ value: id, label: name, detail: `${charge} left` }))}
        />
      </Show>
      <Show when={stoneOf(caster(), props.choices)}>
        {(stone) => (
          <Stepper
            label="From the stone"
            value={payment().stone}
            min={0}
            max={Math.min(stone().charge, props.energy)}
            onChange={(fromStone) => props.choose({ fromStone })}
          />
        )}
      </Show>
      <Stepper
        label={`${poolNames(settings()).hp} burned, −1 each`}
        value={payment().hp}
        min={0}
        max={props.energy}
        onChange={(hpBurned) => props.choose({ hpBurned })}
      />
    </Fold>
  );
}

export function RitualOptions(props: OptionsProps<'ritual'>): JSX.Element {
  const firstTime = untrack(() => !campaign().librams[props.target.id]?.rest);
  return (
    <>
      <Size spell={props.target.spell} choices={props.choices} choose={props.choose} />
      <Adviser {...props} />
      <Aiming
        spellsOn={props.state.spellsOn}
        spell={props.target.spell}
        choices={props.choices}
        choose={props.choose}
      />
      <Pay energy={ritualEnergy(props.state.attempt).energy} choices={props.choices} choose={props.choose} />
      <Fold
        summary={`The book is ${props.choices.rest === 'held' ? 'held by an assistant' : 'propped open'}`}
        open={firstTime}
      >
        <Chips
          label="It cannot be held by the caster"
          chips={chipsOf({ propped: 'Propped open', held: 'Held by an assistant' })}
          value={props.choices.rest}
          onChange={(rest) => props.choose({ rest })}
        />
        <Show when={props.target.materials}>
          <Tick
            label="I have the materials"
            hint={props.target.materials}
            checked={props.choices.hasMaterials}
            onChange={(hasMaterials) => props.choose({ hasMaterials })}
          />
        </Show>
      </Fold>
    </>
  );
}

export const MemoryOptions = (props: OptionsProps<'memory'>): JSX.Element => (
  <>
    <Size spell={props.target.spell} choices={props.choices} choose={props.choose} />
    <Aiming spellsOn={props.state.spellsOn} spell={props.target.spell} choices={props.choices} choose={props.choose} />
    <Pay energy={props.state.cost ?? 0} choices={props.choices} choose={props.choose} />
  </>
);

export const GrowOptions = (props: OptionsProps<'grow'>): JSX.Element => (
  <>
    <Stepper
      label="Points to add, a minute each"
      value={props.choices.points}
      min={1}
      max={Math.max(1, roomToGrow(props.state.attempt))}
      onChange={(points) => props.choose({ points })}
    />
    <Pay energy={props.state.cost ?? 0} choices={props.choices} choose={props.choose} />
  </>
);

export const AboutTheBook = (props: { target: Libram }): JSX.Element => (
  <Button kind="quiet" icon="book" onClick={() => go('libram', props.target.id)}>
    About this book
  </Button>
);

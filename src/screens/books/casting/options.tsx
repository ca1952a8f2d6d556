import { type JSX, Show } from 'solid-js';
import type { CastingChoices, Paying } from '../../../play/books/belongings';
import { needsRange, paymentOf, stoneOf } from '../../../play/books/casting';
import { figuresOf } from '../../../play/books/figures';
import { memoryFigures } from '../../../play/books/memory';
import { growthStep, roomToGrow } from '../../../play/books/missile';
import { ritualEnergy } from '../../../play/books/ritual';
import { paymentText } from '../../../play/spending';
import type { Libram } from '../../../rules/books/libram';
import { type BookSpell, isOfClass } from '../../../rules/books/spell';
import { poolNames } from '../../../rules/pools';
import { caster, scene, settings } from '../../../storage/store';
import { Fold } from '../../../ui/blocks';
import { Button, Chips, chipsOf, Stepper, Tick } from '../../../ui/controls';
import { go } from '../../../ui/router';
import { SubjectName, Subjects } from '../../../ui/wizard/choices';
import type { OptionsProps } from '../../../ui/wizard/options';
import { Adviser } from './adviser';
import { Amounts, CastWith, SpellSummary } from './amounts';

interface CastingProps {
  spell: BookSpell;
  choices: CastingChoices;
  choose: (choices: Partial<CastingChoices>) => void;
}

const Aiming = (props: CastingProps): JSX.Element => (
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
  </>
);

const Particulars = (props: Omit<CastingProps, 'spell'> & { spellsOn: number | undefined }): JSX.Element => (
  <Fold summary="Subject’s name, and spells on">
    <SubjectName value={props.choices.subject} onChange={(subject) => props.choose({ subject })} />
    <Stepper
      label="Penalty for spells on"
      value={props.spellsOn ?? 0}
      min={0}
      max={30}
      onChange={(value) => props.choose({ spellsOn: value })}
    />
  </Fold>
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
          chips={caster().stones.map(({ id, name, charge, capacity }) => ({
            value: id,
            label: name,
            detail: `${charge} of ${capacity} left`,
          }))}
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
  return (
    <>
      <SpellSummary
        spell={props.target.spell}
        figures={figuresOf(props.state.attempt, props.target.spell, props.choices)}
      />
      <Aiming spell={props.target.spell} choices={props.choices} choose={props.choose} />
      <Amounts spell={props.target.spell} terms={props.state.attempt} choices={props.choices} choose={props.choose} />
      <Adviser {...props} />
      <CastWith spell={props.target.spell} terms={props.state.attempt} choices={props.choices} choose={props.choose} />
      <Particulars spellsOn={props.state.spellsOn} choices={props.choices} choose={props.choose} />
      <Pay energy={ritualEnergy(props.state.attempt).energy} choices={props.choices} choose={props.choose} />
      <Fold summary={`The book is ${props.choices.rest === 'held' ? 'held by an assistant' : 'propped open'}`}>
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
    <SpellSummary spell={props.target.spell} figures={memoryFigures(props.state.attempt)} />
    <Aiming spell={props.target.spell} choices={props.choices} choose={props.choose} />
    <Amounts spell={props.target.spell} terms={props.state.attempt} choices={props.choices} choose={props.choose} />
    <CastWith spell={props.target.spell} terms={props.state.attempt} choices={props.choices} choose={props.choose} />
    <Particulars spellsOn={props.state.spellsOn} choices={props.choices} choose={props.choose} />
    <Pay energy={props.state.cost ?? 0} choices={props.choices} choose={props.choose} />
    <Button kind="quiet" icon="quill" onClick={() => go('edit-known', props.target.id)}>
      Edit the spell, or add a note
    </Button>
  </>
);

export const GrowOptions = (props: OptionsProps<'grow'>): JSX.Element => (
  <>
    <Stepper
      label="Points to add"
      value={props.choices.points}
      by={growthStep(scene())}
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

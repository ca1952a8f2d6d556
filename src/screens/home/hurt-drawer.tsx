import { createSignal, type JSX, Show, untrack } from 'solid-js';
import { injuryTo } from '../../play/body/actions';
import { roomIn, spellDr } from '../../play/body/spells-on';
import { DAMAGE_TYPES, type DamageType } from '../../rules/damage-types';
import { type Blow, poolHurtBy } from '../../rules/injury';
import { poolNames } from '../../rules/pools';
import { figureText } from '../../rules/working';
import { caster, scene, settings } from '../../storage/store';
import { act } from '../../ui/actions/act';
import { AmountPad } from '../../ui/kit/amount-pad';
import { Fold } from '../../ui/kit/blocks';
import { Button, Chips, chipsOf, Stepper } from '../../ui/kit/controls';
import { Drawer } from '../../ui/shell/drawer';
import { back, replace } from '../../ui/shell/router';
import { OptionalText } from '../../ui/wizard/choices';

const TYPES = chipsOf(DAMAGE_TYPES).filter(({ value }) => value !== 'knockback');
const DIVISORS = [0.5, 1, 2, 3, 5, 10];

export default function HurtDrawer(): JSX.Element {
  const [isDamage, setIsDamage] = createSignal(false);
  const [type, setType] = createSignal<DamageType>('crushing');
  const [called, setCalled] = createSignal('');
  const [armorDivisor, setArmorDivisor] = createSignal(1);
  const [dr, setDr] = createSignal(untrack(() => caster().wounds.dr));
  const blow = (damage: number): Blow => ({ damage, type: type(), called: called(), armorDivisor: armorDivisor() });
  const pool = (): string => poolNames(settings())[isDamage() ? poolHurtBy(blow(0)) : 'hp'];
  const injury = (amount: number): number => (isDamage() ? injuryTo(scene(), blow(amount), dr()).injury : amount);

  async function take(amount: number): Promise<void> {
    const harm = isDamage() ? { blow: blow(amount), dr: dr() } : { hp: amount };
    const entry = await act({ type: 'hurt', casterId: caster().id, ...harm });
    if (entry?.taskId) replace('task', entry.taskId);
    else if (entry) back();
  }

  return (
    <Drawer title="I’m hurt">
      <Chips
        label="The GM gave me"
        chips={[
          { value: false, label: 'The injury' },
          { value: true, label: 'Damage, before DR' },
        ]}
        value={isDamage()}
        onChange={setIsDamage}
      />
      <Show when={isDamage()}>
        <div class="sideways">
          <Chips label="Type" chips={TYPES} value={type()} onChange={setType} />
        </div>
        <Show when={type() === 'other'}>
          <OptionalText label="Which is called" placeholder="cold" value={called()} onChange={setCalled} />
        </Show>
        <Stepper label="DR worn" value={dr()} min={0} max={1000} onChange={setDr} />
        <Show when={spellDr(scene(), blow(0))}>{(given) => <small>Spells add DR {given()}.</small>}</Show>
        <Fold summary={armorDivisor() === 1 ? 'Armor divisor' : `Armor divisor (${armorDivisor()})`}>
          <Chips
            label="Divides DR by"
            chips={DIVISORS.map((value) => ({ value, label: String(value) }))}
            value={armorDivisor()}
            onChange={setArmorDivisor}
          />
        </Fold>
      </Show>
      <AmountPad
        label={isDamage() ? 'Damage rolled' : `${pool()} lost`}
        detail={(amount) => (isDamage() ? `${figureText(-injury(amount) || 0)} ${pool()}` : '')}
        submit={(amount) => `Lose ${injury(amount)} ${pool()}`}
        onPick={take}
      />
      <Show when={roomIn(caster(), 'hp')}>
        <Button kind="quiet" onClick={() => replace('pool', 'hp')}>
          I’m healed instead
        </Button>
      </Show>
    </Drawer>
  );
}

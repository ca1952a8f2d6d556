import { createSignal, Index, type JSX } from 'solid-js';
import { poolNames } from '../../rules/pools';
import { caster, settings } from '../../storage/store';
import { Button, Stepper } from '../../ui/kit/controls';
import { Drawer } from '../../ui/shell/drawer';
import { back, replace } from '../../ui/shell/router';
import { Term } from '../../ui/shell/term';
import { act } from '../../ui/actions/act';

const AT_ONE_TAP = 12;

export default function HitDrawer(): JSX.Element {
  const [heavy, setHeavy] = createSignal(AT_ONE_TAP + 1);
  const name = (): string => poolNames(settings()).hp;
  const take = async (hp: number): Promise<void> => {
    const entry = await act({ type: 'hurt', casterId: caster().id, hp });
    if (entry?.taskId) replace('task', entry.taskId);
    else if (entry) back();
  };
  return (
    <Drawer title="I’m hit">
      <small>
        The {name()} lost, after armour. {caster().hp} of {caster().sheet.hp} are left. A wound brings{' '}
        <Term of="shock" />.
      </small>
      <div class="pad" role="group" aria-label={`${name()} lost`}>
        <Index each={Array.from({ length: AT_ONE_TAP }, (_, index) => index + 1)}>
          {(hp) => (
            <button type="button" onClick={() => void take(hp())}>
              {hp()}
            </button>
          )}
        </Index>
      </div>
      <div class="spread">
        <Stepper compact label="Or more" value={heavy()} min={1} max={1000} onChange={setHeavy} />
        <Button onClick={() => take(heavy())}>
          Lose {heavy()} {name()}
        </Button>
      </div>
    </Drawer>
  );
}

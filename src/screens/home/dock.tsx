import type { JSX } from 'solid-js';
import { canUndo } from '../../play/game';
import { fatigueOf } from '../../rules/energy';
import { poolNames } from '../../rules/pools';
import { caster, ledger, settings } from '../../storage/store';
import { IconButton } from '../../ui/controls';
import { Icon, type IconName } from '../../ui/icon';
import { Meter } from '../../ui/meter';
import { go } from '../../ui/router';
import { act, undo } from '../../ui/act';

const Tool = (props: {
  icon: IconName;
  label: string;
  onClick: () => unknown;
  off?: boolean;
  repeats?: boolean;
}): JSX.Element => (
  <button
    type="button"
    aria-disabled={props.off}
    data-repeats={props.repeats}
    onClick={() => props.off || props.onClick()}
  >
    <Icon name={props.icon} />
    {props.label}
  </button>
);

export function Dock(): JSX.Element {
  const name = (): string => poolNames(settings()).fp;
  const fatigue = (): string => fatigueOf(caster().fp, caster().sheet.fp).replace('fresh', '');
  const adjust = (by: number): void => void act({ type: 'adjustPool', casterId: caster().id, pool: 'fp', by });
  return (
    <div class="page-footer dock">
      <div class="fp ringed">
        <IconButton icon="minus" label={`Spend 1 ${name()}`} repeats onClick={() => adjust(-1)} />
        <Meter label={name()} value={caster().fp} max={caster().sheet.fp} note={fatigue()} />
        <IconButton icon="plus" label={`Regain 1 ${name()}`} repeats onClick={() => adjust(1)} />
      </div>
      <nav aria-label="At the table">
        <Tool icon="undo" label="Undo" off={!canUndo(ledger())} onClick={undo} />
        <Tool icon="dice" label="Dice" onClick={() => go('dice')} />
        <Tool icon="bolt" label="Hit" onClick={() => go('hit')} />
        <Tool icon="rest" label="Rest" onClick={() => go('rest')} />
        <Tool icon="time" label="Time" onClick={() => go('time')} />
        <Tool icon="turn" label="Next turn" repeats onClick={() => act({ type: 'turn' })} />
      </nav>
    </div>
  );
}

import { type JSX, Show } from 'solid-js';
import { distanceText, rangeRow, warpRow } from '../../rules/distance';
import { poolNames } from '../../rules/pools';
import { signed } from '../../rules/working';
import { caster, settings } from '../../storage/store';
import { Fold } from '../../ui/blocks';
import { type Chip, Chips, Stepper } from '../../ui/controls';
import type { OptionsProps } from '../../ui/wizard/options';
import { isNamed, SubjectName, Subjects } from '../../ui/wizard/choices';

const bands = (rows: number, row: (penalty: number) => number, label: (yards: number) => string): Chip<number>[] =>
  Array.from({ length: rows }, (_, penalty) => ({
    value: row(penalty),
    label: label(row(penalty)),
    detail: penalty ? signed(-penalty) : '0',
  }));

const RANGES = bands(18, rangeRow, String);
const WARPS = bands(12, warpRow, distanceText);

export function ReleaseOptions(props: OptionsProps<'release'>): JSX.Element {
  const stage = (): string | undefined => props.state.remaining[0]?.key;
  const ranged = (): boolean =>
    stage() === 'aim' || (stage() === 'resist' && Boolean(props.plan.spell.resisted?.withRange));
  const setSubject = (subject: string): void => props.choose({ subject });
  return (
    <>
      <Show when={ranged()}>
        <div class="sideways">
          <Chips
            label="Range in yards, up to"
            chips={RANGES.filter(
              (_, row) => row === 0 || rangeRow(row - 1) <= (props.plan.spell.aimed?.maxYards ?? Infinity),
            )}
            value={props.plan.yards}
            onChange={(yards) => props.choose({ yards })}
          />
        </div>
      </Show>
      <Show when={props.plan.spell.lasting && (caster().subjects.length || isNamed(props.plan.subject))}>
        <Subjects withMe={false} value={props.plan.subject} onChange={setSubject} />
      </Show>
      <Show when={stage() === 'resist'}>
        <Stepper
          label={`Subject’s ${props.plan.spell.resisted?.by ?? ''}, if you know it`}
          value={props.plan.resistance ?? 0}
          text={String(props.plan.resistance ?? '?')}
          min={0}
          max={50}
          onChange={(value) => props.choose({ resistance: props.plan.resistance === null ? 10 : value || null })}
        />
      </Show>
      <Show when={stage() === 'follow-up' && props.plan.spell.followUp?.withDistance}>
        <div class="sideways">
          <Chips
            label="Distance, up to"
            chips={WARPS}
            value={props.plan.warpYards}
            onChange={(warpYards) => props.choose({ warpYards })}
          />
        </div>
        <Stepper
          label={`Extra ${poolNames(settings()).fp}, +1 each`}
          value={props.plan.extraFp}
          min={0}
          max={50}
          onChange={(extraFp) => props.choose({ extraFp })}
        />
      </Show>
      <Show when={stage() === 'aim' || props.plan.spell.lasting}>
        <Fold summary={stage() === 'aim' ? 'Subject’s name and size' : 'Name the subject'}>
          <SubjectName value={props.plan.subject} onChange={setSubject} />
          <Show when={stage() === 'aim'}>
            <Stepper
              label="Size modifier"
              value={props.plan.size}
              text={signed(props.plan.size)}
              min={-15}
              max={15}
              onChange={(size) => props.choose({ size })}
            />
          </Show>
        </Fold>
      </Show>
    </>
  );
}

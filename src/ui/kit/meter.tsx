import type { JSX } from 'solid-js';
import { clamp } from '../../rules/working';

const MOST_NOTCHES = 24;

export const Meter = (props: { label: string; value: number; max: number; note?: string }): JSX.Element => (
  <div
    class="meter"
    role="meter"
    aria-label={props.label}
    aria-valuenow={props.value}
    aria-valuemin={Math.min(0, props.value)}
    aria-valuemax={props.max}
    aria-valuetext={`${props.value} of ${props.max}${props.note ? `, ${props.note}` : ''}`}
  >
    <span class="meter-words">
      <span>
        {props.label} <em>{props.note}</em>
      </span>
      <span>
        <b>{props.value}</b> / {props.max}
      </span>
    </span>
    <Bar share={props.value / props.max} notches={props.max <= MOST_NOTCHES ? props.max : 1} />
  </div>
);

export const Bar = (props: { share: number; notches?: number }): JSX.Element => (
  <span class="bar" style={{ '--share': clamp(props.share || 0, 0, 1), '--notches': props.notches ?? 1 }} />
);

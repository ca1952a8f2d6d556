import type { JSX } from 'solid-js';
import { clamp, figureText } from '../../rules/working';

export const Meter = (props: { label: string; value: number; max: number; tone?: 'good' | 'danger' }): JSX.Element => (
  <div
    class={`meter ${props.tone ?? ''}`}
    role="meter"
    aria-label={props.label}
    aria-valuenow={props.value}
    aria-valuemin={Math.min(0, props.value)}
    aria-valuemax={props.max}
    aria-valuetext={`${props.value} of ${props.max}`}
  >
    <span class="meter-words">
      <bdi>{props.label}</bdi>
      <span>
        <b>{figureText(props.value)}</b> / {props.max}
      </span>
    </span>
    <Bar share={props.value / props.max} />
  </div>
);

export const Bar = (props: { share: number }): JSX.Element => (
  <span class="bar" style={{ '--share': clamp(props.share || 0, 0, 1) }} />
);

import { For, type JSX } from 'solid-js';
import { amountOf, type Figure, leadOf } from '../../rules/working';
import { Icon } from '../kit/icon';
import { hashOf } from '../shell/router';

/** Each line leads to its rule in the guide. */
export const Working = (props: { figure: Figure }): JSX.Element => (
  <ul class="working" aria-label="Working">
    <For each={props.figure.working}>
      {(line) => (
        <li>
          <a href={hashOf('guide', line.topic)}>
            <span class="grow">{line.label}</span> <b>{amountOf(line)}</b>
            <Icon name="info" />
          </a>
        </li>
      )}
    </For>
  </ul>
);

/** The working in one run of words, which opens line by line. */
export const BriefWorking = (props: { figure: Figure }): JSX.Element => (
  <details class="brief-working">
    <summary>
      <span class="grow when-open">Each line leads to its rule.</span>
      <span class="grow when-shut">
        <For each={props.figure.working}>
          {(line, index) => (
            <>
              {index() ? ' · ' : ''}
              {leadOf(line)} <b>{amountOf(line)}</b>
            </>
          )}
        </For>
      </span>
      <Icon name="down" />
    </summary>
    <Working figure={props.figure} />
  </details>
);

import { Index, type JSX, Show } from 'solid-js';
import { Icon } from '../kit/icon';
import { hashOf } from '../shell/router';
import { Glyphs } from './glyph';
import type { SpellLine } from './listing';
import './spells.css';

/** A row's token and words, for a link or for a tick. */
export const SpellWords = (props: { line: SpellLine }): JSX.Element => (
  <>
    <span class="token" data-look={props.line.look} data-binding={props.line.binding}>
      <Glyphs symbols={props.line.glyphs.slice(0, 3)} />
    </span>
    <span class="grow">
      <span class="spell-head">
        <bdi class="row-title">{props.line.name}</bdi> <span class="brief">{props.line.brief}</span>
      </span>{' '}
      <span class="sentence" dir="auto">
        {props.line.sentence}
      </span>{' '}
      <small>
        <span>{props.line.kind}</span> <span>{props.line.price}</span>
      </small>{' '}
      <Show when={props.line.mark}>
        {(mark) => (
          <span class="use" data-dot={mark().dot}>
            {mark().text}
          </span>
        )}
      </Show>
    </span>
  </>
);

export const SpellRow = (props: { line: SpellLine }): JSX.Element => (
  <div class="spell-row">
    <a class="spell-words" href={hashOf('spell', props.line.id)} data-name={props.line.id}>
      <SpellWords line={props.line} />
    </a>
    <span class="spell-actions">
      <Index each={props.line.actions}>
        {(action) => (
          <button
            type="button"
            class="icon-button pin"
            aria-label={action().label}
            aria-pressed={action().pressed}
            onClick={() => void action().run()}
          >
            <Icon name={action().icon} />
          </button>
        )}
      </Index>
    </span>
  </div>
);

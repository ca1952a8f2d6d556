import { type Component, createMemo, type JSX, Match, Show, Switch } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { LongList } from '../kit/search';
import { hashOf } from '../shell/router';
import { Glyphs } from './glyph';
import type { Listed, SpellLine } from './listing';
import './spells.css';

const Words = (props: { line: SpellLine }): JSX.Element => (
  <>
    <span class="grow">
      <bdi class="row-title">{props.line.name}</bdi> <small dir="auto">{props.line.does}</small>{' '}
      <small class="sentence" dir="auto">
        {props.line.sentence}
      </small>{' '}
      <small class="spell-note">{props.line.note}</small>
    </span>
    <Show when={props.line.glyphs.length}>
      <Glyphs symbols={props.line.glyphs.slice(0, 3)} />
    </Show>
  </>
);

export interface RowProps<Spell> {
  /** Without it, a row leads to its spell's page. */
  onPick?: (spell: Spell) => unknown;
  /** With it, a row is a tick. */
  isTicked?: (spell: Spell) => boolean;
  /** What follows a row's words. */
  After?: Component<{ spell: Spell }>;
}

export function SpellRow<Spell>(props: RowProps<Spell> & { listed: Listed<Spell> }): JSX.Element {
  const line = createMemo(() => props.listed.line());
  const pick = (): unknown => props.onPick?.(props.listed.spell);
  return (
    <div class="spell-row">
      <Switch
        fallback={
          <a class="spell-words" href={hashOf('spell', line().id)} data-name={line().id}>
            <Words line={line()} />
          </a>
        }
      >
        <Match when={props.isTicked}>
          <label class="spell-words tick">
            <input type="checkbox" checked={props.isTicked?.(props.listed.spell)} onChange={pick} />
            <Words line={line()} />
          </label>
        </Match>
        <Match when={props.onPick}>
          <button type="button" class="spell-words" onClick={pick}>
            <Words line={line()} />
          </button>
        </Match>
      </Switch>
      <Dynamic component={props.After} spell={props.listed.spell} />
    </div>
  );
}

const PAGE = 10;

export const SpellRows = <Spell,>(
  props: RowProps<Spell> & { spells: Listed<Spell>[]; empty?: string },
): JSX.Element => (
  <LongList class="rows" page={PAGE} screenful={6} items={props.spells} empty={props.empty ?? 'None.'}>
    {(listed) => <SpellRow listed={listed} onPick={props.onPick} isTicked={props.isTicked} After={props.After} />}
  </LongList>
);

import { For, type JSX } from 'solid-js';
import type { JournalEntry } from '../../../play/history/journal';
import type { Report } from '../../../play/symbols/forecast';
import type { Drawing, Run } from '../../../play/symbols/prepare';
import { count } from '../../../rules/words';
import { Icon, type IconName } from '../../../ui/kit/icon';
import { Faces } from '../../../ui/roll/outcome';
import { SpellLine } from './spell-line';

export interface Prepared extends Report {
  entry: JournalEntry;
}

const FATES: Record<Drawing['fate'], { word: string; icon: IconName }> = {
  ready: { word: 'Ready', icon: 'check' },
  spoiled: { word: 'Spoiled', icon: 'close' },
  barred: { word: 'Left out', icon: 'ban' },
  'under-way': { word: 'Under way', icon: 'time' },
};

export function headlineOf({ drawings, stop }: Run): string {
  const [ready = 0, spoiled = 0] = ['ready', 'spoiled'].map(
    (fate) => drawings.filter((drawing) => drawing.fate === fate).length,
  );
  return [ready && `${count(ready, 'parchment')} drawn.`, spoiled && `${spoiled} spoiled.`, stop && 'Time has stopped.']
    .filter(Boolean)
    .join(' ');
}

/** What came of each parchment, with its dice. */
export const Result = (props: { prepared: Prepared }): JSX.Element => (
  <ul class="rows" aria-label="What came of each">
    <For each={props.prepared.drawings}>
      {({ spell, fate, bar, rolls }) => (
        <SpellLine spell={spell} detail={bar}>
          <span class={`fate ${fate}`}>
            <Icon name={FATES[fate].icon} />
            {FATES[fate].word}
          </span>
          <For each={rolls}>
            {(roll) => (
              <div class="drawn-roll spread">
                <small>
                  {roll.label}: <b>{roll.total}</b> against {roll.target?.value}
                </small>
                <Faces roll={roll} />
              </div>
            )}
          </For>
        </SpellLine>
      )}
    </For>
  </ul>
);

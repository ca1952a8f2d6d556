import { For, type JSX } from 'solid-js';
import { type Drawing, type FactKey, factsOf, type Outcome } from '../../../play/model/facts';
import { count } from '../../../rules/words';
import { objectionText, wordsFor } from '../../../ui/actions/preview';
import { Icon, type IconName } from '../../../ui/kit/icon';
import { Faces } from '../../../ui/roll/die';
import { SpellLine } from './spell-line';

const FATES: Record<Drawing['fate'], { word: string; icon: IconName }> = {
  ready: { word: 'Ready', icon: 'check' },
  spoiled: { word: 'Spoiled', icon: 'close' },
  barred: { word: 'Left out', icon: 'ban' },
  'under-way': { word: 'Under way', icon: 'time' },
};

/** Each parchment's own row tells the rest. */
const OF_THE_WHOLE_JOB: FactKey[] = [
  'took',
  'displaced',
  'rest-broken',
  'effect-ends',
  'kept-up',
  'stop',
  'recovers',
  'stone-recharges',
  'rune-armed',
  'rest-ends',
];

export const notesOf = ({ facts }: Outcome): string[] =>
  wordsFor(facts.filter(({ is }) => OF_THE_WHOLE_JOB.includes(is)));

/** A drawing's own end is not reported, so any stop is one that cut the job short. */
export const wasStopped = (outcome: Outcome): boolean => factsOf(outcome, 'stop').length > 0;

export function headlineOf(outcome: Outcome): string {
  const [drawings, stop] = [factsOf(outcome, 'drawing'), wasStopped(outcome)];
  const [ready = 0, spoiled = 0] = ['ready', 'spoiled'].map(
    (fate) => drawings.filter((drawing) => drawing.fate === fate).length,
  );
  return [ready && `${count(ready, 'parchment')} drawn.`, spoiled && `${spoiled} spoiled.`, stop && 'Time has stopped.']
    .filter(Boolean)
    .join(' ');
}

/** What came of each parchment, with its dice. */
export const Result = (props: { outcome: Outcome }): JSX.Element => (
  <ul class="rows" aria-label="What came of each">
    <For each={factsOf(props.outcome, 'drawing')}>
      {({ spell, fate, bar, rolls }) => (
        <SpellLine spell={spell} detail={bar && objectionText(bar)}>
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

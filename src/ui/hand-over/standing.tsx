import type { JSX } from 'solid-js';
import type { Mention, Standing } from '../../play/model/card';
import { DAY, HOUR, span } from '../../rules/time';
import { capitalised } from '../../rules/words';
import { PoolMeters } from '../body/pools';
import { Facts } from '../kit/blocks';
import { Stats } from '../kit/stats';
import type { ParcelView } from './parcel-view';
import './standing.css';

const timeText = (left: number): string => (left >= DAY ? span(left - (left % HOUR)) : span(left));

/** Those that are alike are counted. `timed` words one that was counting down. */
function joined(mentions: Mention[], timed: (left: number) => string = timeText): string {
  const counts = new Map<string, number>();
  for (const { name, left } of mentions) {
    const text = left === null ? name : `${name} (${timed(left)})`;
    counts.set(text, (counts.get(text) ?? 0) + 1);
  }
  return [...counts].map(([text, times]) => (times > 1 ? `${text} ×${times}` : text)).join(', ');
}

/** All that a standing says, besides its name. */
export const StandingFigures = (props: { standing: Standing }): JSX.Element => (
  <div class="standing">
    <PoolMeters pools={props.standing.pools} full={props.standing.full} stones={props.standing.stones} />
    <Stats
      of={[
        ['IQ', props.standing.attributes.iq],
        ['Will', props.standing.attributes.will],
        ['Per', props.standing.attributes.per],
        ['DX', props.standing.attributes.dx],
        ['HT', props.standing.attributes.ht],
      ]}
    />
    <Facts
      facts={{
        Condition: capitalised(props.standing.fall ?? ''),
        Doing: joined(props.standing.lists.tasks, (left) => (left ? `${timeText(left)} left` : 'awaits its roll')),
        'Spells on': joined(props.standing.lists.effects, (left) => (left ? `${timeText(left)} left` : 'due')),
        Parchments: joined(props.standing.lists.ready),
        Runes: joined(props.standing.lists.runes, (left) => `armed in ${timeText(left)}`),
        Satchel: joined(props.standing.lists.carried),
        Librams: joined(props.standing.lists.librams),
      }}
    />
  </div>
);

export const standingView: ParcelView<Standing> = {
  about: () => 'How they stand, for the GM’s desk',
  details: (standing) => <StandingFigures standing={standing} />,
};

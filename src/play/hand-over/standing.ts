import { fingerprint } from '../../rules/words';
import { preview } from '../actions';
import type { Campaign } from '../campaign';
import { changesBetween } from '../history/changes';
import { namesIn } from '../names';
import { sentencesOf } from '../sentences';
import { isLoot, type Item, replacedBy } from './parcel';

/** How one item of a pack stands to a campaign. Loot waits while there is no caster to hold it. */
export interface Standing {
  item: Item;
  is: 'new' | 'changed' | 'there' | 'waiting';
  /** What taking it would change. */
  notes: string[];
  /** Whether it is taken unless the player says otherwise. */
  advised: boolean;
}

/** Found by taking it in on trial, so that the preview cannot disagree with the action. */
export function standingOf(campaign: Campaign, casterId: string | null, item: Item): Standing {
  if (isLoot(item) && !casterId) return { item, is: 'waiting', notes: [], advised: false };
  const trial = preview(campaign, { type: 'receive', casterId, parcel: item });
  const differs =
    'campaign' in trial &&
    (trial.campaign.clock !== campaign.clock ||
      changesBetween(campaign, trial.campaign).some(({ before, after }) => fingerprint(before) !== fingerprint(after)));
  if (!differs) return { item, is: 'there', notes: [], advised: false };
  if (replacedBy(campaign, item) === undefined) return { item, is: 'new', notes: [], advised: true };
  // An old pack, read again, must not take the table back in time.
  return {
    item,
    is: 'changed',
    notes: sentencesOf(trial.outcome.facts, namesIn(trial.campaign)),
    advised: trial.campaign.clock >= campaign.clock,
  };
}

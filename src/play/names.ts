import { poolNames, type Pools } from '../rules/pools';
import type { Settings } from '../rules/settings';
import { type Campaign, effectName, subjectName } from './campaign';
import type { RunningEffect } from './casters/caster';
import { actorOf, GM } from './casters/gm';
import type { Subject } from './casters/subject';

/** What a sentence may look up. */
export interface Names extends Record<keyof Pools, string> {
  settings: Settings;
  caster: (id: string) => string;
  subject: (subject: Subject) => string;
  effect: (effect: RunningEffect) => string;
  /** "Ilse’s ", where there are several casters to tell apart. */
  whose: (id: string) => string;
  /** "Ilse’s Armor on Bram", or "Ilse’s Armor" where it is on Ilse. */
  ownEffect: (casterId: string, effect: RunningEffect) => string;
}

/** A caster whom the action has removed is still named. */
export function namesIn(campaign: Campaign, before = campaign): Names {
  const { settings } = campaign.header;
  const caster = (id: string): string => (actorOf(campaign, id) ?? before.casters[id])?.sheet.name ?? '';
  const whose = (id: string): string =>
    id === GM || Object.keys(campaign.casters).length > 1 ? `${caster(id)}’s ` : '';
  return {
    ...poolNames(settings),
    settings,
    caster,
    subject: (subject) => subjectName(campaign, subject),
    effect: (effect) => effectName(campaign, effect),
    whose,
    ownEffect: (id, effect) =>
      whose(id) + (whose(id) && effect.subject?.casterId === id ? effect.name : effectName(campaign, effect)),
  };
}

/** The words for each kind of fact, by its key. A fact with nothing to say gives an empty text. */
export type SentenceTable = Record<string, (figures: never, names: Names) => string>;

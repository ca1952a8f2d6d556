import { poolNames, type Pools } from '../../rules/pools';
import type { Settings } from '../../rules/settings';
import { GM } from '../model/actors';
import { type Campaign, effectName, hasCard, subjectName } from '../model/campaign';
import { isOn, type RunningEffect } from '../model/caster';
import type { Stop } from '../model/running-spells';
import type { Subject } from '../model/subject';

/** What a sentence may look up. */
export interface Names extends Record<keyof Pools, string> {
  settings: Settings;
  caster: (id: string) => string;
  subject: (subject: Subject) => string;
  hasCard: (subject: Subject) => boolean;
  effect: (effect: RunningEffect) => string;
  /** "Ilse’s ", where there are several casters to tell apart. */
  whose: (id: string) => string;
  /** "Ilse’s Armor on Bram", or "Ilse’s Armor" where it is on Ilse. */
  ownEffect: (casterId: string, effect: RunningEffect) => string;
}

/** A caster whom the action has removed is still named. */
export function namesIn(campaign: Campaign, before = campaign): Names {
  const { settings } = campaign.header;
  const caster = (id: string): string =>
    id === GM ? 'The GM' : ((campaign.casters[id] ?? before.casters[id])?.sheet.name ?? '');
  const whose = (id: string): string =>
    id === GM || Object.keys(campaign.casters).length > 1 ? `${caster(id)}’s ` : '';
  return {
    ...poolNames(settings),
    settings,
    caster,
    subject: (subject) => subjectName(campaign, subject),
    hasCard: (subject) => hasCard(campaign, subject.name),
    effect: (effect) => effectName(campaign, effect),
    whose,
    ownEffect: (id, effect) =>
      whose(id) +
      (whose(id) && effect.subjects.length === 1 && isOn(effect, id) ? effect.name : effectName(campaign, effect)),
  };
}

/** A sentence for each key of a table of facts or objections. One with nothing to say gives an empty text. */
export type Sentences<Table> = { [Key in keyof Table]: (fact: { is: Key } & Table[Key], names: Names) => string };

export function stopText({ casterId, task, effect, harms }: Stop, names: Names): string {
  if (!effect) return `${names.caster(casterId)} is ready: ${task?.title}.`;
  const name = `${names.ownEffect(casterId, effect)}`;
  return harms ? `${name} can be kept up only by tiring or hurting its caster.` : `${name} can be kept up.`;
}

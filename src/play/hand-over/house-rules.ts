import { TOTALS } from '../../rules/dice';
import { SETTING_KEYS } from '../../rules/settings';
import type { Header } from '../model/campaign';
import type { Fact } from '../model/facts';
import type { Play } from '../model/play';

export type CampaignRules = Pick<Header, 'name' | 'settings' | 'failureLines' | 'houseRules'>;

export function applyCampaignRules(play: Play, rules: Partial<CampaignRules>): void {
  const before = { ...play.campaign.header };
  const { settings, failureLines, houseRules } = Object.assign(play.header(), rules);
  const lines = TOTALS.filter((total) => (failureLines[total] ?? '') !== (before.failureLines[total] ?? ''));
  play.record(
    ...SETTING_KEYS.filter((key) => settings[key] !== before.settings[key]).map((key): Fact => ({
      is: 'setting-changed',
      key,
      from: before.settings[key],
      to: settings[key],
    })),
    ...lines.map((total): Fact => ({ is: 'failure-line-changed', total, line: failureLines[total] ?? '' })),
  );
  if (houseRules !== before.houseRules) play.record({ is: 'house-rules-changed', erased: !houseRules });
}

/** Only what changes, so that two changes in quick succession cannot undo each other. An empty line is erased. */
export type RulesChange = Partial<Omit<CampaignRules, 'settings'>> & { settings?: Partial<Header['settings']> };

export const houseRuleActions = {
  saveSettings(play: Play, { rules }: { rules: RulesChange }): void {
    const { name, settings, failureLines, houseRules } = play.before.header;
    play.title = { is: 'change-settings' };
    if (rules.name && rules.name !== name) play.record({ is: 'campaign-renamed', name: rules.name });
    applyCampaignRules(play, {
      name: rules.name ?? name,
      houseRules: rules.houseRules ?? houseRules,
      settings: { ...settings, ...rules.settings },
      failureLines: { ...failureLines, ...rules.failureLines },
    });
  },
};

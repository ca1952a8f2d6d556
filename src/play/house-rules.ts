import { TOTALS } from '../rules/dice';
import { settingText } from '../rules/setting-text';
import { SETTING_KEYS, SETTINGS } from '../rules/settings';
import type { Header } from './campaign';
import type { Play } from './play';

export type CampaignRules = Pick<Header, 'name' | 'settings' | 'failureLines' | 'houseRules'>;

export function applyCampaignRules(play: Play, rules: Partial<CampaignRules>): void {
  const before = { ...play.campaign.header };
  const { settings, failureLines, houseRules } = Object.assign(play.header(), rules);
  const lines = TOTALS.filter((total) => (failureLines[total] ?? '') !== (before.failureLines[total] ?? ''));
  play.note(
    ...SETTING_KEYS.filter((key) => settings[key] !== before.settings[key]).map(
      (key) =>
        `${SETTINGS[key].label}: ${settingText(key, before.settings[key])} → ${settingText(key, settings[key])}.`,
    ),
    ...lines.map(
      (total) =>
        `The critical failure line on ${total} is ${failureLines[total] ? `now “${failureLines[total]}”` : 'erased'}.`,
    ),
    ...(houseRules === before.houseRules ? [] : [`The house rules are ${houseRules ? 'written anew' : 'erased'}.`]),
  );
}

/** Only what changes, so that two changes in quick succession cannot undo each other. An empty line is erased. */
export type RulesChange = Partial<Omit<CampaignRules, 'settings'>> & { settings?: Partial<Header['settings']> };

export const houseRuleActions = {
  saveSettings(play: Play, { rules }: { rules: RulesChange }): void {
    const { name, settings, failureLines, houseRules } = play.before.header;
    play.title = 'Change the campaign’s settings';
    if (rules.name && rules.name !== name) play.note(`The campaign is now called ${rules.name}.`);
    applyCampaignRules(play, {
      name: rules.name ?? name,
      houseRules: rules.houseRules ?? houseRules,
      settings: { ...settings, ...rules.settings },
      failureLines: { ...failureLines, ...rules.failureLines },
    });
  },
};

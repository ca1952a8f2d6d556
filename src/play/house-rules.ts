import { TOTALS } from '../rules/dice';
import { settingText } from '../rules/setting-text';
import { SETTING_KEYS, SETTINGS } from '../rules/settings';
import type { Header } from './campaign';
import type { Play } from './play';

export type HouseRules = Pick<Header, 'name' | 'settings' | 'failureLines'>;

export function applyHouseRules(play: Play, rules: Partial<HouseRules>): void {
  const before = play.before.header;
  const { settings, failureLines } = Object.assign(play.header(), rules);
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
  );
}

/** Only what changes, so that two changes in quick succession cannot undo each other. An empty line is erased. */
export type RulesChange = Partial<Omit<HouseRules, 'settings'>> & { settings?: Partial<Header['settings']> };

export const houseRuleActions = {
  saveSettings(play: Play, { rules }: { rules: RulesChange }): void {
    const { name, settings, failureLines } = play.before.header;
    play.title = 'Change the campaign’s settings';
    if (rules.name && rules.name !== name) play.note(`The campaign is now called ${rules.name}.`);
    applyHouseRules(play, {
      name: rules.name ?? name,
      settings: { ...settings, ...rules.settings },
      failureLines: { ...failureLines, ...rules.failureLines },
    });
  },
};

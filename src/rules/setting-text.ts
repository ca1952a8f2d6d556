import { type Setting, type SettingKey, SETTINGS, type Settings } from './settings';

export function settingText(key: SettingKey, value: Settings[SettingKey]): string {
  const setting: Setting = SETTINGS[key];
  if (setting.type === 'toggle') return value ? 'on' : 'off';
  return setting.type === 'choice' ? (setting.options[String(value)] ?? '') : String(value ?? '') || 'none';
}

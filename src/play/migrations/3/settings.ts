import { settingText } from '../../../rules/setting-text';
import { SETTING_KEYS, SETTINGS } from '../../../rules/settings';
import type { Converters3 } from './format-2';

interface Rules2 {
  name: string;
  settings: Record<string, unknown>;
  failureLines: Record<string, string>;
}

const KIND = 'settings-form';

function changesIn(from: Rules2, typed: Rules2, saved: Rules2): string[] {
  const isUnsaved = (read: (rules: Rules2) => unknown): boolean =>
    (read(typed) ?? '') !== (read(from) ?? '') && (read(typed) ?? '') !== (read(saved) ?? '');
  return [
    ...(isUnsaved(({ name }) => name) ? [`The campaign’s name: ${typed.name}.`] : []),
    ...SETTING_KEYS.filter((key) => isUnsaved(({ settings }) => settings[key])).map(
      (key) => `${SETTINGS[key].label}: ${settingText(key, typed.settings[key] as never)}.`,
    ),
    ...Object.keys({ ...from.failureLines, ...typed.failureLines })
      .filter((total) => isUnsaved(({ failureLines }) => failureLines[total]))
      .map((total) => `The failure line on ${total}: “${typed.failureLines[total] ?? ''}”`),
  ];
}

/** Format 1 kept settings as a draft until Save. One that it left behind is neither applied unasked nor lost. */
export const settings3: Converters3 = {
  draft: (draft: { key: string[] }) => (draft.key[2] === KIND ? null : draft),
  notes({ drafts, header }) {
    const draft = drafts.find(([key]) => key[2] === KIND)?.[1] as { from: Rules2; value: Rules2 } | undefined;
    const changes = draft ? changesIn(draft.from, draft.value, header as Rules2) : [];
    return changes.length ? ['These changes in Campaign settings were never saved, and do not apply.', ...changes] : [];
  },
};

import SETTING_NAMES from './setting-names.json' with { type: 'json' };
import type { Converters3 } from './format-2';

interface Rules2 {
  name: string;
  settings: Record<string, string | number | boolean | null>;
  failureLines: Record<string, string>;
}

const KIND = 'settings-form';

const SETTINGS: Record<string, { label: string; options?: Record<string, string> }> = SETTING_NAMES;

const valueText = (value: string | number | boolean | null | undefined, options?: Record<string, string>): string =>
  options ? (options[String(value)] ?? '') : String(value ?? '') || 'none';

function changesIn(from: Rules2, typed: Rules2, saved: Rules2): string[] {
  const isUnsaved = (read: (rules: Rules2) => unknown): boolean =>
    (read(typed) ?? '') !== (read(from) ?? '') && (read(typed) ?? '') !== (read(saved) ?? '');
  return [
    ...(isUnsaved(({ name }) => name) ? [`The campaign’s name: ${typed.name}.`] : []),
    ...Object.entries(SETTINGS)
      .filter(([key]) => isUnsaved(({ settings }) => settings[key]))
      .map(([key, { label, options }]) => `${label}: ${valueText(typed.settings[key], options)}.`),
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

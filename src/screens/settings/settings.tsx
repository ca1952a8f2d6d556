import { For, type JSX, Show } from 'solid-js';
import { unknownLimits } from '../../rules/books/libram';
import { TOTALS } from '../../rules/dice';
import { settingText } from '../../rules/setting-text';
import { DEFAULT_SETTINGS, GROUPS, SETTING_KEYS, type SettingKey, SETTINGS, type Source } from '../../rules/settings';
import { campaignDraft } from '../../storage/drafts';
import { catalogue } from '../../storage/libraries';
import { campaign } from '../../storage/store';
import { act } from '../../ui/act';
import { Fold, Notes } from '../../ui/blocks';
import { Button } from '../../ui/controls';
import { DeclaredField } from '../../ui/form/declared-field';
import { createEditing } from '../../ui/form/editing';
import { TextField } from '../../ui/form/fields';
import { FormPage } from '../../ui/form/form';
import { bind } from '../../ui/form/typed-field';
import { back } from '../../ui/router';

const SOURCES: Record<Source, string> = {
  article: 'From the article',
  ruling: 'Our ruling',
  unconfirmed: 'Unconfirmed: check your book',
};

const hintFor = (key: SettingKey): string =>
  `${SETTINGS[key].hint ?? ''} Default: ${settingText(key, DEFAULT_SETTINGS[key])}. ${SOURCES[SETTINGS[key].source]}.`.trim();

export default function Settings(): JSX.Element {
  const editing = createEditing(campaignDraft('settings-form'), () => {
    const { name, settings, failureLines } = campaign().header;
    return { name, settings, failureLines };
  });
  const rules = editing.value;
  const keysIn = (group: string): SettingKey[] => SETTING_KEYS.filter((key) => SETTINGS[key].group === group);
  const summary = (group: string): string => {
    const changed = keysIn(group).filter((key) => rules.settings[key] !== DEFAULT_SETTINGS[key]).length;
    return changed ? `${group} (${changed} changed)` : group;
  };
  return (
    <FormPage
      title="Campaign settings"
      editing={editing}
      onDone={back}
      onSave={(value) => act({ type: 'saveSettings', rules: value })}
    >
      <TextField label="Campaign’s name" required {...bind(rules, 'name')} />
      <For each={GROUPS}>
        {(group, index) => (
          <Fold summary={summary(group)} open={index() === 0}>
            <For each={keysIn(group)}>
              {(key) => (
                <DeclaredField field={{ ...SETTINGS[key], hint: hintFor(key) }} values={rules.settings} name={key} />
              )}
            </For>
            <Show
              when={group === SETTINGS.onlyColleges.group && (rules.settings.onlyColleges || rules.settings.onlySpells)}
            >
              <Notes
                kind="warning"
                notes={unknownLimits(
                  [...catalogue().values()].map(({ spell }) => spell),
                  rules.settings,
                )}
              />
            </Show>
          </Fold>
        )}
      </For>
      <Fold summary="Critical failure lines">
        <small>
          Type in your own lines, and a backfire will show the one that it rolls. Where one is empty, the app names the
          book’s table.
        </small>
        <For each={TOTALS}>
          {(total) => (
            <TextField
              label={`On ${total}`}
              longest={1000}
              value={rules.failureLines[total] ?? ''}
              onChange={(line) => (rules.failureLines[total] = line)}
            />
          )}
        </For>
      </Fold>
      <Button kind="quiet" onClick={() => Object.assign(rules.settings, DEFAULT_SETTINGS)}>
        Put every setting back to its default
      </Button>
    </FormPage>
  );
}

import { For, type JSX, Match, Show, Switch, untrack } from 'solid-js';
import type { HouseRules } from '../../play/campaign-actions';
import { TOTALS } from '../../rules/dice';
import { unknownLimits } from '../../rules/books/libram';
import {
  DEFAULT_SETTINGS,
  GROUPS,
  type Setting,
  SETTING_KEYS,
  type SettingKey,
  SETTINGS,
  type Source,
} from '../../rules/settings';
import { settingText } from '../../rules/setting-text';
import { catalogue } from '../../storage/libraries';
import { campaign } from '../../storage/store';
import { Fold, Notes } from '../../ui/blocks';
import { Button, Chips, chipsOf } from '../../ui/controls';
import { SwitchField } from '../../ui/form/choice-fields';
import { OptionalNumber, TextField } from '../../ui/form/fields';
import { createEditing } from '../../ui/form/editing';
import { FormPage } from '../../ui/form/form';
import { bind } from '../../ui/form/typed-field';
import { back } from '../../ui/router';
import { act } from '../../ui/act';

const SOURCES: Record<Source, string> = {
  article: 'From the article',
  ruling: 'Our ruling',
  unconfirmed: 'Unconfirmed: check your book',
};

const hintFor = (key: SettingKey): string =>
  `${SETTINGS[key].hint ?? ''} Default: ${settingText(key, DEFAULT_SETTINGS[key])}. ${SOURCES[SETTINGS[key].source]}.`.trim();

/** Drawn from the setting's declaration, which also fixes the type of its value. */
function SettingField(props: { values: Record<string, unknown>; name: SettingKey }): JSX.Element {
  const setting: Setting = SETTINGS[props.name];
  const field = <T,>(): { value: T; onChange: (value: T) => void } =>
    bind(props.values as Record<string, T>, props.name);
  const about = { label: setting.label, hint: hintFor(props.name) };
  return (
    <Switch>
      <Match when={setting.type === 'toggle'}>
        <SwitchField {...about} {...field<boolean>()} />
      </Match>
      <Match when={setting.type === 'text'}>
        <TextField {...about} longest={5000} {...field<string>()} />
      </Match>
      <Match when={setting.type === 'amount' && setting}>
        {(amount) => (
          <OptionalNumber
            {...about}
            min={amount().min}
            max={amount().max}
            fractional={amount().fractional}
            required={amount().default !== null}
            {...field<number | null>()}
          />
        )}
      </Match>
      <Match when={setting.type === 'choice' && setting}>
        {(choice) => (
          <div>
            <Chips label={about.label} chips={chipsOf(choice().options)} {...field<string>()} />
            <span class="hint">{about.hint}</span>
          </div>
        )}
      </Match>
    </Switch>
  );
}

export default function Settings(): JSX.Element {
  const editing = createEditing<HouseRules>(`settings/${untrack(campaign).header.id}`, () => {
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
            <For each={keysIn(group)}>{(key) => <SettingField values={rules.settings} name={key} />}</For>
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

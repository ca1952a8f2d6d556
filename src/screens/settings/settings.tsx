import { For, type JSX } from 'solid-js';
import type { CampaignRules } from '../../play/hand-over/house-rules';
import { TOTALS } from '../../rules/dice';
import type { Field } from '../../rules/fields';
import { settingText } from '../../rules/setting-text';
import { DEFAULT_SETTINGS, GROUPS, SETTING_KEYS, type SettingKey, SETTINGS, type Source } from '../../rules/settings';
import { campaign, settings } from '../../storage/store';
import { Applied, applyRules } from '../../ui/form/applied';
import { DeclaredField } from '../../ui/form/declared-field';
import { TextField } from '../../ui/form/fields';
import { HouseRulesField } from '../../ui/hand-over/house-rules';
import { Fold, LazyFold, Notes, Section } from '../../ui/kit/blocks';
import { Button } from '../../ui/kit/controls';
import { MAGICS } from '../../ui/magics';
import { Page } from '../../ui/shell/page';

function hintFor(key: SettingKey): string {
  const isChanged = settings()[key] !== DEFAULT_SETTINGS[key];
  return [SETTINGS[key].hint, isChanged && `Default: ${settingText(key, DEFAULT_SETTINGS[key])}.`]
    .filter(Boolean)
    .join(' ');
}

const keysFrom = (source: Source, group?: string): SettingKey[] =>
  SETTING_KEYS.filter(
    (key) => SETTINGS[key].source === source && SETTINGS[key].group === (group ?? SETTINGS[key].group),
  );

const rules = (): CampaignRules => campaign().header;
const changedAmong = (keys: SettingKey[]): number =>
  keys.filter((key) => settings()[key] !== DEFAULT_SETTINGS[key]).length;

function summary(title: string, keys: SettingKey[]): string {
  const changed = changedAmong(keys);
  return changed ? `${title} (${changed} changed)` : title;
}

function Setting(props: { name: SettingKey }): JSX.Element {
  const field = (): Field => ({ ...SETTINGS[props.name], hint: hintFor(props.name) });
  return (
    <Applied<unknown>
      label={field().label}
      value={settings()[props.name]}
      text={settingText(props.name, settings()[props.name])}
      typed={field().type === 'amount' || field().type === 'text'}
      change={(value) => ({ settings: { [props.name]: value } })}
    >
      {(bound) => (
        <DeclaredField
          field={field()}
          name="value"
          values={{
            get value() {
              return bound.value;
            },
            set value(value) {
              bound.onChange(value);
            },
          }}
        />
      )}
    </Applied>
  );
}

const Some = (props: { keys: SettingKey[] }): JSX.Element => (
  <For each={props.keys}>
    {(key) => (
      <>
        <Setting name={key} />
        <Notes kind="warning" notes={MAGICS.flatMap((magic) => magic.settingWarnings?.(key) ?? [])} />
      </>
    )}
  </For>
);

const BySubject = (props: { source: Source }): JSX.Element => (
  <For each={GROUPS.filter((group) => keysFrom(props.source, group).length)}>
    {(group) => (
      <LazyFold summary={summary(group, keysFrom(props.source, group))}>
        <Some keys={keysFrom(props.source, group)} />
      </LazyFold>
    )}
  </For>
);

export default function Settings(): JSX.Element {
  return (
    <Page title="Campaign settings">
      <small>Each change applies at once, and a typed one when you leave its field. Undo takes any of them back.</small>

      <Applied label="The campaign’s name" typed value={rules().name} text={rules().name} change={(name) => ({ name })}>
        {(bound) => <TextField label="Campaign’s name" required {...bound} />}
      </Applied>
      <HouseRulesField />
      <Section title="The articles’ options">
        <Some keys={keysFrom('article')} />
      </Section>
      <Section title="Edition, and our rulings">
        <BySubject source="ruling" />
        <Fold summary="Critical failure lines">
          <small>
            A backfire shows the line that it rolls, unless Backfires is set to another table. Where one is empty, the
            app names the book’s table.
          </small>
          <For each={TOTALS}>
            {(total) => (
              <Applied
                label={`The line on ${total}`}
                typed
                value={rules().failureLines[total] ?? ''}
                text="as it was"
                change={(line) => ({ failureLines: { [total]: line } })}
              >
                {(bound) => <TextField label={`On ${total}`} longest={1000} {...bound} />}
              </Applied>
            )}
          </For>
        </Fold>
      </Section>
      <Section title="Unconfirmed: check your book">
        <BySubject source="unconfirmed" />
      </Section>
      <Button kind="quiet" off={!changedAmong(SETTING_KEYS)} onClick={() => applyRules({ settings: DEFAULT_SETTINGS })}>
        Put every setting back to its default
      </Button>
    </Page>
  );
}

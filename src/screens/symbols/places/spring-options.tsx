import { For, type JSX, Show } from 'solid-js';
import { hasSubjects, namesTyped } from '../../../play/desk/spring';
import { castersByName, partyOf, rivalsOf } from '../../../play/model/campaign';
import { sameName } from '../../../rules/words';
import { campaign } from '../../../storage/store';
import { OptionalText } from '../../../ui/wizard/choices';
import type { OptionsProps } from '../../../ui/wizard/options';
import { RuneCard } from './rune-card';

const Toggle = (props: { name: string; on: boolean; onChange: () => void }): JSX.Element => (
  <label class="chip">
    <input type="checkbox" checked={props.on} onChange={() => props.onChange()} />
    <bdi>{props.name}</bdi>
  </label>
);

const toggled = (list: string[], item: string, same: (a: string, b: string) => boolean = Object.is): string[] =>
  list.some((each) => same(each, item)) ? list.filter((each) => !same(each, item)) : [...list, item];

function Subjects(props: OptionsProps<'spring'>): JSX.Element {
  const others = (): string[] => namesTyped(props.choices.others);
  const party = (): string[] => partyOf(campaign()).map(({ id }) => id);
  const hitsAll = (): boolean => party().every((id) => props.choices.casterIds.includes(id));
  const besides = (): string[] => props.choices.casterIds.filter((id) => !party().includes(id));
  return (
    <>
      <Show when={castersByName(campaign()).length + campaign().header.names.length}>
        <div class="choice" role="group" aria-label="It goes off on">
          <span class="label">It goes off on</span>
          <div class="chips">
            <Show when={party().length > 2}>
              <Toggle
                name="The whole party"
                on={hitsAll()}
                onChange={() => props.choose({ casterIds: hitsAll() ? besides() : [...party(), ...besides()] })}
              />
            </Show>
            <For each={[...partyOf(campaign()), ...rivalsOf(campaign())]}>
              {({ id, sheet }) => (
                <Toggle
                  name={sheet.name}
                  on={props.choices.casterIds.includes(id)}
                  onChange={() => props.choose({ casterIds: toggled(props.choices.casterIds, id) })}
                />
              )}
            </For>
            <For each={campaign().header.names}>
              {(name) => (
                <Toggle
                  name={name}
                  on={others().some((each) => sameName(each, name))}
                  onChange={() => props.choose({ others: toggled(others(), name, sameName).join(', ') })}
                />
              )}
            </For>
          </div>
        </div>
      </Show>
      <OptionalText
        label="Others, by name"
        placeholder="Optional, with commas between"
        value={props.choices.others}
        onChange={(typed) => props.choose({ others: typed })}
      />
    </>
  );
}

export const SpringOptions = (props: OptionsProps<'spring'>): JSX.Element => (
  <>
    <Show when={hasSubjects(props.target)}>
      <Subjects {...props} />
    </Show>
    <div class="placed-rune card">
      <RuneCard rune={props.target} />
    </div>
  </>
);

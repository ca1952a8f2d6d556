import { For, type JSX, Match, Show, Switch, untrack } from 'solid-js';
import type { Caster } from '../../play/model/caster';
import { pointsLeft } from '../../play/points/points';
import { leftText } from '../../play/wording/amounts';
import { capitalised, grouped, listed } from '../../rules/words';
import { campaign, currentCaster, settings } from '../../storage/store';
import { actThen } from '../../ui/actions/act';
import type { SheetSection } from '../../ui/form/sheet-section';
import { sheetSections, unsavedSections } from '../../ui/form/sheet-sections';
import { RowLink, Section } from '../../ui/kit/blocks';
import { Button } from '../../ui/kit/controls';
import { Icon } from '../../ui/kit/icon';
import type { Address, ScreenProps } from '../../ui/shell/addresses';
import { Missing } from '../../ui/shell/missing';
import { Page } from '../../ui/shell/page';
import { go, home } from '../../ui/shell/router';
import { EditSection } from './edit';
import './sheet.css';

function Reading(props: { caster: Caster }): JSX.Element {
  const edit = ({ key }: SheetSection): Address => ['caster', props.caster.id, key];
  const isCurrent = (): boolean => currentCaster()?.id === props.caster.id;
  const known = (): number => props.caster.sheet.spells.length;
  return (
    <Page title={props.caster.sheet.name} class="sheet">
      <Show when={unsavedSections(props.caster.id)[0]}>
        {(first) => (
          <div class="rows">
            <RowLink
              title="Edits not yet saved"
              detail={listed(unsavedSections(props.caster.id).map(({ title }) => title))}
              to={edit(first())}
              mark={<Icon name="warning" />}
            />
          </div>
        )}
      </Show>
      <For each={sheetSections()}>
        {(section) => (
          <Section
            title={section.title}
            aside={
              <Button
                kind="quiet"
                icon="quill"
                label={`Edit ${section.title.toLowerCase()}`}
                onClick={() => go(...edit(section))}
              >
                Edit
              </Button>
            }
          >
            <section.Read caster={props.caster} />
          </Section>
        )}
      </For>
      <Show when={isCurrent()}>
        <div class="rows">
          <Show when={settings().libramMagic && known()}>
            <RowLink
              title="Known spells"
              detail={`${grouped(known())} from memory`}
              to={['spells']}
              mark={<Icon name="book" />}
            />
          </Show>
          <RowLink
            title="Earned points"
            detail={capitalised(leftText(pointsLeft(props.caster)))}
            to={['downtime']}
            mark={<Icon name="star" />}
          />
        </div>
      </Show>

      <Button kind="quiet" onClick={() => actThen({ type: 'deleteCaster', casterId: props.caster.id }, home)}>
        Delete this caster (can be undone)
      </Button>
    </Page>
  );
}

export default function CharacterSheet(props: ScreenProps): JSX.Element {
  const [casterId = '', key] = untrack(() => props.args);
  const section = untrack(sheetSections).find((each) => each.key === key);
  // A form stays open, and can still be saved, if another window deletes its caster.
  const opened = untrack(() => campaign().casters[casterId]);
  return (
    <Switch fallback={<Missing what="caster" />}>
      <Match when={opened && section && { caster: opened, section }} keyed>
        {(editing) => <EditSection {...editing} />}
      </Match>
      <Match when={campaign().casters[casterId]}>{(caster) => <Reading caster={caster()} />}</Match>
    </Switch>
  );
}

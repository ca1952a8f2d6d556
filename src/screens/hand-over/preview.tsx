import { createSignal, type JSX, Show } from 'solid-js';
import type { Action } from '../../play/actions';
import { type Parcel, replacedBy } from '../../play/parcel';
import { NOT_THE_MAKER, symbolObjections } from '../../rules/symbols/skills';
import { signed } from '../../rules/working';
import { phoneDraft } from '../../storage/drafts';
import { campaign, currentCaster } from '../../storage/store';
import { actThen } from '../../ui/act';
import { Notes, Refusal } from '../../ui/blocks';
import { consequencesOf, refusalOf } from '../../ui/consequences';
import { Button, Tick } from '../../ui/controls';
import { LibramFacts } from '../../ui/libram-facts';
import { verdictText } from '../../ui/libram-text';
import { Page } from '../../ui/page';
import { go, home } from '../../ui/router';
import { Card } from './card';

function remarksOn(parcel: Parcel): string[] {
  const caster = currentCaster();
  const replaced = replacedBy(campaign(), parcel);
  if (replaced) return [`It replaces ${replaced}. That can be undone.`];
  if (caster && parcel.kind === 'libram') return [verdictText(parcel.libram)];
  if (!caster || parcel.kind !== 'parchment') return [];
  const { maker, spell } = parcel.parchment;
  return [
    `It goes to ${caster.sheet.name}’s satchel, and needs study${maker.id === caster.id ? '' : `; activating it is at ${signed(NOT_THE_MAKER)}`}.`,
    ...symbolObjections(caster.sheet, spell),
  ];
}

export function Preview(props: { parcel: Parcel }): JSX.Element {
  const [gmAllows, setGmAllows] = createSignal(false);
  const action = (): Extract<Action, { type: 'receive' }> => ({
    type: 'receive',
    casterId: currentCaster()?.id ?? null,
    parcel: props.parcel,
    gmAllows: gmAllows(),
  });
  const needsCaster = (): boolean =>
    !currentCaster() && (props.parcel.kind === 'parchment' || props.parcel.kind === 'libram');
  const obstacle = (): string | undefined =>
    needsCaster()
      ? 'Only a caster can hold it. Make one, then read the code again.'
      : refusalOf({ ...action(), gmAllows: false });
  const add = (): Promise<void> =>
    actThen(action(), () => {
      phoneDraft('scanned').set(undefined);
      home();
    });
  return (
    <Page
      title="Receive"
      footer={
        <div class="buttons">
          <Button onClick={() => phoneDraft('scanned').set(undefined)}>Cancel</Button>
          <Show when={needsCaster()}>
            <Button kind="primary" onClick={() => go('caster', 'new')}>
              Make a caster
            </Button>
          </Show>
          <Show when={!obstacle() || gmAllows()}>
            <Button kind="primary" onClick={add}>
              Add
            </Button>
          </Show>
        </div>
      }
    >
      <Refusal reason={obstacle()} />
      <Show when={obstacle() && !needsCaster()}>
        <Tick label="GM allows it" checked={gmAllows()} onChange={setGmAllows} />
      </Show>
      <Card parcel={props.parcel} />
      <Notes kind="info" notes={obstacle() ? [] : remarksOn(props.parcel)} />
      <Notes kind="warning" notes={replacedBy(campaign(), props.parcel) ? consequencesOf(action()) : []} />
      <Show when={props.parcel.kind === 'libram' && props.parcel.libram}>
        {(libram) => <LibramFacts libram={libram()} />}
      </Show>
    </Page>
  );
}

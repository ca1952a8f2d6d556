import { createSignal, type JSX, Show, untrack } from 'solid-js';
import type { Action } from '../../play/actions';
import { isLoot, type Pack, type Parcel, replacedBy } from '../../play/hand-over/parcel';
import { legibleSymbols, NOT_THE_MAKER, symbolObjections } from '../../rules/symbols/skills';
import { signed } from '../../rules/working';
import { campaign, currentCaster } from '../../storage/store';
import { LibramFacts } from '../../ui/books/libram-facts';
import { verdictText } from '../../ui/books/libram-text';
import { Notes, Refusal } from '../../ui/kit/blocks';
import { Button, Tick } from '../../ui/kit/controls';
import { Page } from '../../ui/shell/page';
import { home } from '../../ui/shell/router';
import { actThen } from '../../ui/table/act';
import { scanned } from '../../ui/table/arrivals';
import { previewed } from '../../ui/table/preview';
import { Card } from './card';
import { createPicking, PackContents } from './pack-preview';

function remarksOn(parcel: Parcel): string[] {
  const caster = currentCaster();
  const replaced = replacedBy(campaign(), parcel);
  if (replaced) return [`It replaces ${replaced}. That can be undone.`];
  if (caster && parcel.kind === 'libram') return [verdictText(parcel.libram)];
  if (!caster || parcel.kind !== 'parchment') return [];
  const { maker, spell, unread } = parcel.parchment;
  if (unread)
    return [`${caster.sheet.name} reads: ${legibleSymbols(caster.sheet, spell)}. A successful study tells what it is.`];
  return [
    `It goes to ${caster.sheet.name}’s satchel, and needs study${maker.id === caster.id ? '' : `; activating it is at ${signed(NOT_THE_MAKER)}`}.`,
    ...symbolObjections(caster.sheet, spell),
  ];
}

interface PreviewProps {
  parcel: Parcel;
  /** Told whether loot is left that waits for a caster. */
  onAdded: (lootWaits: boolean) => void;
  /** What stands above it. */
  children: JSX.Element;
}

function Frame(props: Omit<PreviewProps, 'parcel'> & { waits: boolean; action: Action | undefined }): JSX.Element {
  async function add(action: Action): Promise<void> {
    const [waits, onAdded] = [props.waits, props.onAdded];
    await actThen(action, () => onAdded(waits));
  }
  return (
    <Page
      title="Receive"
      footer={
        <div class="buttons">
          <Button onClick={() => scanned.set(undefined)}>Cancel</Button>
          <Show when={props.waits}>
            <Button kind={props.action ? undefined : 'primary'} onClick={home}>
              Make a caster
            </Button>
          </Show>
          <Show when={props.action}>
            {(action) => (
              <Button kind="primary" onClick={() => add(action())}>
                Add
              </Button>
            )}
          </Show>
        </div>
      }
    >
      <Notes
        kind="info"
        notes={props.waits ? ['Only a caster can hold loot. The code will wait on this phone until you have one.'] : []}
      />
      {props.children}
    </Page>
  );
}

const receiving = (parcel: Parcel, gmAllows: boolean): Action => ({
  type: 'receive',
  casterId: currentCaster()?.id ?? null,
  parcel,
  gmAllows,
});

function ItemPreview(props: PreviewProps): JSX.Element {
  const [gmAllows, setGmAllows] = createSignal(false);
  const waits = (): boolean => isLoot(props.parcel) && !currentCaster();
  const obstacle = (): string | undefined => (waits() ? undefined : previewed(receiving(props.parcel, false)).refused);
  const action = (): Action => receiving(props.parcel, gmAllows());
  return (
    <Frame
      onAdded={props.onAdded}
      waits={waits()}
      action={waits() || (obstacle() && !gmAllows()) ? undefined : action()}
    >
      {props.children}
      <Refusal reason={obstacle()} />
      <Show when={obstacle()}>
        <Tick label="GM allows it" checked={gmAllows()} onChange={setGmAllows} />
      </Show>
      <Card parcel={props.parcel} />
      <Notes kind="info" notes={obstacle() ? [] : remarksOn(props.parcel)} />
      <Notes kind="warning" notes={replacedBy(campaign(), props.parcel) ? previewed(action()).words() : []} />
      <Show when={props.parcel.kind === 'libram' && props.parcel.libram}>
        {(libram) => <LibramFacts libram={libram()} />}
      </Show>
    </Frame>
  );
}

function PackPreview(props: PreviewProps & { parcel: Pack }): JSX.Element {
  const picking = createPicking(untrack(() => props.parcel));
  const action = (): Action | undefined => {
    const taken = picking.taken();
    const pack = { ...props.parcel, items: taken.map(({ item }) => item) };
    return taken.length
      ? receiving(
          pack,
          taken.some(({ is }) => is === 'there'),
        )
      : undefined;
  };
  return (
    <Frame onAdded={props.onAdded} waits={picking.standings().some(({ is }) => is === 'waiting')} action={action()}>
      {props.children}
      <Card parcel={props.parcel} />
      <Notes
        kind="info"
        notes={picking.standings().every(({ is }) => is === 'there') ? ['This phone has all of it already.'] : []}
      />
      <PackContents picking={picking} />
    </Frame>
  );
}

export const Preview = (props: PreviewProps): JSX.Element => (
  <Show when={props.parcel.kind === 'pack' && props.parcel} keyed fallback={<ItemPreview {...props} />}>
    {(pack) => <PackPreview {...props} parcel={pack} />}
  </Show>
);

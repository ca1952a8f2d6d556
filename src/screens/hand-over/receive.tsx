import { createMemo, createSignal, type JSX, onCleanup, Show } from 'solid-js';
import { createScanner, scanPhoto } from '../../device/camera';
import { decode } from '../../exchange/code';
import { bytesOf, textOf } from '../../exchange/documents';
import { messageOf } from '../../exchange/unreadable';
import { duplicateOf, type Parcel, replacedBy } from '../../play/parcel';
import { SETTING_KEYS, SETTINGS } from '../../rules/settings';
import { symbolObjections } from '../../rules/symbols';
import { campaign, currentCaster, settings } from '../../storage/store';
import { Facts, Notes, Refusal } from '../../ui/blocks';
import { Button } from '../../ui/controls';
import { FileButton } from '../../ui/file-button';
import { TextField } from '../../ui/form/fields';
import { Form } from '../../ui/form/form';
import { Page } from '../../ui/page';
import { home } from '../../ui/router';
import { actThen } from '../act';
import { LibramFacts } from '../libram/facts';
import { verdictText } from '../libram/verdicts';
import { settingText } from '../settings/setting-text';
import { Card } from './card';
import { scanned } from './in-transit';

function Viewfinder(props: { onCode: (text: string) => void; onRefused: () => void }): JSX.Element {
  const video = (<video class="viewfinder" aria-label="Camera" autoplay muted playsinline />) as HTMLVideoElement;
  createScanner(video, props.onCode, props.onRefused);
  return video;
}

function remarksOn(parcel: Parcel): string[] {
  const caster = currentCaster();
  const replaced = replacedBy(campaign(), parcel);
  if (replaced) return [`It replaces ${replaced}. That can be undone.`];
  if (caster && parcel.kind === 'libram') return [verdictText(parcel.libram)];
  if (!caster || parcel.kind !== 'parchment') return [];
  const { maker, spell } = parcel.parchment;
  return [
    `It goes to ${caster.sheet.name}’s satchel, and needs study${maker.id === caster.id ? '' : '; activating it is at −4'}.`,
    ...symbolObjections(caster.sheet, spell),
  ];
}

function Preview(props: { parcel: Parcel }): JSX.Element {
  const obstacle = (): string | undefined =>
    !currentCaster() && (props.parcel.kind === 'parchment' || props.parcel.kind === 'libram')
      ? 'Make a caster first, to receive it.'
      : duplicateOf(campaign(), props.parcel);
  return (
    <Page
      title="Receive"
      footer={
        <div class="buttons">
          <Button onClick={() => scanned.set(undefined)}>Cancel</Button>
          <Show when={!obstacle()}>
            <Button
              kind="primary"
              onClick={() =>
                actThen({ type: 'receive', casterId: currentCaster()?.id ?? null, parcel: props.parcel }, () => {
                  scanned.set(undefined);
                  home();
                })
              }
            >
              Add
            </Button>
          </Show>
        </div>
      }
    >
      <Refusal reason={obstacle()} />
      <Card parcel={props.parcel} />
      <Notes kind="info" notes={obstacle() ? [] : remarksOn(props.parcel)} />
      <Show when={props.parcel.kind === 'libram' && props.parcel.libram}>
        {(libram) => <LibramFacts libram={libram()} />}
      </Show>
      <Show when={props.parcel.kind === 'settings' && props.parcel.rules.settings}>
        {(theirs) => (
          <Facts
            facts={Object.fromEntries(
              SETTING_KEYS.filter((key) => theirs()[key] !== settings()[key]).map((key) => [
                SETTINGS[key].label,
                `${settingText(key, settings()[key])} → ${settingText(key, theirs()[key])}`,
              ]),
            )}
          />
        )}
      </Show>
    </Page>
  );
}

export default function Receive(): JSX.Element {
  const [pasted, setPasted] = createSignal('');
  const [looking, setLooking] = createSignal(false);
  const [fault, setFault] = createSignal('');
  const reading = createMemo((): { parcel?: Parcel; refusal?: string } => {
    const code = scanned.get();
    try {
      return code === undefined ? {} : { parcel: decode(code) };
    } catch (error) {
      return { refusal: messageOf(error) };
    }
  });
  onCleanup(() => scanned.set(undefined));
  const take = (code: string | undefined, why = ''): void => {
    setLooking(false);
    setFault(why);
    scanned.set(code);
  };
  const readPhoto = async (photo: File): Promise<void> => {
    const code = await scanPhoto(photo);
    take(
      code ?? undefined,
      code
        ? ''
        : 'No QR code can be made out in that picture. Take it straight on, with the whole code and its white border in view.',
    );
  };
  const readText = (file: File): Promise<void> =>
    bytesOf(file)
      .then(textOf)
      .then(take, (error) => take(undefined, messageOf(error)));
  return (
    <Show
      when={reading().parcel}
      fallback={
        <Page
          title="Receive"
          footer={
            <div class="buttons">
              <Button kind="primary" icon="code" onClick={() => setLooking(!looking())}>
                {looking() ? 'Stop the camera' : 'Scan with the camera'}
              </Button>
            </div>
          }
        >
          <Refusal reason={fault() || reading().refusal} />
          <Show
            when={looking()}
            fallback={
              <p class="prose">
                Take in a parchment, libram, spell, lexicon, caster or a campaign’s settings from another phone or a
                printed card. You will see it before it is added.
              </p>
            }
          >
            <Viewfinder
              onCode={take}
              onRefused={() =>
                take(
                  undefined,
                  'The camera is not available. Allow it in the browser’s settings, or use a photo or the text code.',
                )
              }
            />
          </Show>
          <div class="buttons">
            <FileButton label="Use a photo" icon="code" accept="image/*" onFiles={([photo]) => readPhoto(photo)} />
            <FileButton
              label="Open a file"
              icon="arrive"
              onFiles={([file]) => (file.type.startsWith('image/') ? readPhoto(file) : readText(file))}
            />
          </div>
          <Form onSubmit={() => take(pasted())}>
            <TextField
              label="Text code"
              placeholder="INKCAST…"
              multiline
              required
              longest={Infinity}
              value={pasted()}
              onChange={setPasted}
            />
            <button class="button">Read the code</button>
          </Form>
        </Page>
      }
    >
      {(parcel) => <Preview parcel={parcel()} />}
    </Show>
  );
}

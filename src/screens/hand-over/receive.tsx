import { createMemo, createSignal, type JSX, onCleanup, Show } from 'solid-js';
import { createScanner, scanPhoto } from '../../device/camera';
import { decode } from '../../exchange/code';
import { bytesOf, textOf } from '../../exchange/documents';
import { messageOf } from '../../exchange/unreadable';
import type { Parcel } from '../../play/parcel';
import { phoneDraft } from '../../storage/drafts';
import { Refusal } from '../../ui/blocks';
import { Button } from '../../ui/controls';
import { FileButton } from '../../ui/file-button';
import { TextField } from '../../ui/form/fields';
import { Form } from '../../ui/form/form';
import { Page } from '../../ui/page';
import { Preview } from './preview';

function Viewfinder(props: { onCode: (text: string) => void; onRefused: () => void }): JSX.Element {
  const video = (<video class="viewfinder" aria-label="Camera" autoplay muted playsinline />) as HTMLVideoElement;
  createScanner(
    video,
    (text) => props.onCode(text),
    () => props.onRefused(),
  );
  return video;
}

export default function Receive(): JSX.Element {
  const [pasted, setPasted] = createSignal('');
  const [looking, setLooking] = createSignal(false);
  const [fault, setFault] = createSignal('');
  const reading = createMemo((): { parcel?: Parcel; refusal?: string } => {
    const code = phoneDraft('scanned').get();
    try {
      return code === undefined ? {} : { parcel: decode(code) };
    } catch (error) {
      return { refusal: messageOf(error) };
    }
  });
  onCleanup(() => phoneDraft('scanned').set(undefined));
  const take = (code: string | undefined, why = ''): void => {
    setLooking(false);
    setFault(why);
    phoneDraft('scanned').set(code);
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

import { batch, createEffect, createMemo, createSignal, type JSX, on, onCleanup, Show, untrack } from 'solid-js';
import { createScanner, scanPhoto } from '../../device/camera';
import { isIosTab } from '../../device/install';
import { paste } from '../../device/share';
import { createWakeLock } from '../../device/wake-lock';
import { codeTextOf, type Message, readMessage, withScanned } from '../../exchange/codes/message';
import { MOST_PARTS } from '../../exchange/codes/qr';
import { bytesOf } from '../../exchange/documents';
import { messageOf } from '../../exchange/unreadable';
import { cardOf, isPerson, isRoutine, type Person, whoIs } from '../../play/hand-over/cards';
import { isLoot } from '../../play/hand-over/loot';
import { GM } from '../../play/model/actors';
import { keptCode } from '../../play/model/loot';
import { itemsOf, type Parcel } from '../../play/model/parcel';
import { few, listed } from '../../rules/words';
import { campaign, currentCaster, ledger } from '../../storage/store';
import { act, actQuietly, attempt } from '../../ui/actions/act';
import { TextField } from '../../ui/form/fields';
import { Form } from '../../ui/form/form';
import { arrive, scanned } from '../../ui/hand-over/arrivals';
import { Notes, Refusal } from '../../ui/kit/blocks';
import { Button } from '../../ui/kit/controls';
import { copyAndSay } from '../../ui/kit/copy';
import { FileButton } from '../../ui/kit/file-button';
import { Bar } from '../../ui/kit/meter';
import type { ScreenProps } from '../../ui/shell/addresses';
import { Page } from '../../ui/shell/page';
import { back, home, readdress, replace, visit } from '../../ui/shell/router';
import { Preview } from './preview';

function Viewfinder(props: { onCode: (text: string) => void; onRefused: () => void }): JSX.Element {
  const video = (<video class="viewfinder" aria-label="Camera" autoplay muted playsinline />) as HTMLVideoElement;
  createWakeLock();
  createScanner(
    video,
    (text) => props.onCode(text),
    () => props.onRefused(),
  );
  return video;
}

const NO_CODE =
  'No QR code can be made out in that picture. Take it straight on, with the whole code and its white border in view.';
const NO_CAMERA = 'The camera is not available. Allow it in the browser’s settings, or use a photo or the text code.';

/** On iOS a link opens in the browser, whose storage the installed app cannot see. */
const InTheBrowser = (props: { code: string }): JSX.Element => (
  <div class="card stack">
    <p>
      This link has opened in the browser, not in the Inkcast on your Home Screen. Copy the code, open Inkcast there,
      and paste it under More, then Receive.
    </p>
    <Button kind="primary" onClick={() => copyAndSay(props.code)}>
      Copy
    </Button>
  </div>
);

function missingText({ have, of }: { have: number[]; of: number }): string {
  const missing = Array.from({ length: Math.min(of, MOST_PARTS) }, (_, index) => index + 1).filter(
    (part) => !have.includes(part),
  );
  return `${have.length} of ${of} parts are read. Still to scan: ${few(missing.map(String))}.`;
}

export default function Receive(props: ScreenProps): JSX.Element {
  // "Scan the party" starts the camera, and stays open after whatever is taken.
  const scansParty = untrack(visit).carried?.scansParty ?? false;
  const forParty = scansParty || untrack(ledger).casterId === GM;
  const linked = untrack(() => props.args.join('/'));
  const draft = untrack(scanned);
  if (linked) untrack(() => arrive(linked));
  // The codes that were waiting, and then whatever has been scanned since.
  const message = createMemo(() => {
    const waiting = Object.values(campaign().waiting).map(({ text }) => text);
    const text = draft.get();
    return [...waiting, ...(text === undefined || waiting.includes(text) ? [] : [text])].join('\n');
  });
  const holdsLink = (): boolean => Boolean(linked && message().includes(linked));
  const [pasted, setPasted] = createSignal('');
  const [looking, setLooking] = createSignal(scansParty);
  const [people, setPeople] = createSignal<string[]>([]);
  // A player is still holding their code up when it has been dealt with.
  const dealtWith = new Set<string>();
  const [busy, setBusy] = createSignal(false);
  const [fault, setFault] = createSignal('');
  const reading = createMemo((): Message | { refusal: string } | undefined => {
    try {
      return message() ? readMessage(message()) : undefined;
    } catch (error) {
      return { refusal: messageOf(error) };
    }
  });
  const part = <Key extends 'parcel' | 'have' | 'refusal'>(
    key: Key,
  ): Extract<ReturnType<typeof reading>, Record<Key, unknown>> | undefined => {
    const read = reading();
    return read && key in read ? (read as Extract<typeof read, Record<Key, unknown>>) : undefined;
  };

  // A link that has been dealt with must not come back with a reload.
  createEffect(() => linked && !holdsLink() && visit().path[0] === 'receive' && readdress('receive'));
  // A code that comes before there is a caster waits until it is added or cancelled. Any other ends with this screen.
  function keepWaiting(): void {
    const text = draft.get();
    // A person's code is soon out of date, and needs no caster.
    const read = part('parcel');
    const keeps = read && !isPerson(read.parcel);
    if (text === undefined || currentCaster() || !keeps || campaign().waiting[keptCode(text).id]) return;
    void attempt((storage) => storage.perform({ type: 'keepCode', text }));
  }
  createEffect(
    on(
      () => part('parcel')?.parcel,
      (parcel) => parcel && itemsOf(parcel).some(isLoot) && keepWaiting(),
    ),
  );
  onCleanup(() => {
    keepWaiting();
    draft.set(undefined);
  });
  function putAside(): void {
    for (const text of draft.get()?.split('\n') ?? []) dealtWith.add(text);
    setPasted('');
    draft.set(undefined);
  }
  const welcome = (parcel: Parcel): unknown =>
    setPeople([
      ...new Set([
        ...people(),
        ...itemsOf(parcel)
          .filter(isPerson)
          .map((person) => whoIs(person).name),
      ]),
    ]);

  function added(parcel: Parcel): void {
    putAside();
    welcome(parcel);
    const hasCardNow = (person: Person): boolean => Boolean(cardOf(campaign(), whoIs(person).id));
    // After a card, the next player's code is likely to follow.
    if (!scansParty && !itemsOf(parcel).filter(isPerson).some(hasCardNow)) home();
  }

  /** Only the code that has just come, if any has: those before it go on waiting. */
  function cancel(): void {
    const text = draft.get();
    const ids = Object.keys(campaign().waiting).filter((id) => text === undefined || id === keptCode(text).id);
    putAside();
    if (ids.length) void actQuietly({ type: 'dropCodes', ids });
  }

  function take(text: string): void {
    setFault('');
    const joined = withScanned(draft.get() ?? '', text);
    if (joined !== draft.get()) draft.set(joined);
  }
  async function follow(parcel: Parcel): Promise<void> {
    if (await act({ type: 'receive', casterId: null, parcel })) welcome(parcel);
  }
  /** How a known player stands needs no preview, so the camera goes straight on to the next. */
  function see(text: string): void {
    if (dealtWith.has(text)) return;
    const parcel = batch(() => {
      take(text);
      const read = part('parcel')?.parcel;
      if (!read || !isRoutine(campaign(), read)) return undefined;
      putAside();
      return read;
    });
    if (parcel) void follow(parcel);
  }
  function toggleCamera(): void {
    dealtWith.clear();
    setFault('');
    setLooking(!looking());
  }
  async function readFiles(files: File[], asPhotos: boolean): Promise<void> {
    setBusy(true);
    for (const file of files)
      try {
        const texts =
          asPhotos || file.type.startsWith('image/') ? await scanPhoto(file) : [codeTextOf(await bytesOf(file))];
        if (texts.length) take(texts.join('\n'));
        else setFault(NO_CODE);
      } catch (error) {
        setFault(messageOf(error));
      }
    setBusy(false);
  }
  const refused = (): void => {
    setLooking(false);
    setFault(NO_CAMERA);
  };
  const pasteIn = async (): Promise<void> => {
    const text = await paste();
    if (text) take(text);
    else setFault('Nothing could be pasted. Press on the box below, and choose Paste there.');
  };
  const browserNote = (): JSX.Element => (
    <Show when={isIosTab() && holdsLink()}>
      <InTheBrowser code={linked} />
    </Show>
  );

  return (
    <Show
      when={part('parcel')}
      keyed
      fallback={
        <Page
          title={scansParty ? 'Scan the party' : 'Receive'}
          footer={
            <div class="buttons">
              <Show when={people().length}>
                <Button onClick={() => (scansParty ? back() : replace('desk'))}>See the party</Button>
              </Show>
              <Button kind="primary" icon="code" onClick={toggleCamera}>
                {looking() ? 'Stop the camera' : 'Scan with the camera'}
              </Button>
            </div>
          }
        >
          <Refusal reason={fault() || part('refusal')?.refusal} />
          {browserNote()}
          <Show when={Object.keys(campaign().waiting).length}>
            <Button onClick={cancel}>Forget the waiting code</Button>
          </Show>
          <Show
            when={looking()}
            fallback={
              <Show when={!scansParty}>
                <p class="prose">
                  Take in the GM’s pack, loot, a spell or a caster from another phone or a printed card. You will see it
                  before it is added.
                </p>
              </Show>
            }
          >
            <Viewfinder onCode={see} onRefused={refused} />
          </Show>
          <Show when={scansParty}>
            <small>Each player opens More, and then “Show the GM”.</small>
          </Show>
          <div role="status" class="stack">
            <Notes kind="info" notes={busy() ? ['Reading…'] : []} />
            <Notes kind="info" notes={people().length ? [`Read so far: ${listed(people())}. Who is next?`] : []} />
            <Show when={part('have')}>
              {(parts) => (
                <>
                  <p>{missingText(parts())}</p>
                  <Bar share={parts().have.length / parts().of} />
                </>
              )}
            </Show>
          </div>
          <div class="buttons">
            <FileButton
              label="Use a photo"
              icon="code"
              accept="image/*"
              multiple
              onFiles={(photos) => readFiles(photos, true)}
            />
            <FileButton label="Open a file" icon="arrive" onFiles={(files) => readFiles(files, false)} />
            <Button onClick={pasteIn}>Paste</Button>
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
      {({ parcel, remarks }) => (
        <Preview parcel={parcel} forParty={forParty} onAdded={() => added(parcel)} onCancel={cancel}>
          {browserNote()}
          <Notes kind="warning" notes={remarks} />
        </Preview>
      )}
    </Show>
  );
}

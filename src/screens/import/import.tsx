import { createSignal, For, type JSX, onCleanup, Show, untrack } from 'solid-js';
import { readFiles } from '../../exchange/import/read-files';
import type { Library } from '../../rules/books/prerequisites';
import { few } from '../../rules/words';
import { notSavedText } from '../../storage/database';
import { changeLibraries, libraries } from '../../storage/libraries';
import { actQuietly } from '../../ui/actions/act';
import { previewed } from '../../ui/actions/preview';
import { arrive } from '../../ui/hand-over/arrivals';
import { Notes, Refusal, Section } from '../../ui/kit/blocks';
import { Button, IconButton } from '../../ui/kit/controls';
import { FileButton } from '../../ui/kit/file-button';
import { createLongJob } from '../../ui/kit/long-job';
import { notify } from '../../ui/kit/notice';
import { Page } from '../../ui/shell/page';
import { back, home, replace, visit } from '../../ui/shell/router';
import { CharacterPreview } from './character-preview';
import { handToPaste } from './converting';
import { FoundLibraries, namedApart, namesakesOf, Shelved } from './found-libraries';
import { createQueue, nameOfImported } from './queue';

const READY = 'The spells are ready to use';

export default function Import(): JSX.Element {
  const queue = createQueue();
  const found = (): Library[] => queue.libraries()?.found ?? [];
  const isEmpty = (): boolean => !found().length && !queue.character() && !queue.party().length;
  onCleanup(() => isEmpty() && queue.refusals().length && queue.forgetRefusals());
  const [fault, setFault] = createSignal('');
  const reading = createLongJob();
  const [removed, setRemoved] = createSignal<Library[]>([]);
  const gone = (): Library[] => removed().filter(({ id }) => !libraries().some((each) => each.id === id));

  async function choose(files: File[]): Promise<void> {
    setFault('');
    const chosen = await reading.run('Reading', (progress) => readFiles(files, progress));
    const { elsewhere } = chosen;
    if (elsewhere?.kind === 'sorcery') {
      handToPaste(elsewhere.listed, 'library');
      replace('paste');
    } else if (elsewhere) {
      arrive(elsewhere.code);
      replace('receive');
    } else queue.add({ found: namedApart(chosen.libraries), remarks: chosen.remarks }, chosen.sheets, chosen.refusals);
  }

  const change = (added: Library[], removedIds: string[], done: string, then?: () => void): Promise<unknown> =>
    changeLibraries(added, removedIds).then(
      async () => {
        then?.();
        const library = added.flatMap(({ spells }) => spells.map(({ spell }) => spell));
        const action = { type: 'completeWeapons', library } as const;
        const completed = previewed(action).refused ? null : await actQuietly(action);
        notify(done, completed?.entry.notes.join(' '));
      },
      (error) => setFault(notSavedText(error)),
    );

  const forParty = untrack(visit).path[1] === 'party';
  const replacedIds = (): string[] => namesakesOf(found()).map(({ id }) => id);

  const chooser = (): JSX.Element => (
    <FileButton label="Choose files" icon="arrive" multiple primary={isEmpty()} onFiles={choose} />
  );
  const notices = (): JSX.Element => (
    <>
      <For each={[fault(), ...queue.refusals()]}>{(reason) => <Refusal reason={reason} />}</For>
      <reading.Meter />
      <Notes kind="info" notes={queue.behind().length ? [`Next: ${few(queue.behind())}.`] : []} />
    </>
  );

  return (
    <Show
      when={queue.character()}
      keyed
      fallback={
        <Page
          title="Import"
          footer={
            <div class="buttons">
              <Show when={!isEmpty()} fallback={chooser()}>
                <Button onClick={queue.next}>Cancel</Button>
              </Show>
              <Show when={replacedIds().length}>
                <Button onClick={() => change(namedApart(found(), libraries()), [], READY, queue.next)}>
                  Keep both
                </Button>
              </Show>
              <Show when={found().length}>
                <Button kind="primary" onClick={() => change(found(), replacedIds(), READY, queue.next)}>
                  {replacedIds().length ? 'Replace' : 'Add'}
                </Button>
              </Show>
            </div>
          }
        >
          {notices()}
          <Show when={queue.party().length}>
            <Section title="Which character?">
              <For each={queue.party()}>
                {(each) => (
                  <Button onClick={() => queue.pick(each)}>
                    <bdi>{nameOfImported(each)}</bdi>
                  </Button>
                )}
              </For>
            </Section>
          </Show>
          <Show
            when={found().length}
            fallback={
              <p class="prose">
                Bring characters from GCS or GCA5, and spell libraries (.spl) from GCS, several at once if you like.
                With a library, three letters of a spell make a libram, prerequisites and all. A trait library (.adq) of
                Sorcery spells is converted to symbol spells. Files are read on this phone, and go nowhere.
              </p>
            }
          >
            <FoundLibraries found={found()} remarks={queue.libraries()?.remarks ?? []} />
          </Show>
          <Show when={!isEmpty()}>{chooser()}</Show>
          <Section title="Libraries on this phone">
            <div class="rows">
              <For
                each={libraries()}
                fallback={<p class="empty">None yet. For the rulebooks’ spells, choose your own .spl files.</p>}
              >
                {(library) => (
                  <Shelved library={library}>
                    <IconButton
                      icon="close"
                      label={`Remove ${library.name}`}
                      onClick={() => {
                        setRemoved([...gone(), library]);
                        void change([], [library.id], 'Removed. Librams made from it are kept.');
                      }}
                    />
                  </Shelved>
                )}
              </For>
            </div>
            <For each={gone()}>
              {(library) => (
                <Button icon="undo" onClick={() => change([library], [], READY)}>
                  Put back <bdi>{library.name}</bdi>
                </Button>
              )}
            </For>
          </Section>
        </Page>
      }
    >
      {(read) => (
        <CharacterPreview
          character={read}
          notices={notices()}
          forParty={forParty}
          onDone={(added) => {
            queue.next();
            if (added && isEmpty()) (forParty ? back : home)();
          }}
        >
          {chooser()}
          <reading.Meter />
        </CharacterPreview>
      )}
    </Show>
  );
}

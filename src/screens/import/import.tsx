import { createSignal, For, type JSX, Show } from 'solid-js';
import { bytesOf } from '../../exchange/documents';
import type { ImportedCharacter } from '../../exchange/import/imported';
import { type FileContent, readFile } from '../../exchange/import/read-file';
import type { Progress } from '../../exchange/progress';
import { messageOf } from '../../exchange/unreadable';
import type { Library } from '../../rules/books/prerequisites';
import { fold } from '../../rules/words';
import { notSavedText } from '../../storage/database';
import { campaignDraft } from '../../storage/drafts';
import { changeLibraries, libraries } from '../../storage/libraries';
import { Refusal, Section } from '../../ui/kit/blocks';
import { Button, IconButton } from '../../ui/kit/controls';
import { FileButton } from '../../ui/kit/file-button';
import { createLongJob } from '../../ui/kit/long-job';
import { notify } from '../../ui/kit/notice';
import { Page } from '../../ui/shell/page';
import { replace } from '../../ui/shell/router';
import { actQuietly } from '../../ui/table/act';
import { arrive } from '../../ui/table/arrivals';
import { previewed } from '../../ui/table/preview';
import { CharacterPreview } from './character-preview';
import { handToPaste } from './converting';
import { FoundLibraries, namedApart, namesakesOf, Shelved } from './found-libraries';

const READY = 'The spells are ready to use';

export default function Import(): JSX.Element {
  // Kept as a draft, so that an update or a restart does not lose a preview half corrected.
  const character = campaignDraft('import');
  const [refusal, setRefusal] = createSignal('');
  const reading = createLongJob();
  const [found, setFound] = createSignal<Library[]>([]);
  const [remarks, setRemarks] = createSignal<string[]>([]);
  const [party, setParty] = createSignal<ImportedCharacter[]>([]);
  const [removed, setRemoved] = createSignal<Library[]>([]);
  const gone = (): Library[] => removed().filter(({ id }) => !libraries().some((each) => each.id === id));

  async function readAll(files: File[], progress: Progress): Promise<[File, FileContent][]> {
    const contents: [File, FileContent][] = [];
    const report: Progress = (share) => progress((contents.length + share) / files.length);
    for (const file of files) {
      try {
        contents.push([file, await readFile(await bytesOf(file), report)]);
      } catch (error) {
        setRefusal(`${file.name}: ${messageOf(error)}`);
        return [];
      }
    }
    return contents;
  }

  function preview(chosen: ImportedCharacter): void {
    campaignDraft('import-form').set(undefined);

    character.set(chosen);
    setParty([]);
  }

  async function choose(files: File[]): Promise<void> {
    setRefusal('');
    setFound([]);
    setParty([]);
    const contents = await reading.run('Reading', (progress) => readAll(files, progress));
    const [other] = contents.map(([, content]) => content).filter(({ kind }) => kind !== 'library');
    if (other && contents.length > 1)
      return void setRefusal(
        'Several spell libraries can be imported together, but anything else goes one file at a time.',
      );
    if (other?.kind === 'character') return preview(other.character);
    if (other?.kind === 'party') return void setParty(other.characters);
    if (other?.kind === 'sorcery') {
      handToPaste(other.listed, 'library');
      return replace('paste');
    }

    if (other?.kind === 'code') {
      arrive(other.code);
      return replace('receive');
    }
    setRemarks(
      contents.flatMap(([{ name }, content]) =>
        content.kind === 'library' ? content.remarks.map((remark) => `${name}: ${remark}`) : [],
      ),
    );
    setFound(
      namedApart(
        contents.flatMap(([{ name }, content]) =>
          content.kind === 'library'
            ? { id: fold(name), name: name.replace(/\.\w+$/, ''), spells: content.spells }
            : [],
        ),
      ),
    );
  }

  const change = (added: Library[], removedIds: string[], done: string): Promise<unknown> =>
    changeLibraries(added, removedIds).then(
      async () => {
        setFound([]);
        const weapons = added.flatMap(({ spells }) =>
          spells.flatMap(({ spell: { name, damage, attack } }) => ((damage ?? attack) ? { name, damage, attack } : [])),
        );
        const action = { type: 'completeWeapons', weapons } as const;
        const completed = previewed(action).refused ? null : await actQuietly(action);
        notify(done, completed?.entry.notes.join(' '));
      },
      (error) => setRefusal(notSavedText(error)),
    );

  const replacedIds = (): string[] => namesakesOf(found()).map(({ id }) => id);

  const chooser = (): JSX.Element => (
    <FileButton
      label="Choose files"
      icon="arrive"
      multiple
      primary={!found().length && !character.get()}
      onFiles={choose}
    />
  );
  return (
    <Show
      // Other files come first, and leave a half-corrected preview as it was.
      when={!found().length && !party().length && character.get()}
      keyed
      fallback={
        <Page
          title="Import"
          footer={
            <div class="buttons">
              {chooser()}
              <Show when={replacedIds().length}>
                <Button onClick={() => change(namedApart(found(), libraries()), [], READY)}>Keep both</Button>
              </Show>
              <Show when={found().length}>
                <Button kind="primary" onClick={() => change(found(), replacedIds(), READY)}>
                  {replacedIds().length ? 'Replace' : 'Add'}
                </Button>
              </Show>
            </div>
          }
        >
          <Refusal reason={refusal()} />
          <reading.Meter />
          <Show when={party().length}>
            <Section title="Which character?">
              <For each={party()}>
                {(each) => (
                  <Button onClick={() => preview(each)}>
                    <bdi>{each.name || 'Unnamed caster'}</bdi>
                  </Button>
                )}
              </For>
            </Section>
          </Show>
          <Show
            when={found().length}
            fallback={
              <p class="prose">
                Bring a character from GCS or GCA5, or spell libraries (.spl) from GCS. With a library, three letters of
                a spell make a libram, prerequisites and all. A trait library (.adq) of Sorcery spells is converted to
                symbol spells. Files are read on this phone, and go nowhere.
              </p>
            }
          >
            <FoundLibraries found={found()} remarks={remarks()} />
          </Show>
          <Section title="Libraries on this phone">
            <div class="rows">
              <For
                each={libraries()}
                fallback={<p class="empty">None yet. Inkcast ships no spell list: choose your own .spl files.</p>}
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
        <CharacterPreview character={read} onDone={() => character.set(undefined)}>
          {chooser()}
          <Refusal reason={refusal()} />
          <reading.Meter />
        </CharacterPreview>
      )}
    </Show>
  );
}

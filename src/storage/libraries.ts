import { batch, createMemo, createRoot, createSignal } from 'solid-js';
import { type Catalogue, catalogueOf, type Library } from '../rules/books/prerequisites';
import { allOrNothing, withDatabase } from './database';
import { erase, put } from './schema';
import { savedGame } from './store';

// Spell libraries belong to the phone, not to a campaign, and are read only when a screen asks for them.

const [loaded, setLoaded] = createSignal<Library[]>([]);
const [grimoire, setGrimoire] = createSignal<Library[]>([]);
let asked = false;

const otherWindows = new BroadcastChannel('inkcast libraries');
otherWindows.onmessage = (): void => void (asked && reloadLibraries());

export async function reloadLibraries(): Promise<void> {
  asked = true;
  // Without its libraries a form only lacks suggestions, and the next action reports the fault.
  const [imported, own] = await Promise.all([
    withDatabase((database) => database.getAll('libraries')).catch(() => []),
    import('../content/books/grimoire/all').then(
      ({ GRIMOIRE }) => [GRIMOIRE],
      () => [],
    ),
  ]);
  batch(() => {
    setLoaded(imported);
    setGrimoire(own);
  });
}

/** Those that the player has imported. */
export function libraries(): Library[] {
  if (!asked) void reloadLibraries();
  return loaded();
}

const { inPlay, indexed } = createRoot(() => {
  const hasGrimoire = createMemo(() => savedGame()?.campaign.header.settings.grimoire);
  const inPlay = createMemo(() => [...loaded(), ...(hasGrimoire() ? grimoire() : [])]);
  const indexed = createMemo(() => catalogueOf(inPlay()));
  return { inPlay, indexed };
});

/** Every imported library, and the grimoire if the campaign uses it. */
export function librariesInPlay(): Library[] {
  libraries();
  return inPlay();
}

/** The spells of every imported library, and the grimoire's if it is in play. */
export function catalogue(): Catalogue {
  libraries();
  return indexed();
}

/** Whether the catalogue is as full as it will be. */
export const isCatalogueRead = (): boolean => grimoire().length > 0;

/** Adds and removes libraries, all or none. */
export async function changeLibraries(added: Library[], removedIds: string[] = []): Promise<void> {
  await withDatabase((database) =>
    allOrNothing(database, ['libraries'], (tx) => {
      for (const id of removedIds) erase(tx, 'libraries', id);
      for (const library of added) put(tx, 'libraries', library, library.id);
    }),
  );
  const gone = [...removedIds, ...added.map(({ id }) => id)];

  if (asked) setLoaded([...loaded().filter(({ id }) => !gone.includes(id)), ...added]);
  otherWindows.postMessage('changed');
}

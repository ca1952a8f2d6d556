export type Persistence = 'granted' | 'refused' | 'unavailable';

/** Asks the browser not to evict the app's data when the phone runs short of space. */
export async function requestPersistence(): Promise<Persistence> {
  if (!('storage' in navigator) || !('persist' in navigator.storage)) return 'unavailable';
  return (await navigator.storage.persist().catch(() => false)) ? 'granted' : 'refused';
}

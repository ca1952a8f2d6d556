import { toFormat2 } from './2/step';
import { toFormat3 } from './3/step';
import { toFormat4 } from './4/step';
import type { HeldCampaign, Migration, SavedData } from './saved-data';

/** The step at index N turns format N + 1 into the next. A released step is never changed. */
export const CHAIN: Migration[] = [toFormat2, toFormat3, toFormat4];

/** Brings records, undo steps, drafts, libraries, backups and codes alike up to the current format. */
export const migrated = <Held extends HeldCampaign>(format: number, some: Partial<SavedData<Held>>): SavedData<Held> =>
  CHAIN.slice(Math.max(0, format - 1)).reduce<SavedData<Held>>((data, step) => step(data), {
    campaigns: [],
    libraries: [],
    parcels: [],
    drafts: [],
    setAside: [],
    ...some,
  });

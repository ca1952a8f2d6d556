import { toFormat2 } from './2/step';
import type { HeldCampaign, Holdings, Migration } from './saved-data';

/** The step at index N turns format N + 1 into the next. A released step is never changed. */
export const CHAIN: Migration[] = [toFormat2];

/** Brings records, undo steps, drafts, libraries, backups and codes alike up to the current format. */
export const migrated = <Held extends HeldCampaign>(format: number, some: Partial<Holdings<Held>>): Holdings<Held> =>
  CHAIN.slice(Math.max(0, format - 1)).reduce<Holdings<Held>>((holdings, step) => step(holdings), {
    campaigns: [],
    libraries: [],
    parcels: [],
    drafts: [],
    setAside: [],
    ...some,
  });

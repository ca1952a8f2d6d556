/** One campaign in some format, not yet checked. It has a list for each kind of record in that format. */
export interface HeldCampaign {
  header: unknown;
  casters: unknown[];
  librams: unknown[];
  writings: unknown[];
  spells: unknown[];
  lexicons: unknown[];
  /** Entries keep their places through a migration, and new ones come last. */
  journal?: unknown[];
  /** Only a backup holds this. Storage keeps it in the ledger. */
  clock?: unknown;
  /** Only storage holds these two. Steps keep their places too. */
  ledger?: unknown;
  steps?: unknown[];
}

/** What storage, a backup or a code holds. Each has only some of it. */
export interface SavedData<Held extends HeldCampaign = HeldCampaign> {
  /** The most recently opened first. */
  campaigns: Held[];
  libraries: unknown[];
  parcels: unknown[];
  drafts: [key: unknown, value: unknown][];
  setAside: unknown[];
}

/** A step from one format to the next. It is pure, and never throws. */
export type Migration = <Held extends HeldCampaign>(data: SavedData<Held>) => SavedData<Held>;

/** What is too damaged to convert is passed on as it is, for the schemas to find. */
export function converted<T>(value: unknown, convert: (value: T) => unknown): unknown {
  try {
    return convert(value as T);
  } catch {
    return value;
  }
}

export const allConverted = <T>(values: unknown[], convert: (value: T) => unknown): unknown[] =>
  converted(values, (list: unknown[]) => list.map((value) => converted(value, convert))) as unknown[];

/** The kinds of record that an earlier format stored, and this one does not. */
export const FORMER_KINDS = ['appraisals'];

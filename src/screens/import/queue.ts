import { batch } from 'solid-js';
import type { ImportedCharacter } from '../../exchange/import/imported';
import type { CampaignDrafts } from '../../exchange/schemas/drafts';
import { campaignDraft } from '../../storage/drafts';

// The files that were chosen together. All of it is kept as drafts, so that a restart loses none.

export interface Queue {
  /** Libraries come first, and all together. */
  libraries: () => CampaignDrafts['import-libraries'] | undefined;
  /** The sheet in view, or else the characters of one file to choose from. */
  character: () => ImportedCharacter | undefined;
  party: () => ImportedCharacter[];
  /** The names of those behind what is in view. */
  behind: () => string[];
  refusals: () => string[];
  /** New files take the place of what is in view. The others still wait, and refused files displace nothing. */
  add: (libraries: CampaignDrafts['import-libraries'], sheets: ImportedCharacter[][], refusals: string[]) => void;
  pick: (character: ImportedCharacter) => void;
  /** Puts away what is in view, and the refusals above it. */
  next: () => void;
  forgetRefusals: () => void;
}

export const nameOfImported = ({ name }: ImportedCharacter): string => name || 'Unnamed caster';

export function createQueue(): Queue {
  const [shelf, current, kept] = [
    campaignDraft('import-libraries'),
    campaignDraft('import'),
    campaignDraft('import-queue'),
  ];
  const waiting = (): ImportedCharacter[][] => kept.get()?.waiting ?? [];
  const refusals = (): string[] => kept.get()?.refusals ?? [];
  const party = (): ImportedCharacter[] => (shelf.get() || current.get() ? [] : (waiting()[0] ?? []));
  const behind = (): ImportedCharacter[][] => waiting().slice(Number(party().length > 0));

  function show(character: ImportedCharacter | undefined, rest: ImportedCharacter[][], reasons: string[]): void {
    batch(() => {
      campaignDraft('import-form').set(undefined);
      current.set(character);
      kept.set(rest.length || reasons.length ? { waiting: rest, refusals: reasons } : undefined);
    });
  }

  function lineUp(
    libraries: CampaignDrafts['import-libraries'] | undefined,
    sheets: ImportedCharacter[][],
    reasons: string[],
  ): void {
    const [first, ...rest] = sheets;
    const only = !libraries && first?.length === 1 ? first[0] : undefined;
    batch(() => {
      shelf.set(libraries);
      show(only, only ? rest : sheets, reasons);
    });
  }

  return {
    libraries: shelf.get,
    character: current.get,
    party,
    behind: () => behind().flat().map(nameOfImported),
    refusals,
    add: (libraries, sheets, reasons) =>
      libraries.found.length || sheets.length
        ? lineUp(libraries.found.length ? libraries : undefined, [...sheets, ...behind()], reasons)
        : kept.set({ waiting: waiting(), refusals: reasons }),
    pick: (character) => show(character, behind(), refusals()),
    next: () => lineUp(undefined, behind(), []),
    forgetRefusals: () => kept.set(waiting().length ? { waiting: waiting(), refusals: [] } : undefined),
  };
}

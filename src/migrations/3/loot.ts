import NEW_CAMPAIGN from './new-campaign.json' with { type: 'json' };
import { allConverted, type HeldCampaign, type SavedData } from '../saved-data';
import type { Converters3 } from './format-2';

// What the GM kept in drafts becomes records.

interface Thing {
  id: string;
  unread?: boolean;
  quality?: string;
}
type OldLoot = { kind: 'parchment' | 'libram' } & Partial<Record<'parchment' | 'libram', Thing>>;
type Draft = [key: string[], value: unknown];

const KINDS = ['loot', 'loot-cards', 'secrets', 'pack', 'scanned'];
const isMoved = (draft: unknown): draft is Draft =>
  Array.isArray(draft) && Array.isArray(draft[0]) && KINDS.includes(String(draft[0][2]));
const fieldsOf = (value: unknown): Record<string, unknown> => Object(value) as Record<string, unknown>;
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const idOf = ({ ledger, header }: HeldCampaign): unknown => fieldsOf(ledger).id ?? fieldsOf(header).id;

function recordsOf(held: HeldCampaign, drafts: Draft[]): Record<'loot' | 'ticks' | 'waiting', unknown[]> {
  const value = (kind: string): unknown => drafts.find(([key]) => key[2] === kind)?.[1];
  const lootOf = (values: unknown[]): (OldLoot & { id: string })[] =>
    (values as (OldLoot | undefined)[]).flatMap((loot) => {
      const id = loot?.[loot.kind]?.id;
      return loot && id && ['parchment', 'libram'].includes(loot.kind) ? [{ ...loot, id }] : [];
    });
  const [cards, secrets] = [lootOf(listOf(value('loot-cards'))), lootOf(listOf(value('secrets')))];
  const known = [
    ...held.casters.flatMap((caster) => [fieldsOf(caster).ready, fieldsOf(caster).carried].flatMap(listOf)),
    ...held.librams,
  ]
    .map(fieldsOf)
    .filter(({ unread, quality }) => !unread && quality !== 'unknown')
    .map(({ id }) => id);
  const loot = [
    // The card of something that a caster holds is now only a tick.
    ...[...lootOf([value('loot')]), ...cards].filter(({ id }) => !known.includes(id)),
    // A secret is marked on a record of its own, so that no older undo step can take the mark off.
    ...secrets.map((each) => ({ ...each, [each.kind]: { ...each[each.kind], secret: true } })),
  ];
  const [pack, atFirst, text] = [value('pack'), ['settings', 'house-rules'], value('scanned')];
  const packed = Array.isArray(pack) ? pack.map(String) : atFirst;
  return {
    loot: Object.values(Object.fromEntries(loot.map((each) => [each.id, each]))),
    ticks: [
      ...cards.map(({ kind, id }) => ({ id: `cards/${kind}/${id}`, on: true })),
      ...packed.filter((key) => !atFirst.includes(key)).map((key) => ({ id: `pack/${key}`, on: true })),
      ...atFirst.filter((key) => !packed.includes(key)).map((key) => ({ id: `pack/${key}`, on: false })),
    ],
    waiting: typeof text === 'string' && text ? [{ id: 'code-1', text }] : [],
  };
}

/** A campaign used to be saved only with its first action, which a GM who only made loot never took. */
function neverSaved(id: string): HeldCampaign {
  const { header, spells, lexicons } = structuredClone(NEW_CAMPAIGN);
  const lists = { casters: [], librams: [], writings: [], shops: [], appraisals: [], places: [], gm: [] };
  const history = { entries: 0, oldest: 0, done: 0, made: 0, last: null, undoneRolls: [] };
  const ledger = { id, revision: 1, openedAt: 0, casterId: null, live: null, clock: 0, ...history };
  const saved = { header: { id, ...header }, clock: 0, casterId: null, journal: [], steps: [], ledger };
  return { ...lists, spells, lexicons, ...saved };
}

export const loot3: Converters3 = {
  afterAll(data) {
    const ids = data.campaigns.map(idOf);
    let number = 0;
    while (ids.includes(`first-${number}`)) number++;
    // A waiting code belonged to the whole phone. It goes to the campaign that was open.
    const open = data.campaigns.find(({ ledger }) => !fieldsOf(ledger).replaced);
    const ownerOf = ([[id]]: Draft): unknown => id || (open ? idOf(open) : `first-${number}`);
    const moved = (data.drafts as unknown[]).filter(isMoved);
    const unsaved = [...new Set(moved.map(ownerOf))]
      .filter((id) => !ids.includes(id))
      .map((id) => neverSaved(String(id)));
    const withRecords = (held: HeldCampaign): HeldCampaign => ({
      ...held,
      ...recordsOf(
        held,
        moved.filter((draft) => ownerOf(draft) === idOf(held)),
      ),
    });
    return {
      ...data,
      campaigns: allConverted([...data.campaigns, ...unsaved], withRecords) as HeldCampaign[],
      drafts: (data.drafts as unknown[]).filter((draft) => !isMoved(draft)) as SavedData['drafts'],
    };
  },
};

import type { Campaign } from './campaign';
import type { Actor } from './caster';

// A rune with no owner still has rolls to make, and spells that run on. The GM holds those, as a caster holds their own.

export const GM = 'gm';

/** The GM is stored only from their first action. */
export const NEW_GM: Actor = { id: GM, tasks: [], effects: [] };

export const actorOf = ({ casters, gm }: Campaign, id: string | null): Actor | undefined =>
  id === GM ? (gm[GM] ?? NEW_GM) : casters[id ?? ''];

export const actorsOf = ({ casters, gm }: Campaign): Actor[] => [...Object.values(casters), ...Object.values(gm)];

export const kindOfActor = (id: string): 'gm' | 'casters' => (id === GM ? 'gm' : 'casters');

export function withActor(campaign: Campaign, actor: Actor): Campaign {
  const kind = kindOfActor(actor.id);
  return { ...campaign, [kind]: { ...campaign[kind], [actor.id]: actor } };
}

/** Whether the desk has anything on it. */
export const hasDesk = ({ casters, cards, places, loot, shops }: Campaign): boolean =>
  [casters, cards, places, loot].some((table) => Object.keys(table).length > 0) ||
  Object.values(shops).some(({ trade }) => trade);

/** Whose table the app opens on: the one asked for, or else a player's, or else the GM's desk. */
export function seatIn(campaign: Campaign, wanted: string | null): string | null {
  if (actorOf(campaign, wanted)) return wanted;
  return Object.values(campaign.casters).find(({ rival }) => !rival)?.id ?? (hasDesk(campaign) ? GM : null);
}

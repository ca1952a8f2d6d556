import { sameName } from '../../words';
import type { SymbolSpell } from '../spell';

/**
 * A learned spell joins the campaign under the id that the repertoire gave it. Once a player has renamed it, it is
 * another spell, and the original is offered again under an id of its own.
 */
export function stillOffered(original: SymbolSpell, listed: Record<string, SymbolSpell>): SymbolSpell {
  const taken = listed[original.id];
  return taken?.origin === 'own' && !sameName(taken.name, original.name)
    ? stillOffered({ ...original, id: `${original.id}.again` }, listed)
    : original;
}

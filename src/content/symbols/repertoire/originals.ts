import { sameName } from '../../../rules/words';
import type { SymbolSpell } from '../../../rules/symbols/spell';
import { REVISED } from './entry';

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

/** Those that a campaign lists neither as they are, nor as first released under the same name. */
export const notHeld = (offered: SymbolSpell[], listed: Record<string, SymbolSpell>): SymbolSpell[] =>
  offered.filter(({ id, name }) => {
    const first = id.endsWith(REVISED) ? listed[id.slice(0, -REVISED.length)] : undefined;
    return !listed[id] && !(first && sameName(first.name, name));
  });

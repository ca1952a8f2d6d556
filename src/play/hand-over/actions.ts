import { type Play, refuse } from '../play';
import { changedLoot, heldLoot, isKnown, recordOf } from './loot';
import { isTickedAtFirst, lootKey, tickId, type TickList } from './pack';
import { keptCode, type Loot } from './records';

function setTick(play: Play, list: TickList, key: string, on: boolean): void {
  const id = tickId(list, key);
  if (on === isTickedAtFirst(id)) play.remove('ticks', id);
  else play.put('ticks', { id, on });
}

// The journal can be shared with the players, so these titles name no loot.
export const lootActions = {
  /** New loot goes on the list of cards to print. */
  makeLoot(play: Play, { loot }: { loot: Loot }): void {
    play.title = { is: 'lootMade', kind: loot.kind };
    play.put('loot', recordOf(loot));
    setTick(play, 'cards', lootKey(loot), true);
  },

  deleteLoot(play: Play, { id }: { id: string }): void {
    const loot = play.get('loot', id);
    play.title = { is: 'lootDeleted', kind: loot.kind };
    play.remove('loot', id);
    for (const list of ['pack', 'cards'] as const) setTick(play, list, lootKey(loot), false);
  },

  /** Marks every copy of it that knows the truth. */
  keepSecret(play: Play, { id, secret }: { id: string; secret: boolean }): void {
    const [record, held] = [play.campaign.loot[id], heldLoot(play.campaign).get(id)];
    const known = held && isKnown(held.loot) ? held : undefined;
    if (!record && !known) refuse('That is no longer on this phone.');
    play.title = { is: 'secretKept', secret };
    if (record) play.put('loot', recordOf(changedLoot(record, { secret })));
    if (known?.loot.kind === 'libram') play.edit('librams', id).secret = secret;
    else if (known) {
      const { ready, carried } = play.edit('casters', known.holderId);
      for (const parchment of [...ready, ...carried]) if (parchment.id === id) parchment.secret = secret;
    }
  },

  tick(play: Play, { list, keys, on }: { list: TickList; keys: string[]; on: boolean }): void {
    play.title = { is: 'ticked', list, on, amount: keys.length };
    for (const key of keys) setTick(play, list, key, on);
  },

  keepCode(play: Play, { text }: { text: string }): void {
    play.title = { is: 'codeKept' };
    play.put('waiting', keptCode(text));
  },

  dropCodes(play: Play, { ids }: { ids: string[] }): void {
    play.title = { is: 'codesDropped', amount: ids.length };
    for (const id of ids) play.remove('waiting', id);
  },
};

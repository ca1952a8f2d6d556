import { subjectIn } from '../model/campaign';
import { asSubject } from '../model/caster';
import { keptCode, type Loot, type LootMark } from '../model/loot';
import { gone } from '../model/objections';
import { type Play, refuse } from '../model/play';
import type { Subject } from '../model/subject';
import { changed, changedLoot, heldLoot, isKnown, lootId, lootIn, recordOf } from './loot';
import { isTickedAtFirst, lootKey, tickId, type TickList } from './pack';

function setTick(play: Play, list: TickList, key: string, on: boolean): void {
  const id = tickId(list, key);
  if (on === isTickedAtFirst(id)) play.remove('ticks', id);
  else play.put('ticks', { id, on });
}

function untick(play: Play, loot: Loot): void {
  for (const list of ['pack', 'cards'] as const) setTick(play, list, lootKey(loot), false);
}

/** New loot goes on the list of cards to print. */
export function addLoot(play: Play, loot: Loot): void {
  const last = Object.values(play.campaign.loot).reduce((most, { serial = 0 }) => Math.max(most, serial), 0);
  play.put('loot', { ...recordOf(loot), serial: last + 1 });
  setTick(play, 'cards', lootKey(loot), true);
}

function markTaken(play: Play, id: string, who: Subject): void {
  const record = play.edit('loot', id);
  record.takenBy = who;
  untick(play, record);
}

/** After every action: the GM's loot that has turned up in a caster's hands is taken. */
export function noteTakers(play: Play): void {
  const { before, campaign } = play;
  const touched = lootIn(changed(campaign.casters, before.casters), changed(campaign.librams, before.librams));
  const found = touched.filter(({ loot }) => before.loot[lootId(loot)] && !campaign.loot[lootId(loot)]?.takenBy);
  if (!found.length) return;
  const held = heldLoot(before);
  for (const { loot, holderId } of found)
    if (!held.has(lootId(loot))) markTaken(play, lootId(loot), asSubject(play.get('casters', holderId)));
}

// The journal can be shared with the players, so these titles name no loot.
export const lootActions = {
  /** Says whom a piece is for, or who took it. Null takes the mark off. */
  markLoot(play: Play, { id, mark, who }: { id: string; mark: LootMark; who: Subject | null }): void {
    const record = play.edit('loot', id);
    play.title = { is: 'loot-marked', kind: record.kind, mark, on: who !== null };
    if (who === null) return void delete record[mark];
    const known = subjectIn(play.campaign, who);
    // The name is kept beside the id, for a phone that knows the caster by another.
    const person = { ...known, name: play.campaign.casters[known.casterId ?? '']?.sheet.name ?? known.name };
    if (!person.name) refuse({ is: 'unnamed', what: 'person' });
    if (mark === 'takenBy') markTaken(play, id, person);
    else record.meantFor = person;
  },

  deleteLoot(play: Play, { id }: { id: string }): void {
    const loot = play.get('loot', id);
    play.title = { is: 'loot-deleted', kind: loot.kind };
    play.remove('loot', id);
    untick(play, loot);
  },

  /** Marks every copy of it that knows the truth. */
  keepSecret(play: Play, { id, secret }: { id: string; secret: boolean }): void {
    const [record, held] = [play.campaign.loot[id], heldLoot(play.campaign).get(id)];
    const known = held && isKnown(held.loot) ? held : undefined;
    if (!record && !known) refuse(gone('record'));
    play.title = { is: 'secret-kept', secret };
    if (record) play.put('loot', recordOf(changedLoot(record, { secret })));
    if (known?.loot.kind === 'libram') play.edit('librams', id).secret = secret;
    else if (known) {
      const { ready, carried } = play.edit('casters', known.holderId).symbols;
      for (const parchment of [...ready, ...carried]) if (parchment.id === id) parchment.secret = secret;
    }
  },

  tick(play: Play, { list, keys, on }: { list: TickList; keys: string[]; on: boolean }): void {
    play.title = { is: 'ticked', list, on, amount: keys.length };
    for (const key of keys) setTick(play, list, key, on);
  },

  keepCode(play: Play, { text }: { text: string }): void {
    play.title = { is: 'code-kept' };
    play.put('waiting', keptCode(text));
  },

  dropCodes(play: Play, { ids }: { ids: string[] }): void {
    play.title = { is: 'codes-dropped', amount: ids.length };
    for (const id of ids) play.remove('waiting', id);
  },
};

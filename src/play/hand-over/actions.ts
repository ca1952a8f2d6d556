import { subjectIn } from '../model/campaign';
import { keptCode, type Loot, type LootMark } from '../model/loot';
import { type Play, refuse } from '../model/play';
import type { Subject } from '../model/subject';
import { holdersOf, recordOf } from './loot';
import { isTickedAtFirst, lootKey, tickId, type TickList } from './pack';
import { keepSecret } from './secrets';

function setTick(play: Play, list: TickList, key: string, on: boolean): void {
  const id = tickId(list, key);
  if (on === isTickedAtFirst(id)) play.remove('ticks', id);
  else play.put('ticks', { id, on });
}

function untick(play: Play, loot: Loot): void {
  for (const list of ['pack', 'cards'] as const) setTick(play, list, lootKey(loot), false);
}

/** New loot goes on the list of cards to print. */
export function addLoot(play: Play, loot: Loot, secret: boolean): void {
  const last = Object.values(play.campaign.loot).reduce((most, { serial = 0 }) => Math.max(most, serial), 0);
  play.put('loot', { ...recordOf(loot), serial: last + 1 });
  setTick(play, 'cards', lootKey(loot), true);
  if (secret) keepSecret(play, loot);
}

function markTaken(play: Play, id: string, who: Subject): void {
  const record = play.edit('loot', id);
  record.takenBy = who;
  untick(play, record);
}

/** The GM's loot that has turned up in someone's hands is taken. */
export function noteTakers(play: Play): void {
  const untaken = Object.values(play.campaign.loot).filter(({ takenBy }) => !takenBy);
  if (!untaken.length) return;
  const [before, now] = [holdersOf(play.before), holdersOf(play.campaign)];
  for (const { id } of untaken) {
    const [holder] = now.get(id) ?? [];
    if (holder && !before.has(id)) markTaken(play, id, holder);
  }
}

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
    // The truth of a thing that somebody holds is still needed.
    if (!loot.takenBy && !holdersOf(play.campaign).has(id)) play.remove('secrets', id);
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

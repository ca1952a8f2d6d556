import type { Libram, Quality } from '../../rules/books/libram';
import type { Campaign } from '../model/campaign';
import type { Loot, Secret } from '../model/loot';
import { gone } from '../model/objections';
import { type Play, refuse } from '../model/play';
import { allLoot, lootId } from './loot';

// A secret is a record of its own, which no parcel holds.

function secretOf(loot: Loot): Secret {
  if (loot.kind === 'parchment') {
    const { id, name, level, symbols } = loot.parchment.spell;
    return { kind: 'parchment', id: loot.parchment.id, spell: { id, name, level, symbols } };
  }
  const { id, title, spell, quality, writerSkill } = loot.libram;
  return { kind: 'libram', id, title, spell: spell.name, quality, writerSkill };
}

/** Parts a book from its truth. */
export function concealed(play: Play, libram: Libram): Libram {
  play.put('secrets', secretOf({ kind: 'libram', libram: withTruth(play.campaign, libram) }));
  return { ...libram, quality: 'unknown' };
}

/** A book as the GM knows it. */
export function withTruth({ secrets }: Campaign, libram: Libram): Libram {
  const secret = secrets[libram.id];
  return secret?.kind === 'libram' && libram.quality === 'unknown' ? { ...libram, quality: secret.quality } : libram;
}

/** What this phone does not know itself, it cannot keep back. */
export const isKnown = ({ secrets }: Campaign, loot: Loot): boolean =>
  lootId(loot) in secrets || (loot.kind === 'parchment' ? !loot.parchment.unread : loot.libram.quality !== 'unknown');

/** The ids that would give a secret away: each secret thing's own, and for a parchment its spell's. */
export const secretIds = ({ secrets }: Campaign): string[] =>
  Object.values(secrets).flatMap((secret) => (secret.kind === 'parchment' ? [secret.id, secret.spell.id] : secret.id));

/** Writes it in every copy of the book on this phone: the loot's, the shelf's and that of a ritual under way. */
function setQuality(play: Play, id: string, quality: Quality): void {
  const { loot, librams, casters } = play.campaign;
  if (loot[id]?.kind === 'libram') play.put('loot', { ...loot[id], libram: { ...loot[id].libram, quality } });
  if (!librams[id]) return;
  const { ownerId } = Object.assign(play.edit('librams', id), { quality });
  if (!casters[ownerId]?.tasks.length) return;
  for (const task of play.edit('casters', ownerId).tasks)
    if (task.kind === 'ritual' && task.target.id === id) task.target.quality = quality;
}

export function keepSecret(play: Play, loot: Loot): void {
  if (loot.kind === 'parchment') play.put('secrets', secretOf(loot));
  else setQuality(play, loot.libram.id, concealed(play, loot.libram).quality);
}

export const secretActions = {
  keepSecret(play: Play, { id, secret }: { id: string; secret: boolean }): void {
    play.title = { is: 'secret-kept', secret };
    if (secret) {
      const loot = allLoot(play.campaign).get(id);
      return keepSecret(play, loot && isKnown(play.campaign, loot) ? loot : refuse(gone('record')));
    }
    const truth = play.get('secrets', id);
    play.remove('secrets', id);
    if (truth.kind === 'libram') setQuality(play, id, truth.quality);
  },
};

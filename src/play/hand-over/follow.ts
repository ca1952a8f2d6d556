import type { Pools } from '../../rules/pools';
import { blankSheet, type Sheet } from '../../rules/sheet';
import { sameName } from '../../rules/words';
import { clamp } from '../../rules/working';
import type { Scene } from '../model/campaign';
import { type Caster, newCaster, timedTask, unwounded } from '../model/caster';
import type { Followed, Lists, Mention } from '../model/followed';
import { gone } from '../model/objections';
import { type Play, refuse } from '../model/play';
import type { Standing } from '../model/standing';
import { shifted } from '../time/set-clock';
import { type Person, whoIs } from './same-person';
import { effectMention } from './standing-of';

// The GM's copy of a caster follows the player's codes. The pools are its own, so that hits and time act on them.
// The lists are only words, kept beside whatever the copy holds.

/** It has no magic on it, as when a caster is known only by how they stand. */
const isBare = ({ magery, lexicons, spells, lastFile }: Sheet): boolean =>
  magery === null && !lexicons.length && !spells.length && !lastFile;

export const lacksSheet = ({ followed, sheet }: Caster): boolean => followed !== null && isBare(sheet);

/** What is kept of the player, once this code of theirs has been taken for the caster `id`. */
export function followedAfter(before: Followed | null, person: Person, id: string, clock: number): Followed | null {
  const theirId = whoIs(person).id;
  if (!before && theirId === id && person.shownAt === undefined) return null;
  return {
    knownAs: [...new Set([...(before?.knownAs ?? []), theirId])].filter((each) => each !== id),
    shownAt: person.shownAt ?? before?.shownAt ?? 0,
    listed: person.kind === 'standing' ? { lists: person.lists, readAt: clock } : null,
  };
}

function followStones(play: Play, caster: Caster, { stones }: Standing): void {
  const unmatched = [...caster.stones];
  for (const theirs of stones) {
    const stone = { ...theirs, charge: clamp(theirs.charge, 0, theirs.capacity), since: play.campaign.clock };
    const index = unmatched.findIndex(({ name }) => sameName(name, theirs.name));
    const [own] = index < 0 ? [] : unmatched.splice(index, 1);
    if (own) Object.assign(own, stone);
    else caster.stones.push({ ...stone, id: play.newId() });
  }
}

/** What runs on both phones ends when the player says. Upkeep is paid on their phone, so it is not paid here too. */
function followDeadlines(scene: Scene, lists: Lists): void {
  const { clock } = scene.campaign;
  const leftOf = (mentions: Mention[], name: string): number | null | undefined =>
    mentions.find((each) => each.name === name)?.left;
  for (const effect of scene.caster.effects) {
    const left = leftOf(lists.effects, effectMention(scene, effect).name);
    if (left) effect.endsAt = clock + left;
    if (effect.endsAt > clock && effect.maintenance !== null) effect.upkeep = 'end';
  }
  const task = timedTask(scene.caster);
  const left = task && leftOf(lists.tasks, task.title);
  if (!task || typeof left !== 'number') return;
  const by = Math.min(clock + left - task.endsAt, clock - task.startedAt);
  Object.assign(task, { startedAt: task.startedAt + by, endsAt: task.endsAt + by });
}

const POOLS: (keyof Pools)[] = ['fp', 'hp', 'er'];

/** Brings the caster `id` up to date, and makes them if they are not here. Whose home is open does not change. */
export function follow(play: Play, standing: Standing, id: string): void {
  const { campaign } = play;
  const { name, attributes, pools, full, rest, erSince, fall } = standing;
  const before = campaign.casters[id];
  const caster = before ? play.edit('casters', id) : play.put('casters', newCaster(id, blankSheet()));
  caster.sheet = { ...caster.sheet, ...full, ...(isBare(caster.sheet) && { name, ...attributes }) };
  const changes = POOLS.filter((pool) => before && caster[pool] !== pools[pool]).map((pool) => ({
    pool,
    from: caster[pool],
    to: pools[pool],
  }));
  const times = shifted({ ...caster, rest, erSince }, campaign.clock);
  Object.assign(caster, {
    fp: clamp(pools.fp, -full.fp, full.fp),
    hp: Math.min(pools.hp, full.hp),
    er: clamp(pools.er, 0, full.er),
    erSince: times.erSince,
    rest: timedTask(caster) ? null : times.rest,
    // The player makes their own HT rolls.
    wounds: { ...unwounded(), fall, excused: true },
    followed: followedAfter(caster.followed, standing, id, campaign.clock),
  } satisfies Partial<Caster>);
  followStones(play, caster, standing);
  followDeadlines({ campaign, caster }, standing.lists);
  play.record(before ? { is: 'followed', casterId: id, changes } : { is: 'joins-party', casterId: id });
}

export const partyActions = {
  /** For an evening on which the caster is played on this phone. */
  forgetStanding(play: Play, { casterId }: { casterId: string }): void {
    const caster = play.edit('casters', casterId);
    if (!caster.followed?.listed) refuse(gone('record'));
    caster.followed.listed = null;
    play.title = { is: 'standing-forgotten', casterId };
  },
};

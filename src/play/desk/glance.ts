import { type Scene } from '../model/campaign';
import { spellsAround } from '../model/running-spells';
import { taskEnd } from '../time/clock';
import { effectMention, listsOf } from '../hand-over/standing-of';
import { LISTS, type Lists, type Mention } from '../model/followed';

/** A caster's tasks, effects and pieces, as the GM's card has them. */
export interface Glance {
  /** From the player's latest code, or from this phone where there is none. */
  lists: Lists;
  /** What this phone holds besides. What is running there still counts, when time passes. */
  onlyHere: Lists;
}

const eachList = (make: (key: keyof Lists) => Mention[]): Lists =>
  Object.fromEntries(LISTS.map((key) => [key, make(key)])) as Lists;

/** After so many seconds: a rune is armed again, an effect has ended or been kept up, and a task is over once its roll was due. */
function aged(key: keyof Lists, { name, left, kept }: Mention, seconds: number): Mention[] {
  if (left === null || seconds <= 0) return [{ name, left }];
  if (left > seconds || (key === 'tasks' && left === seconds)) return [{ name, left: left - seconds }];
  if (kept) return [{ name: `${name} (kept up)`, left: null }];
  return key === 'runes' ? [{ name, left: null }] : [];
}

/** Each of `others` accounts for one that is alike. */
function without(mentions: Mention[], others: Mention[]): Mention[] {
  const unused = [...others];
  return mentions.filter(({ name, left }) => {
    const index = unused.findIndex((other) => other.name === name && other.left === left);
    return index < 0 || !unused.splice(index, 1);
  });
}

export function glanceAt(scene: Scene): Glance {
  const { campaign, caster } = scene;
  const [own, listed] = [listsOf(scene), caster.followed?.listed];
  const lists = eachList((key) =>
    listed ? listed.lists[key].flatMap((each) => aged(key, each, campaign.clock - listed.readAt)) : own[key],
  );
  const onlyHere = eachList((key) => without(own[key], lists[key]));
  if (caster.rest) lists.tasks = [{ name: 'Resting', left: (taskEnd(caster) ?? 0) - campaign.clock }, ...lists.tasks];
  const fromOthers = spellsAround(campaign, caster)
    .filter(({ casterId }) => casterId !== caster.id)
    .map(({ casterId, effect }) => {
      const { name, left } = effectMention(scene, effect);
      const owner = campaign.casters[casterId]?.sheet.name;
      return { name: owner ? `${owner}’s ${name}` : name, left };
    });
  return { lists: { ...lists, effects: [...lists.effects, ...fromOthers] }, onlyHere };
}

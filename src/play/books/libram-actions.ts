import { learnObjections, pointsToLearn, studyHours } from '../../rules/books/learning';
import type { Libram } from '../../rules/books/libram';
import { timeToWork, workedIn } from '../../rules/downtime';
import type { MemorisedSpell } from '../../rules/sheet';
import { HOUR, span } from '../../rules/time';
import { count, sameName } from '../../rules/words';
import { clamp } from '../../rules/working';
import { passedOn } from '../hand-over/loot';
import { type Play, refuse, waive } from '../play';
import { startSequel } from '../tasks/lifecycle';
import { libramOf, type Work } from './belongings';
import { throwing } from './missile';
import { shelve } from './shelf';
import { creditStudy, hoursStudied, learnFrom, passWorkdays } from './work';

export const libramActions = {
  saveLibram(play: Play, { casterId, libram }: { casterId: string; libram: Libram }): void {
    const shelved = play.campaign.librams[libram.id];
    play.title = `${shelved ? 'Edit' : 'Shelve'} the libram of ${libram.spell.name}`;
    shelve(play, play.as(shelved?.ownerId ?? casterId).caster, libram);
  },

  /** Gives a libram to another caster on this phone, or parts with it. */
  giveLibram(play: Play, { id, toId }: { id: string; toId: string | null }): void {
    const libram = play.get('librams', id);
    const receiver = toId === null ? null : play.edit('casters', toId);
    play.as(libram.ownerId);
    play.remove('librams', id);
    if (receiver) shelve(play, receiver, passedOn(libramOf(libram), libram.ownerId));
    play.title = receiver
      ? `Give ${libram.spell.name} to ${receiver.sheet.name}`
      : `Part with the libram of ${libram.spell.name}`;
  },

  learn(play: Play, args: { id: string; hours: number; teacher: boolean; passTime: boolean; gmAllows: boolean }): void {
    const libram = play.get('librams', args.id);
    const { caster, campaign } = play.as(libram.ownerId);
    const work: Work = { kind: 'study', libramId: args.id, teacher: args.teacher };
    const from = campaign.clock;
    waive(play, learnObjections(caster.sheet, libram, campaign.header.settings), args.gmAllows);
    const hours = Math.min(
      args.hours,
      studyHours(caster.sheet, libram, hoursStudied(caster, libram.spell.name), args.teacher, campaign.header.settings)
        .left,
    );
    const until = from + timeToWork(hours * HOUR);
    if (args.passTime) passWorkdays(play, until, [work]);
    else creditStudy(play, work, hours);
    const stopped = args.passTime && campaign.clock < until;
    play.title = `Study ${libram.spell.name} for ${stopped ? span(workedIn(campaign.clock - from)) : count(hours, 'hour')}`;
  },

  /** Points beyond the sheet's spare ones are left to the player's own accounts, as for a symbol spell. */
  learnWithPoints(play: Play, { id, gmAllows }: { id: string; gmAllows: boolean }): void {
    const libram = play.get('librams', id);
    const sheet = play.sheetOf(play.as(libram.ownerId).caster.id);
    waive(play, learnObjections(sheet, libram, play.campaign.header.settings), gmAllows);
    const points = pointsToLearn(sheet, libram);
    const spare = clamp(sheet.unspentPoints, 0, points);
    sheet.unspentPoints -= spare;
    play.title = `Learn ${libram.spell.name} for ${count(points, 'character point')}`;
    learnFrom(play, libram);
    if (spare) play.note(`${count(sheet.unspentPoints, 'spare point')} left.`);
    if (spare < points) play.note(`Mark ${count(points - spare, 'point')} as spent on your own character sheet.`);
  },

  saveMemorised(play: Play, { casterId, known }: { casterId: string; known: MemorisedSpell }): void {
    const sheet = play.sheetOf(play.as(casterId).caster.id);
    const others = sheet.spells.filter(({ id }) => id !== known.id);
    const twin = others.find(({ spell }) => sameName(spell.name, known.spell.name));
    if (twin) refuse(`${sheet.name} already knows ${twin.spell.name}, at ${twin.level}. Edit that one instead.`);
    sheet.spells = [...others, known];
    play.title = `Know ${known.spell.name} at ${known.level}`;
  },

  forget(play: Play, { casterId, id }: { casterId: string; id: string }): void {
    const sheet = play.sheetOf(play.as(casterId).caster.id);
    play.title = `Remove ${sheet.spells.find((known) => known.id === id)?.spell.name ?? 'a spell'} from the sheet`;
    sheet.spells = sheet.spells.filter((known) => known.id !== id);
  },

  pinSpell(play: Play, { casterId, id, pinned }: { casterId: string; id: string; pinned: boolean }): void {
    const { caster } = play.as(casterId);
    const known = caster.sheet.spells.find((each) => each.id === id) ?? refuse('That spell is no longer on the sheet.');
    play.title = `${pinned ? 'Pin' : 'Unpin'} ${known.spell.name}`;
    caster.pinnedSpells = [...caster.pinnedSpells.filter((each) => each !== id), ...(pinned ? [id] : [])];
  },

  letGo(play: Play, { casterId, taskId, thrown }: { casterId: string; taskId: string; thrown: boolean }): void {
    const scene = play.as(casterId);
    const missile = scene.caster.missile ?? refuse('No missile is in hand.');
    scene.caster.missile = null;
    play.title = `${thrown ? 'Throw' : 'Drop'} ${missile.spell.name}`;
    if (thrown) startSequel(play, scene, taskId, throwing(missile));
  },
};

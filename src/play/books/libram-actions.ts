import { HOURS_A_POINT, learnObjections, levelAtOnePoint, studyHours } from '../../rules/books/learning';
import type { Libram } from '../../rules/books/libram';
import { type MemorisedSpell, spellLevel, withoutRepeats } from '../../rules/sheet';
import { HOUR, span } from '../../rules/time';
import { count, sameName } from '../../rules/words';
import { passTime } from '../advance';
import type { Caster } from '../caster';
import { type Play, refuse, waive } from '../play';
import { startSequel } from '../tasks/lifecycle';
import { libramOf, type Work } from './belongings';
import { throwing } from './missile';
import { shelve } from './shelf';

export const hoursStudied = (caster: Caster, name: string): number =>
  caster.studies.find(({ spell }) => sameName(spell, name))?.hours ?? 0;

export function creditStudy(
  play: Play,
  { libramId, teacher }: { libramId: string; teacher: boolean },
  hours: number,
): void {
  const libram = play.campaign.librams[libramId];
  if (!libram) return;
  const { spell } = libram;
  const caster = play.edit('casters', libram.ownerId);
  const { sheet } = caster;
  const before = hoursStudied(caster, spell.name);
  const studied =
    before +
    (hours * HOURS_A_POINT) / studyHours(sheet, libram, before, teacher, play.campaign.header.settings).perPoint;
  const { left } = studyHours(sheet, libram, studied, teacher, play.campaign.header.settings);
  caster.studies = caster.studies.filter((each) => !sameName(each.spell, spell.name));
  if (left > 0) {
    caster.studies.push({ spell: spell.name, hours: studied });
    return play.note(`${count(left, 'hour')} to go at this pace.`);
  }
  const level = levelAtOnePoint(sheet, spell);
  sheet.spells = withoutRepeats([...sheet.spells, { id: play.newId(), level, spell, path: libram.path }]);
  play.note(`${spell.name} is now known, at ${spellLevel(sheet, spell.name)}.`);
}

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
    if (receiver) shelve(play, receiver, libramOf(libram));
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
    if (args.passTime) passTime(play, from + hours * HOUR, [work]);
    else creditStudy(play, work, hours);
    const stopped = args.passTime && campaign.clock < from + hours * HOUR;
    play.title = `Study ${libram.spell.name} for ${stopped ? span(campaign.clock - from) : count(hours, 'hour')}`;
  },

  saveMemorised(play: Play, { casterId, known }: { casterId: string; known: MemorisedSpell }): void {
    const { sheet } = play.as(casterId).caster;
    const others = sheet.spells.filter(({ id }) => id !== known.id);
    const twin = others.find(({ spell }) => sameName(spell.name, known.spell.name));
    if (twin) refuse(`${sheet.name} already knows ${twin.spell.name}, at ${twin.level}. Edit that one instead.`);
    sheet.spells = [...others, known];
    play.title = `Know ${known.spell.name} at ${known.level}`;
  },

  forget(play: Play, { casterId, id }: { casterId: string; id: string }): void {
    const { sheet } = play.as(casterId).caster;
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

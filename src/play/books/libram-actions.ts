import { HOURS_A_POINT, learnObjections, levelAtOnePoint, studyHours } from '../../rules/books/learning';
import type { Libram } from '../../rules/books/libram';
import type { MemorisedSpell } from '../../rules/sheet';
import { HOUR } from '../../rules/time';
import { count, sameName } from '../../rules/words';
import { libramOf } from '../belongings';
import { hoursStudied } from '../caster';
import { type Play, waive } from '../play';
import { shelve, unshelve } from './shelf';
import { skipTo } from '../time-actions';

export const libramActions = {
  saveLibram(play: Play, { casterId, libram }: { casterId: string; libram: Libram }): void {
    play.title = `${play.campaign.librams[libram.id] ? 'Edit' : 'Shelve'} the libram of ${libram.spell.name}`;
    shelve(play, play.as(casterId).caster, libram);
  },

  /** Gives a libram to another caster on this phone, or parts with it. */
  giveLibram(play: Play, { id, toId }: { id: string; toId: string | null }): void {
    const libram = play.get('librams', id);
    const receiver = toId === null ? null : play.edit('casters', toId);
    unshelve(play, play.as(libram.ownerId).caster, id);
    if (receiver) shelve(play, receiver, libramOf(libram));
    play.title = receiver
      ? `Give ${libram.spell.name} to ${receiver.sheet.name}`
      : `Part with the libram of ${libram.spell.name}`;
  },

  learn(play: Play, args: { id: string; hours: number; teacher: boolean; passTime: boolean; gmAllows: boolean }): void {
    const libram = play.get('librams', args.id);
    const { caster } = play.as(libram.ownerId);
    const { sheet } = caster;
    const studied = hoursStudied(caster, libram.spell.name);
    waive(play, learnObjections(sheet, libram, play.campaign.header.settings), args.gmAllows);
    const { perPoint, left } = studyHours(sheet, libram, studied, args.teacher);
    const hours = Math.min(args.hours, left);
    play.title = `Study ${libram.spell.name} for ${count(hours, 'hour')}`;
    if (args.passTime) skipTo(play, play.campaign.clock + hours * HOUR);
    caster.studies = caster.studies.filter(({ spell }) => !sameName(spell, libram.spell.name));
    if (hours < left) {
      caster.studies.push({ spell: libram.spell.name, hours: studied + (hours * HOURS_A_POINT) / perPoint });
      return play.note(`${count(left - hours, 'hour')} to go at this pace.`);
    }
    const level = levelAtOnePoint(sheet, libram.spell);
    sheet.spells = [
      ...sheet.spells.filter(({ spell }) => !sameName(spell.name, libram.spell.name)),
      { id: play.newId(), level, spell: libram.spell },
    ];
    play.note(`${libram.spell.name} is now known, at ${level}.`);
  },

  saveMemorised(play: Play, { casterId, known }: { casterId: string; known: MemorisedSpell }): void {
    const { sheet } = play.as(casterId).caster;
    sheet.spells = [...sheet.spells.filter(({ id }) => id !== known.id), known];
    play.title = `Know ${known.spell.name} at ${known.level}`;
  },

  forget(play: Play, { casterId, id }: { casterId: string; id: string }): void {
    const { sheet } = play.as(casterId).caster;
    play.title = `Remove ${sheet.spells.find((known) => known.id === id)?.spell.name ?? 'a spell'} from the sheet`;
    sheet.spells = sheet.spells.filter((known) => known.id !== id);
  },
};

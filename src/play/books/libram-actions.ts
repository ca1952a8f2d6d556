import { learnObjections, pointsToLearn } from '../../rules/books/learning';
import type { Libram } from '../../rules/books/libram';
import { pickKey, powersOf } from '../../rules/books/power';
import { type BookSpell, bookSpellId } from '../../rules/books/spell';
import { asEntered } from '../../rules/books/typed-spell';
import { type MemorisedSpell, withoutRepeats } from '../../rules/sheet';
import { concealed } from '../hand-over/secrets';
import { libramOf } from '../model/books';
import { handedOn } from '../model/loot';
import { gone } from '../model/objections';
import { type Play, refuse, waive } from '../model/play';
import { spendPoints } from '../points/points';
import { choose, startSequel } from '../tasks/lifecycle';
import { taskState } from '../tasks/state';
import { throwing } from './casting';
import { shelve } from './shelf';
import { creditStudy, learnFrom, studyOf } from './work';

export const libramActions = {
  saveLibram(play: Play, { casterId, libram }: { casterId: string; libram: Libram }): void {
    const shelved = play.campaign.librams[libram.id];
    play.title = { is: 'save-libram', spell: libram.spell.name, isNew: !shelved };
    // On the phone that keeps its secret, an edit of a book's quality is an edit of that secret.
    shelve(
      play,
      play.as(shelved?.ownerId ?? casterId).caster,
      libram.id in play.campaign.secrets ? concealed(play, libram) : libram,
    );
  },

  /** Gives a libram to another caster on this phone, or parts with it. */
  giveLibram(play: Play, { id, toId }: { id: string; toId: string | null }): void {
    const libram = play.get('librams', id);
    const receiver = toId === null ? null : play.edit('casters', toId);
    play.as(libram.ownerId);
    play.remove('librams', id);
    if (receiver) shelve(play, receiver, handedOn(libramOf(libram)));
    play.title = { is: 'give-libram', spell: libram.spell.name, toId };
  },

  /** Enters hours of study by hand, with no change to the clock. */
  learn(play: Play, args: { id: string; hours: number; gmAllows: boolean }): void {
    const libram = play.get('librams', args.id);
    const { caster, campaign } = play.as(libram.ownerId);

    waive(play, learnObjections(caster.sheet, libram, campaign.header.settings), args.gmAllows);
    const hours = Math.min(args.hours, studyOf({ caster, campaign }, libram).left);
    creditStudy(play, args.id, hours);
    play.title = { is: 'study', spell: libram.spell.name, hours };
  },

  learnWithPoints(play: Play, { id, gmAllows }: { id: string; gmAllows: boolean }): void {
    const libram = play.get('librams', id);
    const { sheet } = play.as(libram.ownerId).caster;
    waive(play, learnObjections(sheet, libram, play.campaign.header.settings), gmAllows);
    const points = pointsToLearn(sheet, libram);

    play.title = { is: 'learn-with-points', spell: libram.spell.name, points };
    learnFrom(play, libram);
    spendPoints(play, libram.ownerId, points, gmAllows);
  },

  saveMemorised(play: Play, { casterId, known }: { casterId: string; known: MemorisedSpell }): void {
    const sheet = play.sheetOf(play.as(casterId).caster.id);
    const others = sheet.spells.filter(({ id }) => id !== known.id);
    const twin = others.find(({ spell }) => bookSpellId(spell) === bookSpellId(known.spell));
    if (twin) refuse({ is: 'knows-book-spell', casterId, spell: twin.spell.name, level: twin.level });
    sheet.spells = [...others, { ...known, spell: asEntered(known.spell) }];
    play.title = { is: 'save-known', spell: known.spell.name, level: known.level };
  },

  /** Those that the caster knows already stay as they are. */
  addKnownSpells(play: Play, { casterId, spells }: { casterId: string; spells: Omit<MemorisedSpell, 'id'>[] }): void {
    const sheet = play.sheetOf(play.as(casterId).caster.id);
    const ids = new Set(sheet.spells.map(({ spell }) => bookSpellId(spell)));
    const added = withoutRepeats(
      spells
        .filter(({ spell }) => !ids.has(bookSpellId(spell)))
        .map((known) => ({ ...known, id: play.newId(), spell: asEntered(known.spell) })),
    );
    if (!added.length) refuse({ is: 'nothing-new' });
    sheet.spells = [...sheet.spells, ...added];
    play.title = { is: 'add-known', spells: added.length };
  },

  forget(play: Play, { casterId, id }: { casterId: string; id: string }): void {
    const sheet = play.sheetOf(play.as(casterId).caster.id);
    const { spell } = sheet.spells.find((known) => known.id === id) ?? refuse(gone('known-spell'));
    play.title = { is: 'forget', spell: spell.name };
    play.record({ is: 'no-refund' });
    sheet.spells = sheet.spells.filter((known) => known.id !== id);
  },

  /** `power` is a name, or empty for none. A casting that is under way takes it up, unless its roll has been made. */
  pickPower(play: Play, { casterId, spell, power }: { casterId: string; spell: BookSpell; power: string }): void {
    const scene = play.as(casterId);
    const sheet = play.sheetOf(casterId);
    if (power && !powersOf(sheet).some(({ name }) => name === power)) refuse(gone('power'));
    const key = pickKey(sheet, spell);
    sheet.powerPicks = { ...sheet.powerPicks, [key]: power };
    for (const task of scene.caster.tasks) {
      if (task.kind !== 'ritual' && task.kind !== 'memory') continue;
      if (pickKey(sheet, task.target.spell) !== key || taskState(scene, task).locked) continue;
      task.terms.sheet.powerPicks = { [key]: power };
      choose(scene, task, task.choices);
    }
    play.title = { is: 'pick-power', spell: spell.name, power };
  },

  pinSpell(play: Play, { casterId, id, pinned }: { casterId: string; id: string; pinned: boolean }): void {
    const { caster } = play.as(casterId);
    const known = caster.sheet.spells.find((each) => each.id === id) ?? refuse(gone('known-spell'));
    play.title = { is: 'pin-spell', spell: known.spell.name, pinned };
    caster.books.pinned = [...caster.books.pinned.filter((each) => each !== id), ...(pinned ? [id] : [])];
  },

  letGo(play: Play, { casterId, taskId, thrown }: { casterId: string; taskId: string; thrown: boolean }): void {
    const scene = play.as(casterId);
    const missile = scene.caster.books.missile ?? refuse(gone('missile'));
    scene.caster.books.missile = null;
    play.title = { is: 'let-go', spell: missile.spell.name, thrown };
    if (thrown) startSequel(play, scene, taskId, throwing(missile));
  },
};

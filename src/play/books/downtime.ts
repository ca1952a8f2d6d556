import { learnObjections } from '../../rules/books/learning';
import { knownSpell } from '../../rules/sheet';
import { DAY } from '../../rules/time';
import { byName } from '../../rules/words';
import { partyOf, type Scene, shelfOf, writingsOf } from '../model/campaign';
import { type Play, refuse } from '../model/play';
import type { ShelvedLibram, Work, Writing } from '../model/books';
import { hoursStudied, isUnfinished, passWorkdays, workerOf, writingWork } from './work';

export const ownWritings = (scene: Scene): Writing[] =>
  writingsOf(scene).filter((writing) => !writing.scribe && isUnfinished(writing));

export const hasBegun = ({ caster }: Scene, { spell }: ShelvedLibram): boolean => hoursStudied(caster, spell) > 0;

/** The books that a caster can study. Study that the GM allowed to begin can go on. */
export function textbooks(scene: Scene): ShelvedLibram[] {
  const { sheet } = scene.caster;
  const { settings } = scene.campaign.header;
  if (settings.libramsOnly) return [];
  return shelfOf(scene)
    .filter(({ spell }) => !knownSpell(sheet, spell))
    .filter((libram) => hasBegun(scene, libram) || !learnObjections(sheet, libram, settings).length)
    .sort((a, b) => byName(a.spell, b.spell));
}

/** What a caster gives their 8 hours a day to: their last choice while it is open, or else the work under way. */
export function pursuitOf(scene: Scene): Work | undefined {
  if (!scene.campaign.header.settings.libramMagic || scene.caster.wounds.fall === 'dead') return undefined;
  const [writings, books, { pursuit }] = [ownWritings(scene), textbooks(scene), scene.caster];
  const open = pursuit === '' || [...writings, ...books].some(({ id }) => id === pursuit);
  const id = open ? pursuit : (writings[0] ?? books.find((libram) => hasBegun(scene, libram)))?.id;
  if (!id) return undefined;
  return scene.campaign.writings[id] ? writingWork(id) : { kind: 'study', libramId: id };
}

export const downtimeActions = {
  /** `id` is a libram to study or a writing of their own; empty for nothing. Downtime that has stopped goes on with it. */
  pursue(play: Play, { casterId, id }: { casterId: string; id: string }): void {
    const scene = play.as(casterId);
    if (scene.caster.rival) refuse({ is: 'cannot-pursue', casterId });
    const book =
      ownWritings(scene).find((each) => each.id === id)?.libram ?? textbooks(scene).find((each) => each.id === id);
    if (id && !book) refuse({ is: 'cannot-pursue', casterId });
    scene.caster.pursuit = id;
    play.title = { is: 'pursue', spell: book?.spell.name ?? null };
    const { timeLeft } = scene.campaign.header;
    if (!timeLeft || timeLeft.dawn === null) return;
    const others = timeLeft.work.filter((work) => workerOf(scene.campaign, work)?.id !== casterId);
    play.header().timeLeft = { ...timeLeft, work: others.concat(pursuitOf(scene) ?? []) };
  },

  setTeacher(play: Play, { id, taught }: { id: string; taught: boolean }): void {
    const { ownerId, spell } = play.get('librams', id);
    const { caster } = play.as(ownerId);
    caster.taught = [...caster.taught.filter((each) => each !== id), ...(taught ? [id] : [])];
    play.title = { is: 'set-teacher', spell: spell.name, taught };
  },

  downtime(play: Play, { days }: { days: number }): void {
    const { campaign } = play;
    if (!Number.isInteger(days) || days < 1) refuse({ is: 'whole-days' });
    const work = partyOf(campaign).flatMap((caster) => pursuitOf({ campaign, caster }) ?? []);
    passWorkdays(play, campaign.clock + days * DAY, work);

    play.title = { is: 'downtime', seconds: play.seconds };
  },
};

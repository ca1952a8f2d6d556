import { learnObjections } from '../../rules/books/learning';
import { WORKDAY } from '../../rules/downtime';
import { knownSpell } from '../../rules/sheet';
import { DAY, HOUR } from '../../rules/time';
import { byName } from '../../rules/words';
import type { ShelvedLibram, Writing } from '../model/books';
import { partyOf, type Scene, shelfOf, writingsOf } from '../model/campaign';
import type { Caster } from '../model/caster';
import { type Play, refuse } from '../model/play';
import { breakLostTasks } from '../tasks/lifecycle';
import { passDays } from '../time/days';
import { creditStudy, creditWriting, hoursStudied, isUnfinished } from './work';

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

/** The id of what a caster gives their 8 hours a day to: their last choice while it is open, or else the work under way. */
export function pursuitOf(scene: Scene): string | undefined {
  if (!scene.campaign.header.settings.libramMagic || scene.caster.wounds.fall === 'dead') return undefined;
  const [writings, books, { pursuit }] = [ownWritings(scene), textbooks(scene), scene.caster.books];
  const open = pursuit === '' || [...writings, ...books].some(({ id }) => id === pursuit);
  return (open ? pursuit : (writings[0] ?? books.find((libram) => hasBegun(scene, libram)))?.id) || undefined;
}

function creditWritingTime(play: Play, id: string, seconds: number): void {
  const writing = play.edit('writings', id);
  const days = Math.floor((writing.spare + seconds) / WORKDAY);
  writing.spare = (writing.spare + seconds) % WORKDAY;
  if (days) creditWriting(play, id, days);
}

/** Downtime goes to whatever is under way as it passes, so work that is begun at a stop gets the days that are left. */
export function creditDowntime(play: Play, worked: (caster?: Caster) => number): void {
  const { campaign } = play;
  if (!worked() || !campaign.header.settings.libramMagic) return;
  for (const caster of partyOf(campaign)) {
    const [id, seconds] = [pursuitOf({ campaign, caster }), worked(caster)];
    if (!id || !seconds) continue;
    if (campaign.writings[id]) creditWritingTime(play, id, seconds);
    else creditStudy(play, id, seconds / HOUR);
  }
  for (const writing of Object.values(campaign.writings))
    if (writing.scribe && isUnfinished(writing)) creditWritingTime(play, writing.id, worked());
}

export const downtimeActions = {
  /** `id` is a libram to study or a writing of their own; empty for nothing. Downtime that has stopped goes on with it. */
  pursue(play: Play, { casterId, id }: { casterId: string; id: string }): void {
    const scene = play.as(casterId);
    if (scene.caster.rival) refuse({ is: 'cannot-pursue', casterId });
    const book =
      ownWritings(scene).find((each) => each.id === id)?.libram ?? textbooks(scene).find((each) => each.id === id);
    if (id && !book) refuse({ is: 'cannot-pursue', casterId });
    scene.caster.books.pursuit = id;
    play.title = { is: 'pursue', spell: book?.spell.name ?? null };
  },

  setTeacher(play: Play, { id, taught }: { id: string; taught: boolean }): void {
    const { ownerId, spell } = play.get('librams', id);
    const { caster } = play.as(ownerId);
    caster.books.taught = [...caster.books.taught.filter((each) => each !== id), ...(taught ? [id] : [])];
    play.title = { is: 'set-teacher', spell: spell.name, taught };
  },

  downtime(play: Play, { days }: { days: number }): void {
    const { campaign } = play;
    if (!Number.isInteger(days) || days < 1) refuse({ is: 'whole-days' });
    breakLostTasks(play);
    // Only full days count, so the part of one that an earlier stop cut short is lost.
    for (const { id, spare } of Object.values(campaign.writings)) if (spare) play.edit('writings', id).spare = 0;
    passDays(play, campaign.clock + days * DAY);

    play.title = { is: 'downtime', seconds: play.seconds };
  },
};

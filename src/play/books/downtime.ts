import { learnObjections } from '../../rules/books/learning';
import { poolNames } from '../../rules/pools';
import { knownSpell } from '../../rules/sheet';
import { DAY, span } from '../../rules/time';
import { byName } from '../../rules/words';
import { type Scene, shelfOf, writingsOf } from '../campaign';
import { type Play, refuse } from '../play';
import type { ShelvedLibram, Work, Writing } from './belongings';
import { hoursStudied, isUnfinished, passWorkdays, writingWork } from './work';

/** What a caster gives their 8 hours a day to: a libram to study, or a writing of their own. */
export interface Pursuit {
  casterId: string;
  id: string;
  teacher: boolean;
}

export const ownWritings = (scene: Scene): Writing[] =>
  writingsOf(scene).filter((writing) => !writing.scribe && isUnfinished(writing));

export const hasBegun = ({ caster }: Scene, { spell }: ShelvedLibram): boolean => hoursStudied(caster, spell.name) > 0;

/** The books that a caster can study. Study that the GM allowed to begin can go on. */
export function textbooks(scene: Scene): ShelvedLibram[] {
  const { sheet } = scene.caster;
  const { settings } = scene.campaign.header;
  if (settings.libramsOnly) return [];
  return shelfOf(scene)
    .filter(({ spell }) => !knownSpell(sheet, spell.name))
    .filter((libram) => hasBegun(scene, libram) || !learnObjections(sheet, libram, settings).length)
    .sort((a, b) => byName(a.spell, b.spell));
}

/** The last choice while it is still open, where '' is nothing; otherwise the work that is under way. */
export function likelyPursuit(scene: Scene, last: string | undefined): string {
  const [writings, books] = [ownWritings(scene), textbooks(scene)];
  if (last === '' || (last && [...writings, ...books].some(({ id }) => id === last))) return last;
  return (writings[0] ?? books.find((libram) => hasBegun(scene, libram)))?.id ?? '';
}

export const downtimeActions = {
  downtime(play: Play, { days, pursuits }: { days: number; pursuits: Pursuit[] }): void {
    const { campaign } = play;
    const from = campaign.clock;
    if (!Number.isInteger(days) || days < 1) refuse('Downtime is taken in whole days.');
    if (new Set(pursuits.map(({ casterId }) => casterId)).size < pursuits.length)
      refuse('A caster works on one thing at a time.');
    const work = pursuits.map(({ casterId, id, teacher }): Work => {
      const scene = { campaign, caster: play.get('casters', casterId) };
      if (ownWritings(scene).some((writing) => writing.id === id)) return writingWork(id);
      if (textbooks(scene).some((libram) => libram.id === id)) return { kind: 'study', libramId: id, teacher };
      return refuse(`${scene.caster.sheet.name} cannot work on that book.`);
    });
    passWorkdays(play, from + days * DAY, work);
    for (const { hp, sheet } of Object.values(campaign.casters).filter(({ hp, sheet }) => hp < sheet.hp))
      play.aside.push(
        `${sheet.name} is still ${sheet.hp - hp} ${poolNames(campaign.header.settings).hp} down: healing is set by hand.`,
      );
    play.title = `Take ${span(campaign.clock - from)} of downtime`;
  },
};

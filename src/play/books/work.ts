import { HOURS_A_POINT, levelAtOnePoint, studyHours } from '../../rules/books/learning';
import { WORKDAY } from '../../rules/downtime';
import { knownSpell, spellLevel, withoutRepeats } from '../../rules/sheet';
import { HOUR, span } from '../../rules/time';
import { count, dollars, grouped, sameName } from '../../rules/words';
import type { Campaign } from '../campaign';
import { type Caster, timedTask } from '../casters/caster';
import type { Play } from '../play';
import { passDays } from '../time/days';
import type { ShelvedLibram, Work, Writing } from './belongings';
import { wagesSoFar } from './scriptorium';

// What hours of study and days of writing come to.

export const hoursStudied = (caster: Caster, name: string): number =>
  caster.studies.find(({ spell }) => sameName(spell, name))?.hours ?? 0;

export const writingWork = (writingId: string): Work => ({ kind: 'write', writingId, spare: 0 });

export const isUnfinished = ({ days, daysDone }: Writing): boolean => daysDone < days;

/** Puts the spell on its owner's sheet at one point, which ends their study of it. */
export function learnFrom(play: Play, { ownerId, spell, path }: ShelvedLibram): void {
  const caster = play.edit('casters', ownerId);
  const sheet = play.sheetOf(ownerId);
  caster.studies = caster.studies.filter((each) => !sameName(each.spell, spell.name));
  sheet.spells = withoutRepeats([
    ...sheet.spells,
    { id: play.newId(), level: levelAtOnePoint(sheet, spell), spell, path },
  ]);
  play.note(`${spell.name} is now known, at ${spellLevel(sheet, spell.name)}.`);
}

export function creditStudy(
  play: Play,
  { libramId, teacher }: { libramId: string; teacher: boolean },
  hours: number,
): void {
  const libram = play.campaign.librams[libramId];
  if (!libram) return;
  const { name } = libram.spell;
  const caster = play.edit('casters', libram.ownerId);
  // It may have been learned before a stop, or during one.
  if (knownSpell(caster.sheet, name)) return;
  const at = (studied: number): ReturnType<typeof studyHours> =>
    studyHours(caster.sheet, libram, studied, teacher, play.campaign.header.settings);
  const before = hoursStudied(caster, name);
  const studied = before + (hours * HOURS_A_POINT) / at(before).perPoint;
  const spent = Math.min(hours, at(before).left);
  const told = `${caster.sheet.name} studies ${name} for ${spent < 1 ? span(Math.round(spent * HOUR)) : count(+spent.toFixed(1), 'hour')}`;
  if (at(studied).left <= 0) {
    play.note(`${told}.`);
    return learnFrom(play, libram);
  }
  caster.studies = [...caster.studies.filter((each) => !sameName(each.spell, name)), { spell: name, hours: studied }];
  play.note(`${told}: ${count(at(studied).left, 'hour')} to go at this pace.`);
}

export function creditWriting(play: Play, id: string, days: number): void {
  const { writings, header } = play.campaign;
  const before = writings[id];
  if (!before || !isUnfinished(before)) return;
  const paid = wagesSoFar(play.before.writings[id] ?? before, header.settings);
  const writing = play.edit('writings', id);
  writing.daysDone = Math.min(writing.days, writing.daysDone + days);
  const { scribe, libram, copy, ownerId, daysDone } = writing;
  const writer = scribe?.name ?? play.get('casters', ownerId).sheet.name;
  const wages = wagesSoFar(writing, header.settings);
  play.note(
    [
      `${writer} ${copy ? 'copies' : 'writes'} ${libram.spell.name}: ${grouped(daysDone)} of ${count(writing.days, 'day')} done.`,
      ...(wages > paid ? [`Wages: ${dollars(wages - paid)}${paid ? `, and ${dollars(wages)} in all` : ''}.`] : []),
      ...(isUnfinished(writing) ? [] : ['The book awaits its final roll.']),
    ].join(' '),
  );
}

/** The caster whose day the work takes up: nobody, for a hired scribe's. */
export function workerOf({ casters, librams, writings }: Campaign, work: Work): Caster | undefined {
  if (work.kind === 'study') return casters[librams[work.libramId]?.ownerId ?? ''];
  const writing = writings[work.writingId];
  return writing?.scribe === null ? casters[writing.ownerId] : undefined;
}

export function creditWork(play: Play, work: Work, seconds: number): void {
  const worker = workerOf(play.campaign, work);
  if (worker && timedTask(worker)) return;
  if (work.kind === 'study') return creditStudy(play, work, seconds / HOUR);
  work.spare += seconds;
  if (work.spare >= WORKDAY) creditWriting(play, work.writingId, Math.floor(work.spare / WORKDAY));
  work.spare %= WORKDAY;
}

/** Passes downtime for `work`. Hired scribes work through it unasked, but for the book that the action itself deals with. */
export function passWorkdays(play: Play, until: number, work: Work[], exceptWritingId?: string): void {
  const { writings, header } = play.campaign;
  const hired = Object.values(writings).filter(
    (writing) =>
      header.settings.libramMagic && writing.scribe && isUnfinished(writing) && writing.id !== exceptWritingId,
  );
  passDays(play, until, [...work, ...hired.map(({ id }) => writingWork(id))]);
}

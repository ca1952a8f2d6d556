import { HOURS_A_POINT, levelAtOnePoint, studyHours } from '../../rules/books/learning';
import type { Libram } from '../../rules/books/libram';
import type { BookSpell } from '../../rules/books/spell';
import { WORKDAY } from '../../rules/downtime';
import { knownSpell, spellLevel, withoutRepeats } from '../../rules/sheet';
import { HOUR } from '../../rules/time';
import { sameName } from '../../rules/words';
import type { Campaign, Scene } from '../model/campaign';
import { type Caster, timedTask } from '../model/caster';
import type { Play } from '../model/play';
import { payFromPurse } from '../points/purse';
import { passDays } from '../time/days';
import type { ShelvedLibram, Work, Writing } from '../model/books';
import { wagesFor } from './scriptorium';

// What hours of study and days of writing come to.

/** What a caster's hours are kept under. */
const studiedAs = ({ id, name }: BookSpell): string => id ?? name;

export const hoursStudied = (caster: Caster, spell: BookSpell): number =>
  caster.studies.find((each) => sameName(each.spell, studiedAs(spell)))?.hours ?? 0;

export const writingWork = (writingId: string): Work => ({ kind: 'write', writingId, spare: 0 });

export const isUnfinished = ({ days, daysDone }: Writing): boolean => daysDone < days;

/** Puts the spell on its owner's sheet at one point, which ends their study of it. */
export function learnFrom(play: Play, { ownerId, spell, path }: ShelvedLibram): void {
  const caster = play.edit('casters', ownerId);
  const sheet = play.sheetOf(ownerId);
  caster.studies = caster.studies.filter((each) => !sameName(each.spell, studiedAs(spell)));
  sheet.spells = withoutRepeats([
    ...sheet.spells,
    { id: play.newId(), level: levelAtOnePoint(sheet, spell), spell, path },
  ]);
  play.record({ is: 'now-known', spell: spell.name, level: spellLevel(sheet, spell) ?? 0 });
}

/** At the pace that its student has chosen for this book. */
export const studyOf = (
  { caster, campaign }: Scene,
  libram: Libram,
  studied = hoursStudied(caster, libram.spell),
): ReturnType<typeof studyHours> =>
  studyHours(caster.sheet, libram, studied, caster.taught.includes(libram.id), campaign.header.settings);

export function creditStudy(play: Play, libramId: string, hours: number): void {
  const libram = play.campaign.librams[libramId];
  if (!libram) return;
  const { spell } = libram;
  const caster = play.edit('casters', libram.ownerId);
  // It may have been learned before a stop, or during one.
  if (knownSpell(caster.sheet, spell)) return;
  const at = (studied: number): ReturnType<typeof studyHours> =>
    studyOf({ campaign: play.campaign, caster }, libram, studied);
  const before = hoursStudied(caster, spell);
  const studied = before + (hours * HOURS_A_POINT) / at(before).perPoint;
  const { left } = at(studied);
  play.record({ is: 'studied', casterId: caster.id, spell: spell.name, hours: Math.min(hours, at(before).left), left });
  if (left <= 0) return learnFrom(play, libram);
  caster.studies = [
    ...caster.studies.filter((each) => !sameName(each.spell, studiedAs(spell))),
    { spell: studiedAs(spell), hours: studied },
  ];
}

/** A lost day is paid for like any other. */
export function creditWriting(play: Play, id: string, days: number, lost = false): void {
  const before = play.campaign.writings[id];
  if (!before || !isUnfinished(before)) return;
  const writing = play.edit('writings', id);
  const counted = Math.min(days, writing.days - writing.daysDone);
  const wages = wagesFor(writing, counted, play.campaign.header.settings);
  writing[lost ? 'daysLost' : 'daysDone'] += counted;
  writing.wagesPaid += wages;
  play.record({ is: 'written', writing: { ...writing }, wages });
  payFromPurse(play, writing.ownerId, wages);
}

/** The caster whose day the work takes up: nobody, for a hired scribe's. */
export function workerOf({ casters, librams, writings }: Campaign, work: Work): Caster | undefined {
  if (work.kind === 'study') return casters[librams[work.libramId]?.ownerId ?? ''];
  const writing = writings[work.writingId];
  return writing?.scribe === null ? casters[writing.ownerId] : undefined;
}

export function creditWork(play: Play, work: Work, seconds: number): void {
  const worker = workerOf(play.campaign, work);
  if (worker && (timedTask(worker) || worker.wounds.fall === 'dead')) return;
  if (work.kind === 'study') return creditStudy(play, work.libramId, seconds / HOUR);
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

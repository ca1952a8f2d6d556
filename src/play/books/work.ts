import { HOURS_A_POINT, levelAtOnePoint, studyHours } from '../../rules/books/learning';
import type { Libram } from '../../rules/books/libram';
import type { BookSpell } from '../../rules/books/spell';
import { knownSpell, spellLevel, withoutRepeats } from '../../rules/sheet';
import { sameName } from '../../rules/words';
import type { ShelvedLibram, Writing } from '../model/books';
import type { Scene } from '../model/campaign';
import type { Caster } from '../model/caster';
import type { Play } from '../model/play';
import { payFromPurse } from '../points/purse';
import { wagesFor } from './scriptorium';

// What hours of study and days of writing come to.

/** What a caster's hours are kept under. */
const studiedAs = ({ id, name }: BookSpell): string => id ?? name;

export const hoursStudied = (caster: Caster, spell: BookSpell): number =>
  caster.books.studies.find((each) => sameName(each.spell, studiedAs(spell)))?.hours ?? 0;

export const isUnfinished = ({ days, daysDone }: Writing): boolean => daysDone < days;

/** Puts the spell on its owner's sheet at one point, which ends their study of it. */
export function learnFrom(play: Play, { ownerId, spell, path }: ShelvedLibram): void {
  const caster = play.edit('casters', ownerId);
  const sheet = play.sheetOf(ownerId);
  caster.books.studies = caster.books.studies.filter((each) => !sameName(each.spell, studiedAs(spell)));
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
  studyHours(caster.sheet, libram, studied, caster.books.taught.includes(libram.id), campaign.header.settings);

export function creditStudy(play: Play, libramId: string, hours: number): void {
  const libram = play.campaign.librams[libramId];
  if (!libram) return;
  const { spell } = libram;
  play.concerns.push(libramId);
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
  caster.books.studies = [
    ...caster.books.studies.filter((each) => !sameName(each.spell, studiedAs(spell))),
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

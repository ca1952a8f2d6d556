import type { BookSpell } from '../../rules/books/spell';
import { stoneSecondsPerPoint } from '../../rules/energy';
import type { Mana } from '../../rules/mana';
import type { Settings } from '../../rules/settings';
import type { Sheet } from '../../rules/sheet';
import type { Lexicon } from '../../rules/symbols/lexicon';
import type { SymbolSpell } from '../../rules/symbols/spell';
import { MINUTE } from '../../rules/time';
import { byName, few, findNamed, fold, type Named, sameName } from '../../rules/words';
import { type CustomEffect, customEffectId, type ShelvedLibram, type Shop, type Writing } from './books';
import { cardName, type PartyCard } from './card';
import { type Actor, asSubject, type Caster, type RunningEffect } from './caster';
import type { Arrival, KeptCode, LootRecord, Secret, Ticked } from './loot';
import type { Subject } from './subject';
import type { Place, PlacedRune } from './symbols';

export interface Header extends Named {
  settings: Settings;
  mana: Mana;
  /** The GM's modifier that is pinned to the scene. */
  pinned: number;
  /** The campaign's own critical spell failure lines, by dice total. */
  failureLines: Record<string, string>;
  /** In the GM's own words. The app shows them, and applies none. */
  houseRules: string;

  /** The names lately given to spells' subjects, newest first. */
  names: string[];

  /** What the clock reads, less the game second. Setting the clock changes this alone, and so moves no deadline. */
  clockOffset: number;
  /** Time that was asked for, and has not yet passed because a choice fell due. */
  timeLeft: {
    until: number;
    resterId: string | null;
    /** For sleep and downtime, the game second at which the first day began. Null for plain time. */
    dawn: number | null;
  } | null;
  /** The game seconds at which the latest run of turns began, and reached its last. */
  fight: { began: number; lastTurn: number } | null;
}

/** The kinds of record that a campaign has many of. Each record is stored, and undone, on its own. */
export interface Records {
  casters: Caster;
  librams: ShelvedLibram;
  writings: Writing;
  customEffects: CustomEffect;
  shops: Shop;
  secrets: Secret;
  cards: PartyCard;
  arrivals: Arrival;
  spells: SymbolSpell;
  lexicons: Lexicon;
  loot: LootRecord;
  ticks: Ticked;
  waiting: KeptCode;
  places: Place;
  /** There is at most one. */
  gm: Actor;
}
export type RecordKind = keyof Records;
export const RECORD_KINDS = [
  'casters',
  'librams',
  'writings',
  'customEffects',
  'shops',
  'secrets',
  'cards',
  'arrivals',
  'spells',
  'lexicons',
  'loot',
  'ticks',
  'waiting',
  'places',
  'gm',
] as const;

export type Tables = { [Kind in RecordKind]: Record<string, Records[Kind]> };

export const emptyTables = (): Tables => Object.fromEntries(RECORD_KINDS.map((kind) => [kind, {}])) as Tables;

export interface Campaign extends Tables {
  header: Header;
  /** Game time, in whole seconds. */
  clock: number;
}

/** What a rule needs to know of the table. */
export interface Scene {
  campaign: Campaign;
  caster: Caster;
}

export const byId = <T extends { id: string }>(records: T[]): Record<string, T> =>
  Object.fromEntries(records.map((record) => [record.id, record]));

export const readingOf = ({ clock, header }: Campaign): number => clock + header.clockOffset;

export interface Fight {
  /** What the clock read when it began. */
  from: number;
  turns: number;
}

/** A fight lasts until it is ended, or until a minute passes with no turn taken. */
export const fightOf = ({ clock, header: { fight, clockOffset } }: Campaign): Fight | null =>
  fight && clock - fight.lastTurn < MINUTE ? { from: fight.began + clockOffset, turns: clock - fight.began } : null;

export const shelfOf = ({ campaign, caster }: Scene): ShelvedLibram[] =>
  Object.values(campaign.librams).filter((libram) => libram.ownerId === caster.id);

export const writingsOf = ({ campaign, caster }: Scene): Writing[] =>
  Object.values(campaign.writings).filter((writing) => writing.ownerId === caster.id);

/** Another phone's copy of a lexicon may have another id, and is then found by its name. */
export const ownLexicon = (campaign: Campaign, like: Named): Lexicon | undefined =>
  findNamed(Object.values(campaign.lexicons), like);

export const castersByName = (campaign: Campaign): Caster[] =>
  Object.values(campaign.casters).sort((a, b) => byName(a.sheet, b.sheet));

export const partyOf = (campaign: Campaign): Caster[] => castersByName(campaign).filter(({ rival }) => !rival);

export const rivalsOf = (campaign: Campaign): Caster[] => castersByName(campaign).filter(({ rival }) => rival);

export const cardsByName = ({ cards }: Campaign): PartyCard[] =>
  Object.values(cards).sort((a, b) => cardName(a).localeCompare(cardName(b)));

export const hasCard = ({ cards }: Campaign, name: string): boolean =>
  Object.values(cards).some((card) => sameName(cardName(card), name));

/** The party's sheets: those on cards, and those of the casters here who have no card with one. */
export function partySheets(campaign: Campaign): Sheet[] {
  const onCards = cardsByName(campaign).flatMap(({ sheet }) => sheet ?? []);
  const here = partyOf(campaign).map(({ sheet }) => sheet);
  return [...onCards, ...here.filter(({ name }) => !onCards.some((sheet) => sameName(sheet.name, name)))];
}

export const subjectName = (campaign: Campaign, { casterId, name }: Subject): string =>
  campaign.casters[casterId ?? '']?.sheet.name ?? (name || 'the subject');

export const effectName = (campaign: Campaign, { name, subjects }: RunningEffect): string =>
  subjects.length ? `${name} on ${few(subjects.map((subject) => subjectName(campaign, subject)))}` : name;

/** A typed name that one caster at the table bears means that caster, unless a card says that they are played elsewhere. */
export function subjectIn(campaign: Campaign, subject: Subject): Subject {
  if (subject.casterId !== null) return subject;
  const [only, ...others] = Object.values(campaign.casters).filter(({ sheet }) => sameName(sheet.name, subject.name));
  return only && !others.length && !hasCard(campaign, subject.name)
    ? asSubject(only)
    : { casterId: null, name: subject.name.trim() };
}

export const stoneRate = (header: Header): number => stoneSecondsPerPoint(header.mana, header.settings);

/** "Battle mage", and then "Battle mage 2". */
export function unusedName(campaign: Campaign, name: string): string {
  const isTaken = (wanted: string): boolean =>
    hasCard(campaign, wanted) || Object.values(campaign.casters).some(({ sheet }) => sameName(sheet.name, wanted));
  let numbered = name;
  for (let number = 2; isTaken(numbered); number++) numbered = `${name} ${number}`;
  return numbered;
}

export const customEffectOf = (
  { customEffects }: Campaign,
  { id, name }: { id?: string; name: string },
): CustomEffect | undefined => customEffects[customEffectId(id ?? `book/${fold(name)}`)];

/** Those that go with some spells when they leave the phone. */
export const customEffectsFor = (campaign: Campaign, holders: { spell: BookSpell }[]): CustomEffect[] => [
  ...new Set(holders.flatMap(({ spell }) => customEffectOf(campaign, spell) ?? [])),
];

export const placeOfRune = ({ places }: Campaign, runeId: string): Place | undefined =>
  Object.values(places).find(({ runes }) => runes.some(({ id }) => id === runeId));

export const placedRune = (campaign: Campaign, runeId: string): PlacedRune | undefined =>
  placeOfRune(campaign, runeId)?.runes.find(({ id }) => id === runeId);

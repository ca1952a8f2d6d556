import type { Named } from '../../rules/words';
import { type Campaign, partyOf } from '../model/campaign';
import { type Caster, identityOf } from '../model/caster';
import type { Objection } from '../model/objections';
import { type CasterParcel, itemsOf, type Parcel } from '../model/parcel';
import type { Standing } from '../model/standing';

// A caster who was imported or made on two phones has an id on each.

/** A caster in a code: whole, or how they stand. */
export type Person = CasterParcel | Standing;

/** For the id of someone who arrives, the id of the caster here who is the same person. */
export type SameAs = Record<string, string>;

export const isPerson = (parcel: Parcel): parcel is Person => parcel.kind === 'caster' || parcel.kind === 'standing';

export const whoIs = (person: Person): Named => (person.kind === 'caster' ? identityOf(person.caster) : person);

export const peopleIn = (parcel: Parcel): Named[] => itemsOf(parcel).filter(isPerson).map(whoIs);

export const recognised = ({ casters }: Campaign, id: string): Caster | undefined =>
  casters[id] ?? Object.values(casters).find(({ followed }) => followed?.knownAs.includes(id));

/** The caster here whom a code would replace, or bring up to date. */
export const copyOf = (campaign: Campaign, id: string, sameAs: SameAs): Caster | undefined =>
  recognised(campaign, id) ?? campaign.casters[sameAs[id] ?? ''];

const spelledAlike = (a: string, b: string): boolean =>
  a.localeCompare(b, 'en', { sensitivity: 'base', ignorePunctuation: true }) === 0;

/** Who a stranger might be. */
export const namesakesOf = (campaign: Campaign, { id, name }: Named): Caster[] =>
  recognised(campaign, id) ? [] : partyOf(campaign).filter(({ sheet }) => spelledAlike(sheet.name, name));

/** Two players may each have made a "Battle mage", so one who has a player already is not presumed to be the next. */
export function likelySame(campaign: Campaign, people: Named[]): SameAs {
  const same: SameAs = {};
  for (const person of people) {
    const isFree = ({ id, followed }: Caster): boolean => !followed && !Object.values(same).includes(id);
    const own = namesakesOf(campaign, person).find(isFree);
    if (own) same[person.id] = own.id;
  }
  return same;
}

/** Why a code should not be taken over what this phone has had of them. */
export function staleness(own: Caster | undefined, { kind, shownAt }: Person): Objection | undefined {
  if (!own?.followed || shownAt === undefined) return undefined;
  const { name } = own.sheet;
  if (shownAt < own.followed.shownAt) return { is: 'older-code', name };
  return shownAt === own.followed.shownAt && kind === 'standing' ? { is: 'code-read-already', name } : undefined;
}

/** A code that raises no question: how someone who is known here stands, no earlier than last time. */
export function isRoutine(campaign: Campaign, parcel: Parcel): boolean {
  const followed = parcel.kind === 'standing' && recognised(campaign, parcel.id)?.followed;
  return Boolean(followed && followed.shownAt <= parcel.shownAt);
}

/** The caster under the id that they have here. It reaches their books, their own make, and spells on themselves. */
export const underId = (parcel: CasterParcel, id: string): CasterParcel =>
  JSON.parse(JSON.stringify(parcel), (key, value: unknown) =>
    value === parcel.caster.id && /^(\d+|id|\w+Id)$/.test(key) ? id : value,
  ) as CasterParcel;

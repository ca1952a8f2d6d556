import type { Libram } from '../../rules/books/libram';
import type { BookSpell } from '../../rules/books/spell';
import type { Sheet } from '../../rules/sheet';
import type { CustomEffect, Shop, Writing } from '../model/books';
import { type Campaign, customEffectsFor, rivalsOf } from '../model/campaign';
import type { JournalEntry } from '../model/journal';
import type { Loot } from '../model/loot';
import { type CasterParcel, casterParcel, type Item, itemsOf, type Parcel, parchmentName } from '../model/parcel';
import type { Subject } from '../model/subject';
import type { Parchment } from '../model/symbols';
import type { Task } from '../model/task';
import { lootId, originalId, secretIds, secretsOf } from './loot';
import type { Person } from './same-person';
import { standingOf } from './standing-of';

// The one way off the phone. Every code, link, file and printed card is made from what `outgoing` returns,
// and every recap of the journal from what `outgoingEntries` does.

declare const cleared: unique symbol;
/** A parcel that holds no secret. */
export type Outgoing = Parcel & { readonly [cleared]: true };

/** Something kept back, for the giver to be told. */
export interface Withheld {
  what: 'quality' | 'parchment' | 'same-spell' | 'spell' | 'caster-spell' | 'rival';
  name: string;
}

export interface Sent {
  /** Null when the whole of it is a secret. */
  parcel: Outgoing | null;
  withheld: Withheld[];
}

interface Veil {
  campaign: Campaign;
  /** The ids of secret things, twins and all. */
  things: Set<string>;
  /** The names of the spells on secret parchments, by id. */
  spells: Map<string, string>;
  hasLibrams: boolean;
  withhold: (what: Withheld['what'], name: string) => void;
}

function veiledParchment({ secret, ...parchment }: Parchment, veil: Veil): Parchment {
  const isSecret = secret || veil.things.has(originalId(parchment.id));
  // An open parchment with the same glyphs would give the secret one away.
  if (parchment.unread || !(isSecret || veil.spells.has(parchment.spell.id))) return parchment;
  veil.withhold(isSecret ? 'parchment' : 'same-spell', parchment.spell.name);
  return { ...parchment, unread: true };
}

function veiledLibram<Book extends Libram>(book: Book, veil: Veil): Book {
  const libram = { ...book };
  delete libram.secret;
  if (book.quality === 'unknown' || !(book.secret || veil.things.has(originalId(book.id)))) return libram;
  veil.withhold('quality', book.title || book.spell.name);
  return { ...libram, quality: 'unknown' };
}

/** A copy bears its original's quality until its own final roll, and does not say which book that was. */
const veiledWriting = ({ libram: { secret, ...libram }, ...writing }: Writing, veil: Veil): Writing => ({
  ...writing,
  libram: secret || veil.hasLibrams ? { ...libram, quality: 'unknown' } : libram,
});

/** Every book of a shop is a secret, sound or not. The truth lies in the appraisals, which no parcel holds. */
const veiledShop = (shop: Shop): Shop => ({
  ...shop,
  books: shop.books.map(({ secret, ...book }) => ({ ...book, quality: 'unknown' })),
  trade: null,
});

/** The ids of the symbol spells that a task shows openly. */
function spellsIn(task: Task, { spells }: Veil): string[] {
  switch (task.kind) {
    case 'draw':
      return [task.target.id];
    case 'activate':
    case 'trigger':
      return [task.target.spell.id];
    case 'release':
      return task.target.spellIds;
    case 'backfire':
    case 'strain':
      return [...spells].filter(([, name]) => name === task.target.name).map(([id]) => id);
    default:
      return [];
  }
}

function veiledTask(task: Task, veil: Veil): Task {
  switch (task.kind) {
    case 'study': {
      const target = veiledParchment(task.target, veil);
      return { ...task, target, title: target.unread ? `Study ${parchmentName(target)}` : task.title };
    }
    case 'activate':
      return { ...task, target: veiledParchment(task.target, veil) };
    case 'ritual':
      return { ...task, target: veiledLibram(task.target, veil) };
    case 'finish-writing':
      return { ...task, target: veiledWriting(task.target, veil) };
    default:
      return task;
  }
}

function customTo(holders: { spell: BookSpell }[], { campaign }: Veil): { customEffects?: CustomEffect[] } {
  const customEffects = customEffectsFor(campaign, holders);
  return customEffects.length ? { customEffects } : {};
}

function veiledCaster(parcel: CasterParcel, veil: Veil): CasterParcel {
  const { caster } = parcel;
  const isOpen = (id: string): boolean => {
    const name = veil.spells.get(id);
    if (name !== undefined) veil.withhold('caster-spell', name);
    return name === undefined;
  };
  const open = <T extends { id: string }>(spells: T[]): T[] => spells.filter(({ id }) => isOpen(id));
  const openSheet = <T extends Pick<Sheet, 'symbolSpells'>>(sheet: T): T => ({
    ...sheet,
    symbolSpells: open(sheet.symbolSpells),
  });
  const ready = caster.symbols.ready.map((parchment) => veiledParchment(parchment, veil));
  return {
    ...parcel,
    ...customTo([...caster.sheet.spells, ...parcel.librams, ...parcel.writings.map(({ libram }) => libram)], veil),
    spells: open(parcel.spells),
    librams: parcel.librams.map((libram) => veiledLibram(libram, veil)),
    writings: parcel.writings.map((writing) => veiledWriting(writing, veil)),
    caster: {
      ...caster,
      sheet: openSheet(caster.sheet),
      symbols: {
        // An unread parchment cannot be ready: it waits in the satchel to be studied.
        ready: ready.filter(({ unread }) => !unread),
        carried: [
          ...caster.symbols.carried.map((parchment) => veiledParchment(parchment, veil)),
          ...ready.filter(({ unread }) => unread),
        ],
        loadout: open(caster.symbols.loadout),
        loadouts: caster.symbols.loadouts.map((loadout) => ({ ...loadout, spells: open(loadout.spells) })),
        runes: caster.symbols.runes.filter(({ spell }) => isOpen(spell.id)),
      },
      effects: caster.effects.filter(({ spellIds }) => spellIds.every(isOpen)),
      answers: caster.answers.filter(({ about }) => !veil.spells.has(about)),
      tasks: caster.tasks
        .filter((task) => spellsIn(task, veil).every(isOpen))
        .map((task) => ({ ...veiledTask(task, veil), terms: { ...task.terms, sheet: openSheet(task.terms.sheet) } })),
    },
  };
}

/** Of the GM's marks on a piece, only whom it is for goes with it: by the id that their own phone knows. */
function addressed({ meantFor }: Loot, { campaign }: Veil): Pick<Loot, 'meantFor'> {
  const theirId = campaign.casters[meantFor?.casterId ?? '']?.followed?.knownAs.at(-1);
  return meantFor ? { meantFor: { ...meantFor, casterId: theirId ?? meantFor.casterId } } : {};
}

/** A caster's spells, tasks and remembered answers may have a rival as their subject. */
const withoutRivals = (parcel: CasterParcel, { campaign }: Veil): CasterParcel =>
  rivalsOf(campaign).length
    ? (JSON.parse(JSON.stringify(parcel), (_, value: Partial<Subject> | null) =>
        value?.name !== undefined && campaign.casters[value.casterId ?? '']?.rival
          ? { ...value, casterId: null, name: 'someone' }
          : value,
      ) as CasterParcel)
    : parcel;

/** Nothing of a rival leaves. Words cannot be veiled, so how a caster stands is told afresh from the veiled caster. */
function veiledPerson(person: Person, veil: Veil): Item[] {
  const { campaign } = veil;
  const caster = person.kind === 'caster' ? person.caster : campaign.casters[person.id];
  if (caster?.rival) veil.withhold('rival', caster.sheet.name);
  if (!caster || caster.rival) return [];
  if (person.kind === 'caster') return [withoutRivals(veiledCaster(person, veil), veil)];
  const bare = { ...casterParcel({ campaign, caster }), librams: [], writings: [], spells: [] };
  return [standingOf({ campaign, caster: veiledCaster(bare, veil).caster }, person.shownAt)];
}

function veiledItems(item: Item, veil: Veil): Item[] {
  switch (item.kind) {
    case 'parchment':
      return [{ kind: item.kind, parchment: veiledParchment(item.parchment, veil), ...addressed(item, veil) }];
    case 'libram':
      return [
        {
          kind: item.kind,
          libram: veiledLibram(item.libram, veil),
          ...addressed(item, veil),
          ...customTo([item.libram], veil),
        },
      ];
    case 'shop':
      return [{ kind: item.kind, shop: veiledShop(item.shop), ...customTo(item.shop.books, veil) }];
    case 'caster':
    case 'standing':
      return veiledPerson(item, veil);
    case 'spell':
      if (!veil.spells.has(item.spell.id)) return [item];
      veil.withhold('spell', item.spell.name);
      return [];
    default:
      return [item];
  }
}

/** Turns parcels of this campaign's records into what another player gets. The secrets are gathered once for them all. */
export function outgoing(campaign: Campaign): (parcel: Parcel) => Sent {
  const secrets = [...secretsOf(campaign).values()];
  const hidden = {
    campaign,
    things: new Set(secrets.map((loot) => originalId(lootId(loot)))),
    spells: new Map(
      secrets.flatMap((loot) =>
        loot.kind === 'parchment' ? [[loot.parchment.spell.id, loot.parchment.spell.name]] : [],
      ),
    ),
    hasLibrams: secrets.some(({ kind }) => kind === 'libram'),
  };
  return (parcel) => {
    const withheld = new Map<string, Withheld>();
    const veil: Veil = { ...hidden, withhold: (what, name) => void withheld.set(`${what}/${name}`, { what, name }) };
    const items = itemsOf(parcel).flatMap((item) => veiledItems(item, veil));
    const [first = null] = items;
    const open = first && parcel.kind === 'pack' ? { ...parcel, items } : first;
    return { parcel: open as Outgoing | null, withheld: [...withheld.values()] };
  };
}

/** Journal entries that name no secret. */
export type OutgoingEntries = JournalEntry[] & { readonly [cleared]: true };

/** Leaves out what was for the GM alone when it happened, and what concerns a thing that has become a secret since. */
export function outgoingEntries(campaign: Campaign, entries: JournalEntry[]): OutgoingEntries {
  const secrets = new Set(secretIds(campaign));
  const isPrivate = ({ readers, concerns }: JournalEntry): boolean =>
    readers === 'gm' || concerns.some((id) => secrets.has(id));
  // One roll of a task can tell as much as another, so the whole task goes.
  const taskOf = ({ taskId, id }: JournalEntry): string => taskId ?? id;
  const withheld = new Set(entries.filter(isPrivate).map(taskOf));
  return entries.filter((entry) => !withheld.has(taskOf(entry))) as OutgoingEntries;
}

import type { Libram } from '../../rules/books/libram';
import type { BookSpell } from '../../rules/books/spell';
import type { Sheet } from '../../rules/sheet';
import type { CustomEffect, Shop, Writing } from '../model/books';
import { type Campaign, customEffectsFor } from '../model/campaign';
import type { Caster } from '../model/caster';
import type { JournalEntry } from '../model/journal';
import type { Loot } from '../model/loot';
import { type Item, itemsOf, type Parcel, parchmentName } from '../model/parcel';
import type { Subject } from '../model/subject';
import type { Parchment } from '../model/symbols';
import type { Remembered, Task } from '../model/task';
import type { Person } from './cards';
import { secretIds } from './secrets';
import { standingOf } from './standing-of';

// The one way off the phone. Every code, link, file and printed card is made from what `outgoing` returns,
// and every recap of the journal from what `outgoingEntries` does. Each thing is built from a list of its fields,
// so that a new field stays at home until it is listed here.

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
  /** The names of the spells on secret parchments, by id. */
  spells: Map<string, string>;
  withhold: (what: Withheld['what'], name: string) => void;
}

function openParchment({ id, spell, maker, revision, unread }: Parchment, veil: Veil): Parchment {
  const isSecret = id in veil.campaign.secrets;
  // An open parchment with the same glyphs would give the secret one away.
  const isVeiled = isSecret || veil.spells.has(spell.id);
  if (isVeiled && !unread) veil.withhold(isSecret ? 'parchment' : 'same-spell', spell.name);
  return { id, spell, maker, revision, unread: unread || isVeiled };
}

function openLibram(libram: Libram, veil: Veil): Libram {
  const { id, title, spell, path, writerSkill, language, materials, price, maker, revision } = libram;
  const isSecret = id in veil.campaign.secrets;
  if (isSecret) veil.withhold('quality', title || spell.name);
  const quality = isSecret ? 'unknown' : libram.quality;
  return { id, title, spell, path, writerSkill, language, quality, materials, price, maker, revision };
}

/** A copy that was begun before its original became a secret bears that book's quality. */
function openWriting(writing: Writing, veil: Veil): Writing {
  const { id, ownerId, copy, scribe, days, daysDone, daysLost, spare, wagesPaid } = writing;
  const libram = openLibram(writing.libram, veil);
  if (copy && Object.values(veil.campaign.secrets).some(({ spell }) => spell === libram.spell.name))
    libram.quality = 'unknown';
  return { id, ownerId, libram, copy, scribe, days, daysDone, daysLost, spare, wagesPaid };
}

/** That a shop's books have secrets is nothing to tell its giver. */
const openShop = ({ id, name, books, edition }: Shop, veil: Veil): Shop => ({
  id,
  name,
  books: books.map((book) => openLibram(book, { ...veil, withhold: () => undefined })),
  trade: null,
  edition,
});

const isRival = ({ casterId }: Subject, { campaign }: Veil): boolean =>
  Boolean(campaign.casters[casterId ?? '']?.rival);

const openSubjects = (subjects: Subject[], veil: Veil): Subject[] =>
  subjects.map((subject) => (isRival(subject, veil) ? { casterId: null, name: 'someone' } : subject));

/** For the running spells, choices and targetings that name their subjects. */
const aimedOpenly = <Aimed extends object>(aimed: Aimed, veil: Veil): Aimed =>
  'subjects' in aimed ? { ...aimed, subjects: openSubjects(aimed.subjects as Subject[], veil) } : aimed;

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

function openTarget(task: Task, veil: Veil): Task {
  switch (task.kind) {
    case 'study': {
      const target = openParchment(task.target, veil);
      return { ...task, target, title: target.unread ? `Study ${parchmentName(target)}` : task.title };
    }
    case 'activate':
      return { ...task, target: openParchment(task.target, veil) };
    case 'ritual':
      return { ...task, target: openLibram(task.target, veil) };
    case 'finish-writing':
      return { ...task, target: openWriting(task.target, veil) };
    case 'release': {
      const { among } = task.target;
      return among ? { ...task, target: { ...task.target, among: openSubjects(among, veil) } } : task;
    }
    default:
      return task;
  }
}

function customTo(holders: { spell: BookSpell }[], { campaign }: Veil): { customEffects?: CustomEffect[] } {
  const customEffects = customEffectsFor(campaign, holders);
  return customEffects.length ? { customEffects } : {};
}

function isOpenSpell(id: string, veil: Veil): boolean {
  const name = veil.spells.get(id);
  if (name !== undefined) veil.withhold('caster-spell', name);
  return name === undefined;
}

function openCaster(caster: Caster, veil: Veil): Caster {
  const { id, fp, hp, er, erSince, sparesReserve, stones, rest, wounds, points, purse, symbols } = caster;
  const { atHand, pinned, missile, studies, pursuit, taught } = caster.books;
  const isOpen = (spellId: string): boolean => isOpenSpell(spellId, veil);
  const open = <T extends { id: string }>(spells: T[]): T[] => spells.filter((spell) => isOpen(spell.id));
  const openSheet = <T extends Pick<Sheet, 'symbolSpells'>>(sheet: T): T => ({
    ...sheet,
    symbolSpells: open(sheet.symbolSpells),
  });
  const ready = symbols.ready.map((parchment) => openParchment(parchment, veil));
  return {
    id,
    fp,
    hp,
    er,
    erSince,
    sparesReserve,
    stones,
    rest,
    wounds,
    points,
    purse,
    sheet: openSheet(caster.sheet),
    symbols: {
      // An unread parchment cannot be ready: it waits in the satchel to be studied.
      ready: ready.filter(({ unread }) => !unread),
      carried: [
        ...symbols.carried.map((parchment) => openParchment(parchment, veil)),
        ...ready.filter(({ unread }) => unread),
      ],
      loadout: open(symbols.loadout),
      loadouts: symbols.loadouts.map((loadout) => ({ ...loadout, spells: open(loadout.spells) })),
      runes: symbols.runes.filter(({ spell }) => isOpen(spell.id)),
    },
    books: {
      atHand,
      pinned,
      missile: missile && { ...missile, targeting: aimedOpenly(missile.targeting, veil) },
      studies,
      pursuit,
      taught,
    },
    effects: caster.effects.filter(({ spellIds }) => spellIds.every(isOpen)).map((effect) => aimedOpenly(effect, veil)),
    tasks: caster.tasks
      .filter((task) => spellsIn(task, veil).every(isOpen))
      .map(
        (task) =>
          ({
            ...openTarget(task, veil),
            choices: aimedOpenly(task.choices, veil),
            terms: { ...task.terms, sheet: openSheet(task.terms.sheet) },
          }) as Task,
      ),
    answers: caster.answers
      .filter(({ about }) => !veil.spells.has(about))
      .map((answer) => ({ ...answer, choices: aimedOpenly(answer.choices, veil) }) as Remembered),
    repeats: caster.repeats.filter(({ subject }) => !isRival(subject, veil)),
  };
}

/** Nothing of a rival leaves. Words cannot be veiled, so how a caster stands is told afresh from the open caster. */
function openPerson(person: Person, veil: Veil): Item[] {
  const { campaign } = veil;
  const own = person.kind === 'caster' ? person.caster : campaign.casters[person.id];
  if (own?.rival) veil.withhold('rival', own.sheet.name);
  if (!own || own.rival) return [];
  const caster = openCaster(own, veil);
  if (person.kind === 'standing') return [standingOf({ campaign, caster }, person.shownAt)];
  const { kind, clock, shownAt, librams, writings, spells, lexicons } = person;
  return [
    {
      kind,
      clock,
      ...(shownAt !== undefined && { shownAt }),
      caster,
      librams: librams.map((libram) => ({ ...openLibram(libram, veil), ownerId: libram.ownerId })),
      writings: writings.map((writing) => openWriting(writing, veil)),
      spells: spells.filter(({ id }) => isOpenSpell(id, veil)),
      lexicons,
      ...customTo([...own.sheet.spells, ...librams, ...writings.map(({ libram }) => libram)], veil),
    },
  ];
}

/** Of the GM's marks on a piece, only whom it is for goes with it. */
const addressed = ({ meantFor }: Loot): Pick<Loot, 'meantFor'> => (meantFor ? { meantFor } : {});

function openItems(item: Item, veil: Veil): Item[] {
  switch (item.kind) {
    case 'parchment':
      return [{ kind: item.kind, parchment: openParchment(item.parchment, veil), ...addressed(item) }];
    case 'libram':
      return [
        {
          kind: item.kind,
          libram: openLibram(item.libram, veil),
          ...addressed(item),
          ...customTo([item.libram], veil),
        },
      ];
    case 'shop':
      return [{ kind: item.kind, shop: openShop(item.shop, veil), ...customTo(item.shop.books, veil) }];
    case 'caster':
    case 'standing':
      return openPerson(item, veil);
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
  const spells = new Map(
    Object.values(campaign.secrets).flatMap(({ kind, spell }) =>
      kind === 'parchment' ? [[spell.id, spell.name]] : [],
    ),
  );
  return (parcel) => {
    const withheld = new Map<string, Withheld>();
    const veil: Veil = {
      campaign,
      spells,
      withhold: (what, name) => void withheld.set(`${what}/${name}`, { what, name }),
    };
    const items = itemsOf(parcel).flatMap((item) => openItems(item, veil));
    const [first = null] = items;
    const open = first && parcel.kind === 'pack' ? { kind: parcel.kind, name: parcel.name, items } : first;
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

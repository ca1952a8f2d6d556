import { fingerprint, sameName } from '../helpers';
import { bookSpell2, libram2, missile2, writing2 } from './books';
import type { Answers1, Caster1, Parcel1, Sheet1, Surroundings } from './format-1';
import { effectsOf, lexicon2, liesOnArea, piece2, sheet2, spell2, spellIdsOf } from './spells';
import { choices2, only, subject2, task2 } from './tasks';

const CASTING = ['amount', 'castingSeconds', 'radius', 'subject', 'yards'];

/** What is still remembered from one time to the next, by the first word of format 1's topic. */
const LASTING: Record<string, string[]> = {
  draw: ['timePercent', 'materials', 'exempt', 'destination'],
  ritual: [...CASTING, 'extraEnergy'],
  memory: CASTING,
  aim: ['yards', 'warpYards', 'subject'],
  release: ['yards', 'warpYards'],
  check: ['target'],
  damage: ['damage'],
};

/** A caster's answers among the drafts, each with its topic's two parts. */
export const answersOf = (
  drafts: Surroundings['drafts'],
  casterId: string,
): [kind: string, thing: string, answers: Answers1][] =>
  [...drafts].flatMap(([key, answers]) => {
    const [home, id, kind = '', ...thing] = String(key).split('/');
    return home === 'answers' && id === casterId ? [[kind, thing.join('/'), answers as Answers1]] : [];
  });

/** The id of what an answer was about, and the facts on which it depends. */
function aboutOf(
  kind: string,
  thing: string,
  { sheet }: Caster1,
  { settings, spells, librams }: Surroundings,
): [string, unknown] | undefined {
  if (kind === 'check' || kind === 'damage') return ['', null];
  if (kind === 'ritual' || kind === 'memory') {
    const book = (kind === 'ritual' ? librams : sheet.spells).find((each) => each?.id === thing);
    if (!book) return undefined;
    const { notes, reference, imported, ...mechanics } = bookSpell2(book.spell);
    return [book.id, mechanics];
  }
  const spell = spells.find((each) => (kind === 'draw' ? each?.id : each?.name) === thing);
  if (!spell?.behaviour) return undefined;
  return [
    spell.id,
    kind === 'draw'
      ? [spell2(spell), settings.drawingTime]
      : effectsOf(spell.behaviour).map((effect) => (effect as { kind: string }).kind),
  ];
}

const remembered = (caster: Caster1, around: Surroundings): object[] =>
  answersOf(around.drafts, caster.id).flatMap(([topic, thing, answers]) => {
    const [about, facts] = (LASTING[topic] && aboutOf(topic, thing, caster, around)) ?? [];
    const kind = topic === 'aim' ? 'release' : topic;
    const kept = only(
      answers,
      (key) => Boolean(LASTING[topic]?.includes(key)) && !(key === 'timePercent' && Number(answers[key]) < 100),
    );
    const choices = choices2(kind, kept, { id: caster.id, name: caster.sheet.name });
    return about === undefined ? [] : { kind, about, fingerprint: fingerprint(facts), choices };
  });

function secondsPerFp({ skills, spells }: Sheet1): number {
  const skill = Math.max(
    skills.recoverEnergy ?? 0,
    spells.find(({ spell }) => sameName(spell.name, 'Recover Energy'))?.level ?? 0,
  );
  return skill >= 20 ? 120 : skill >= 15 ? 300 : 600;
}

export function caster2(old: Caster1, around: Surroundings): object {
  const { restingSince, ...caster } = old;
  const self = { id: caster.id, name: caster.sheet.name };
  const spells = [...around.spells, ...caster.loadout];
  const held = [...caster.ready, ...caster.carried];
  // A caster's code could leave them with two parchments of one id.
  const parchments = held.map((piece, index) =>
    piece2(held.findIndex(({ id }) => id === piece.id) < index ? { ...piece, id: `${piece.id}-${index}` } : piece),
  );
  return {
    ...caster,
    sheet: sheet2(caster.sheet),
    healings: [],
    er: 0,
    erSince: null,
    sparesReserve: false,
    pinnedSpells: [],
    shock: null,
    missile: caster.missile && missile2(caster.missile, caster.sheet.magery),
    ready: parchments.slice(0, caster.ready.length),
    carried: parchments.slice(caster.ready.length),
    loadout: caster.loadout.map(spell2),
    loadouts: [],
    runes: caster.runes.map(piece2),
    effects: caster.effects.map((effect) => ({
      ...effect,
      spellIds: spellIdsOf(effect.name, effect.spellOn, spells),
      subject: liesOnArea(effect) ? null : subject2(effect.subject, self),
      upkeep: 'ask',
      boost: null,
      concentration: false,
      margin: null,
    })),
    tasks: caster.tasks.map((task) => task2(task, old, { ...around, spells })),
    rest: restingSince === null ? null : { since: restingSince, secondsPerFp: secondsPerFp(caster.sheet), until: null },
    answers: remembered(old, around),
  };
}

const DAY = 86_400;

/** A code did not say what mana its stones lay in. A wait too long for normal mana was in worse, and counts for nothing. */
const bankedAt = (stone: Caster1['stones'][number], clock: number): object => {
  const gathered = stone.gathered + (clock - stone.since) / DAY;
  return { ...stone, since: clock, gathered: gathered < 1 ? gathered : stone.gathered };
};

export function parcel2(parcel: Parcel1): object {
  switch (parcel.kind) {
    case 'parchment':
      return { ...parcel, parchment: piece2(parcel.parchment) };
    case 'spell':
      return { ...parcel, spell: spell2(parcel.spell) };
    case 'libram':
      return { ...parcel, libram: libram2(parcel.libram) };
    case 'lexicon':
      return { ...parcel, lexicon: lexicon2(parcel.lexicon) };
    case 'caster': {
      const caster = caster2(parcel.caster, { settings: {}, spells: parcel.spells, librams: [], drafts: new Map() });
      const stones = parcel.caster.stones.map((stone) => bankedAt(stone, parcel.clock));
      return {
        ...parcel,
        caster: { ...caster, stones },
        spells: parcel.spells.map(spell2),
        lexicons: parcel.lexicons.map(lexicon2),
        librams: parcel.librams.map(libram2),
        writings: parcel.writings.map(writing2),
      };
    }
    default:
      return parcel;
  }
}

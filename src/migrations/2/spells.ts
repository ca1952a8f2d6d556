import { fingerprint, fold } from '../helpers';
import { clamp } from '../helpers';
import { known2 } from './books';
import type { Behaviour1, Build1, Lasting1, Lexicon1, Piece1, Released1, Sheet1, Spell1 } from './format-1';

// A spell's five optional behaviours become a list of tagged effects.

const within = (value: number, most: number, least = 0): number => clamp(Math.round(value), least, most);
const FARTHEST = 1_000_000_000;
const TEN_YEARS = 315_360_000;

export const effectsOf = ({ aimed, resisted, damaging, followUp, lasting }: Behaviour1): object[] =>
  [
    aimed && { kind: 'aim', skill: 'gaze', maxYards: within(aimed.maxYards, FARTHEST), onSelf: true, accuracy: 0 },
    resisted && { kind: 'resist', by: resisted.by, withRange: resisted.withRange },
    damaging && {
      kind: 'damage',
      dice: damaging.dicePerLevel,
      adds: 0,
      type: damaging.type,
      radius: within(damaging.radius, FARTHEST),
      halfBeyond: null,
    },
    followUp && { kind: 'follow-up', name: followUp.name, withDistance: followUp.withDistance },
    lasting && {
      kind: 'lasting',
      seconds: within(lasting.seconds, TEN_YEARS, 1),
      grants: lasting.grants,
      perLevel: within(lasting.perLevel, 1000),
      changes: 'none',
      lowers: false,
      asksWho: false,
      concentration: false,
      maintenance: null,
      spellOn: false,
    },
  ].filter((effect) => effect !== null);

/** The package, which was one of the modifiers, becomes a switch. Parts that were spelled out stay as they are. */
export function build2(build: Build1, kind: string | null): object {
  const [name, percent] = kind === 'rune' ? ['Rune', 50] : ['Parchment', 30];
  const index = build.modifiers.findIndex((each) => each.name === name && each.percent === percent);
  return { ...build, packaged: index >= 0, modifiers: build.modifiers.filter((_, each) => each !== index) };
}

const boon = { form: 'boon', name: '', points: 5, amount: 1, toughSkin: false, against: '', times: '1' };

/** The article's spells become forms, unless a player has changed them. Each key is the fingerprint of one as shipped. */
const ARTICLE: Record<number, object> = {
  // Bolster Undead
  2154836570: {
    form: { ...boon, grants: 'DR', amount: 2, toughSkin: true, times: '10' },
    accessibility: { name: 'only undead', percent: -30 },
  },
  // Strengthen Will
  1540173500: { form: { ...boon, grants: 'Will' } },
  // Explosive Runes
  1169945642: {
    form: {
      form: 'blast',
      damageType: 'crushing',
      radius: '4',
      specialty: 'projectile',
      selective: true,
      insubstantial: true,
      farReach: false,
    },
  },
  // Teleportation Rune
  1809619539: {},
  // Haste
  3605512824: { form: { ...boon, grants: 'Basic Speed' } },
  // Turn Spirit
  3095913026: {
    form: {
      form: 'hex',
      condition: 'another',
      name: 'Keeps 10 yards from the rune',
      points: 57,
      resistedBy: 'Will',
      times: '1',
    },
    accessibility: { name: 'only spirits', percent: -40 },
  },
};

export function spell2({ behaviour, pricing, ...spell }: Spell1): object {
  const shipped = ARTICLE[fingerprint([spell.kind, pricing, behaviour])];
  const traits = pricing.build ? [build2(pricing.build, spell.kind)] : [];
  const form = { form: 'other', typed: pricing.typed, traits, effects: effectsOf(behaviour) };
  return { ...spell, origin: shipped ? 'article' : 'own', form, accessibility: null, modifiers: [], ...shipped };
}

export const piece2 = (piece: Piece1): object => ({
  ...piece,
  spell: spell2(piece.spell),
  ...('armedAt' in piece ? { prepaid: 0 } : { unread: false }),
});

export const symbol2 = (symbol: object): object => ({ ...symbol, standsFor: '' });

export const lexicon2 = (lexicon: Lexicon1): object => ({
  ...lexicon,
  difficulty: 'hard',
  symbols: lexicon.symbols.map(symbol2),
});

export const sheet2 = (sheet: Sheet1): object => ({
  ...sheet,
  per: sheet.iq,
  budget: null,
  er: 0,
  mageryLimit: '',
  powers: [],
  spells: sheet.spells.map(known2),
  skills: { ...sheet.skills, beam: null, breath: null },
  lexicons: sheet.lexicons.map((known) => ({
    ...known,
    symbols: known.symbols.map((symbol) => ({ ...symbol, points: null })),
  })),
});

/** Format 1 knew a cast spell by its name alone. */
export function spellIdsOf(name: string, fromBook: boolean, spells: Spell1[]): string[] {
  const spell = fromBook ? undefined : spells.find((each) => each?.name === name);
  return [spell?.id ?? `book/${fold(name)}`];
}

export const liesOnArea = (lasting: Lasting1 | null): boolean =>
  Boolean(lasting?.spellOn && lasting.detail.endsWith('-yard radius'));

export function castSpell2(
  { name, aimed, resisted, damaging, followUp, lasting }: Released1,
  spells: Spell1[],
): object {
  const [, type = '', radius = '0'] =
    /^(.*?) ?damage(?: to everyone within ([\d,]+) yards?)?$/.exec(damaging?.text ?? '') ?? [];
  return {
    name,
    spellIds: spellIdsOf(name, Boolean(lasting?.spellOn), spells),
    about: '',
    level: 1,
    roll: resisted?.roll ?? { target: 0, total: null, outcome: 'success' },
    skill: followUp?.skill ?? 0,
    destination: followUp?.destination ?? '',
    prepaid: null,
    onArea: liesOnArea(lasting),
    effects: [
      aimed && { kind: 'aim', ...aimed, onSelf: aimed.skill === 'gaze', accuracy: 0 },
      resisted && { kind: 'resist', by: resisted.by, withRange: resisted.withRange },
      damaging && {
        kind: 'damage',
        ...damaging.damage,
        type,
        radius: Number(radius.replaceAll(',', '')),
        halfBeyond: null,
      },
      followUp && { kind: 'follow-up', name: followUp.name, withDistance: followUp.withDistance },
      lasting && {
        kind: 'lasting',
        seconds: lasting.seconds,
        grants: lasting.detail,
        perLevel: 1,
        changes: 'none',
        lowers: false,
        asksWho: false,
        concentration: false,
        maintenance: lasting.maintenance && Math.ceil(lasting.maintenance),
        spellOn: lasting.spellOn,
      },
    ].filter((effect) => effect !== null),
  };
}

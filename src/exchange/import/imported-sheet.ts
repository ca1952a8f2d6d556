import type { Campaign } from '../../play/model/campaign';
import type { Attribute, Skill } from '../../rules/abilities';
import { costOf } from '../../rules/books/cost';
import type { Need } from '../../rules/books/path-shape';
import { powerFor, powersOf } from '../../rules/books/power';
import { blankSheet, type MemorisedSpell, type Sheet, withoutRepeats } from '../../rules/sheet';
import { few, fold, listed } from '../../rules/words';
import { bestSkill, type ImportedCharacter, type ImportedTrait, whole } from './imported';
import { pickedMagic, type Picks } from './picks';

export const SKILL_PATTERNS: Record<Skill, RegExp> = {
  beam: /^innate attack \(beam\)/,
  breath: /^innate attack \(breath\)/,
  gaze: /^innate attack \(gaze\)/,
  projectile: /^innate attack \(projectile\)/,
  writing: /^writing( \(|$)/,
  teaching: /^teaching( \(|$)/,
  calligraphy: /^(artist \(calligraphy\)|calligraphy)/,
  recoverEnergy: /^recover (energy|strength)/,
};

const traitLevel = ({ traits }: ImportedCharacter, pattern: RegExp): number => {
  const trait =
    traits.find(({ name, level }) => pattern.test(fold(name)) && level !== null) ??
    traits.find(({ name }) => pattern.test(fold(name)));
  return trait ? (trait.level ?? Number(/ (\d+)/.exec(trait.name)?.[1] ?? 1)) : 0;
};

const traitText = ({ name, level }: ImportedTrait): string =>
  `${name.replaceAll(/[,;]/g, '')}${level && !/\d$/.test(name) ? ` ${Math.floor(level)}` : ''}`;

/** Where the file is silent, the caster that it goes over is a better guide than a default. */
export function attributesOf({ attributes }: ImportedCharacter, over?: Sheet): Pick<Sheet, Attribute | 'fp' | 'hp'> {
  const iq = whole(attributes.iq ?? over?.iq ?? 10, 1, 50);
  return {
    iq,
    will: whole(attributes.will ?? over?.will ?? iq, 1, 50),
    per: whole(attributes.per ?? over?.per ?? iq, 1, 50),
    dx: whole(attributes.dx ?? over?.dx ?? 10, 1, 50),
    ht: whole(attributes.ht ?? over?.ht ?? attributes.fp ?? 10, 1, 50),
    fp: whole(attributes.fp ?? over?.fp ?? attributes.ht ?? 10, 1, 1000),
    hp: whole(attributes.hp ?? over?.hp ?? attributes.st ?? 10, 1, 10_000),
  };
}

/** For one spell. It ends a circle, and keeps a tree small enough to hand over. */
const MOST_FOLLOWED = 6;

/** A row with no level is no known spell, but a path through it still needs all that it needs. */
function knownSpellsOf({ spells }: ImportedCharacter): MemorisedSpell[] {
  const unlevelled = new Map(
    spells.flatMap(({ spell, level, need }) => (level === null && need ? [[fold(spell.name), need]] : [])),
  );
  const carried = (need: Need, room = { left: MOST_FOLLOWED }): Need => {
    if ('all' in need) return { all: need.all.map((part) => carried(part, room)) };
    if ('any' in need) return { any: need.any.map((part) => carried(part, room)) };
    const behind = 'spell' in need && unlevelled.get(need.spell);
    return behind && room.left-- > 0 ? { all: [need, carried(behind, room)] } : need;
  };
  return spells
    .flatMap(({ level, ...known }) => (level === null ? [] : { ...known, level: whole(level, -10, 60), path: null }))
    .map((known, index) => ({
      id: `new-${index}`,
      ...known,
      ...(known.need && { need: carried(known.need) }),
    }));
}

/** The sheet, with a guess wherever the file is silent. Spells get their ids when it is saved. */
export function sheetOf(character: ImportedCharacter, picks: Picks, campaign: Campaign, over?: Sheet): Sheet {
  const { attributes, languages } = character;
  const blank = blankSheet();
  const skills = Object.entries(SKILL_PATTERNS).map(([skill, pattern]) => {
    const level = bestSkill(character, pattern);
    return [skill, level && whole(level, 1, 50)];
  });
  return {
    ...blank,
    ...pickedMagic(character, picks, campaign, over),
    name: character.name || 'Unnamed caster',
    ...attributesOf(character, over),
    er: whole(character.reserve, 0, 1000),
    magery: character.magery && whole(character.magery, 0, 30),
    mageryLimit: character.mageryLimit,
    powers: character.powers.map((power) => ({ ...power, level: whole(power.level, 0, 30) })),
    empowerment: whole(traitLevel(character, /^sorcerous empowerment/), 0, 200),
    talent: whole(traitLevel(character, /^(sorcery talent|talent \(sorcery\))/), 0, 20),
    literate:
      !character.traits.some(({ name }) => /^illitera/i.test(name)) &&
      (!languages.length || languages.some(({ level }) => level !== 'none')),
    languages,
    skills: Object.fromEntries(skills) as Sheet['skills'],
    spells: knownSpellsOf(character),
    traits: [...new Set([attributes.st ? `ST ${attributes.st}` : '', ...character.traits.map(traitText)])].filter(
      Boolean,
    ),
  };
}

/** What a new caster has left in each pool. */
export const poolsOf = ({ current }: ImportedCharacter, sheet: Sheet): Record<'fp' | 'hp' | 'er', number> => ({
  fp: Math.floor(current.fp ?? sheet.fp),
  hp: Math.floor(current.hp ?? sheet.hp),
  er: Math.floor(current.er ?? sheet.er),
});

/** What the file has that a caster might miss, each with its reason. */
export function leftOutOf(character: ImportedCharacter, { spells }: Sheet): string[] {
  const unlevelled = character.spells.filter(({ level }) => level === null).map(({ spell }) => spell.name);
  const kept = new Set(withoutRepeats(spells));
  const repeats = [...new Set(spells.filter((known) => !kept.has(known)).map(({ spell }) => spell.name))];
  return [
    ...(unlevelled.length ? [`Spells with no level: ${listed(unlevelled)}.`] : []),
    ...(repeats.length ? [`Repeats of ${listed(repeats)}; the best level is kept.`] : []),
    ...character.leftOut,
  ];
}

/** What is missing from the file, and what was done about it. */
export function gapsIn(character: ImportedCharacter, sheet: Sheet): string[] {
  const missing = (['iq', 'will', 'dx', 'ht', 'fp', 'hp'] as const).filter(
    (name) => character.attributes[name] === null,
  );
  const unpowered = sheet.spells.filter(({ spell }) => !powerFor(sheet, spell)).map(({ spell }) => spell.name);
  const unclassed = sheet.spells.filter(({ spell }) => spell.unreadClass).map(({ spell }) => spell.name);
  const open = sheet.spells.filter(({ spell }) => costOf(spell).kind === 'unread').length;
  const isSymbolMageOnly = sheet.empowerment > 0 && !sheet.spells.length;

  return [
    ...missing.map(
      (name) => `The sheet has no ${name === 'will' ? 'Will' : name.toUpperCase()}; ${sheet[name]} is a guess.`,
    ),
    ...(powersOf(sheet).length || isSymbolMageOnly
      ? []
      : ['No Magery or other power was found. If there is one, enter it under “Change the sheet”.']),
    ...(powersOf(sheet).length && unpowered.length
      ? [`The limit on this caster’s power leaves out ${few(unpowered)}.`]
      : []),
    ...(unclassed.length ? [`The class of ${few(unclassed)} could not be read. Pick it on the spell’s page.`] : []),
    ...(open ? [`For ${open} of the spells the cost could not be read, and you will set it when casting.`] : []),
    ...(sheet.lexicons.length ? ['The lexicons and symbols are a guess from the skills’ names: check them.'] : []),
    ...(sheet.empowerment && !sheet.symbolSpells.length && !character.sorcery.length
      ? ['None of the traits was recognised as a parchment or rune spell: pick them below.']
      : []),
    ...(sheet.symbolSpells.length && !sheet.lexicons.length
      ? [
          'The sheet has no Symbol Drawing. To draw these spells, add a lexicon and its symbols under “Change the sheet”.',
        ]
      : []),
    ...(sheet.literate ? [] : ['No language can be read.']),
  ];
}

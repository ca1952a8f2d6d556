import type { Campaign } from '../play/campaign';
import { costOf } from '../rules/books/cost';
import { blankSheet, type LexiconSkill, type Sheet, type Skill } from '../rules/sheet';
import { isLevelled } from '../rules/symbols/spell';
import { few, fold, sameName } from '../rules/words';
import { clamp } from '../rules/working';
import type { ImportedCharacter, ImportedSkill, ImportedTrait } from './imported';

/** Which of the file's skills are symbols, and which of its traits are Sorcery spells. Empty is neither. */
export interface Picks {
  /** By skill: a lexicon's id for Symbol Drawing, or that id, a bar and a symbol's id. */
  skills: string[];
  /** By trait: a spell's id. */
  traits: string[];
}

export const skillName = ({ name, specialization }: ImportedSkill): string =>
  specialization ? `${name} (${specialization})` : name;

export function bestSkill({ skills }: ImportedCharacter, pattern: RegExp): number | null {
  const levels = skills.filter((skill) => pattern.test(fold(skillName(skill)))).map(({ level }) => level);
  return levels.length ? levels.reduce((a, b) => Math.max(a, b)) : null;
}

export const SYMBOL_DRAWING = /^symbol drawing\b/;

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

/** "Symbol Magic: Fire" and "Symbol (Fire)" are taken for symbols; a bare "Fire" is left for the player to pick. */
const symbolWord = (skill: ImportedSkill): string | undefined =>
  /^(?:symbol|rune|word)(?! drawing)[^:(]*[:(] ?([^()]+)/.exec(fold(skillName(skill)))?.[1]?.trim() ??
  (/^(noun|verb)$/i.test(skill.specialization) ? skill.name : undefined);

export function guessPicks({ skills, traits }: ImportedCharacter, campaign: Campaign): Picks {
  const words = skills.flatMap((skill) => symbolWord(skill) ?? []);
  const traditions = skills
    .filter((skill) => SYMBOL_DRAWING.test(fold(skill.name)))
    .map(({ specialization }) => specialization);
  const fit = ({ name, symbols }: Campaign['lexicons'][string]): number =>
    (traditions.some((each) => sameName(each, name)) ? 1000 : 0) +
    symbols.filter((symbol) => words.some((word) => sameName(word, symbol.name))).length +
    symbols.length / 1000;
  const lexicons = Object.values(campaign.lexicons).sort((a, b) => fit(b) - fit(a));
  const spells = Object.values(campaign.spells);
  const named = (wanted: string): string | undefined => spells.find(({ name }) => sameName(name, wanted))?.id;
  const sorcerer = traits.some(({ name }) => /^sorcerous empowerment/i.test(name));
  return {
    skills: skills.map((skill) => {
      if (SYMBOL_DRAWING.test(fold(skill.name)))
        return (lexicons.find(({ name }) => sameName(name, skill.specialization)) ?? lexicons[0])?.id ?? '';
      const word = symbolWord(skill);
      return word
        ? (lexicons.flatMap(({ id, symbols }) =>
            symbols.filter(({ name }) => sameName(name, word)).map((symbol) => `${id}|${symbol.id}`),
          )[0] ?? '')
        : '';
    }),
    traits: traits.map((trait) => (sorcerer && (named(trait.name) ?? named(trait.name.replace(/ \d+$/, '')))) || ''),
  };
}

const whole = (value: number, low: number, high: number): number => clamp(Math.floor(value), low, high);

export function pickedMagic(
  character: ImportedCharacter,
  picks: Picks,
  campaign: Campaign,
): Pick<Sheet, 'lexicons' | 'symbolSpells'> {
  const lexicons = new Map<string, LexiconSkill>();
  character.skills.forEach(({ level, points }, index) => {
    const [lexiconId = '', symbolId] = picks.skills[index]?.split('|') ?? [];
    const lexicon = campaign.lexicons[lexiconId];
    if (!lexicon) return;
    const drawing = whole(bestSkill(character, SYMBOL_DRAWING) ?? character.attributes.iq ?? 10, 1, 50);
    const known = lexicons.get(lexiconId) ?? { id: lexicon.id, name: lexicon.name, drawing, symbols: [] };
    const symbol = lexicon.symbols.find(({ id }) => id === symbolId);
    if (symbol)
      known.symbols = [
        ...known.symbols.filter(({ id }) => id !== symbol.id),
        { id: symbol.id, name: symbol.name, level: whole(level, 1, 50), points },
      ];
    else known.drawing = whole(level, 1, 50);
    lexicons.set(lexiconId, known);
  });
  const levels = character.traits.flatMap(({ name, level }, index): [string, number][] => {
    const spell = campaign.spells[picks.traits[index] ?? ''];
    return spell
      ? [[spell.id, isLevelled(spell) ? whole(Number(/ (\d+)$/.exec(name)?.[1] ?? level ?? 1), 1, 50) : 1]]
      : [];
  });
  return { lexicons: [...lexicons.values()], symbolSpells: [...new Map(levels)].map(([id, level]) => ({ id, level })) };
}

const traitLevel = ({ traits }: ImportedCharacter, pattern: RegExp): number => {
  const trait =
    traits.find(({ name, level }) => pattern.test(fold(name)) && level !== null) ??
    traits.find(({ name }) => pattern.test(fold(name)));
  return trait ? (trait.level ?? Number(/ (\d+)/.exec(trait.name)?.[1] ?? 1)) : 0;
};

const traitText = ({ name, level }: ImportedTrait): string =>
  `${name.replaceAll(/[,;]/g, '')}${level && !/\d$/.test(name) ? ` ${Math.floor(level)}` : ''}`;

/** The sheet, with a guess wherever the file is silent. Spells get their ids when it is saved. */
export function sheetOf(character: ImportedCharacter, picks: Picks, campaign: Campaign): Sheet {
  const { attributes, languages } = character;
  const blank = blankSheet();
  const iq = whole(attributes.iq ?? 10, 1, 50);
  const skills = Object.entries(SKILL_PATTERNS).map(([skill, pattern]) => {
    const level = bestSkill(character, pattern);
    return [skill, level && whole(level, 1, 50)];
  });
  const scores = (['st', 'ht'] as const).flatMap((name) =>
    attributes[name] ? `${name.toUpperCase()} ${attributes[name]}` : [],
  );
  return {
    ...blank,
    ...pickedMagic(character, picks, campaign),
    name: character.name || 'Unnamed caster',
    iq,
    will: whole(attributes.will ?? iq, 1, 50),
    per: whole(attributes.per ?? iq, 1, 50),
    dx: whole(attributes.dx ?? 10, 1, 50),
    fp: whole(attributes.fp ?? attributes.ht ?? 10, 1, 1000),
    hp: whole(attributes.hp ?? attributes.st ?? 10, 1, 10_000),
    magery: character.magery && whole(character.magery, 0, 30),
    empowerment: whole(traitLevel(character, /^sorcerous empowerment/), 0, 200),
    talent: whole(traitLevel(character, /^(sorcery talent|talent \(sorcery\))/), 0, 20),
    literate:
      !character.traits.some(({ name }) => /^illitera/i.test(name)) &&
      (!languages.length || languages.some(({ level }) => level !== 'none')),
    languages,
    skills: Object.fromEntries(skills) as Sheet['skills'],
    spells: character.spells
      .flatMap(({ spell, level }) => (level === null ? [] : { level: whole(level, -10, 60), spell, path: null }))
      .map((known, index) => ({ id: `new-${index}`, ...known })),
    traits: [...new Set([...scores, ...character.traits.map(traitText)])].filter(Boolean),
  };
}

/** What is missing from the file, and what was done about it. */
export function gapsIn(character: ImportedCharacter, sheet: Sheet): string[] {
  const missing = (['iq', 'will', 'dx', 'fp', 'hp'] as const).filter((name) => character.attributes[name] === null);
  const unlevelled = character.spells.filter(({ level }) => level === null).map(({ spell }) => spell.name);
  const lookalikes = character.traits
    .filter(({ name, reference }) => /magery|power investiture/i.test(name) || /^B66\b/.test(reference))
    .map(({ name }) => name);
  const open = sheet.spells.filter(({ spell }) => costOf(spell).kind === 'unread').length;

  return [
    ...missing.map(
      (name) => `The sheet has no ${name === 'will' ? 'Will' : name.toUpperCase()}; ${sheet[name]} is a guess.`,
    ),
    ...(character.magery === null
      ? [
          `No Magery was found${lookalikes.length ? `; ${few([...new Set(lookalikes)])} was not counted as Magery` : ''}.`,
        ]
      : []),
    ...(unlevelled.length ? [`Left out, having no level: ${few(unlevelled)}.`] : []),
    ...(open ? [`For ${open} of the spells the cost could not be read, and you will set it when casting.`] : []),
    ...(sheet.lexicons.length ? ['The lexicons and symbols are a guess from the skills’ names: check them.'] : []),
    ...(sheet.empowerment && !sheet.symbolSpells.length && !character.sorcery.length
      ? ['None of the traits was recognised as a parchment or rune spell: pick them below.']
      : []),
    ...(sheet.symbolSpells.length && !sheet.lexicons.length
      ? [
          'The sheet has no Symbol Drawing. To draw these spells, add a lexicon and its symbols under “Correct the sheet”.',
        ]
      : []),
    ...(sheet.literate ? [] : ['No language can be read.']),
  ];
}

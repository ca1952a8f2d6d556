import type { Campaign } from '../../play/model/campaign';
import { type LexiconSkill, type Sheet, symbolSkill } from '../../rules/sheet';
import { isLevelled } from '../../rules/symbols/spell';
import { fold, type Named, sameName } from '../../rules/words';
import { bestSkill, type ImportedCharacter, type ImportedSkill, skillName, whole } from './imported';

/** Which of the file's skills are symbols, and which of its traits are Sorcery spells. Empty is neither. */
export interface Picks {
  /** By skill: a lexicon's id for Symbol Drawing, or that id, a bar and a symbol's id. */
  skills: string[];
  /** By trait: a spell's id. */
  traits: string[];
}

/** What a caster's last file called things, and the pick that each became. */
export interface LastImport {
  skills: { name: string; pick: string }[];
  traits: { name: string; pick: string }[];
}

export const SYMBOL_DRAWING = /^symbol drawing\b/;
const EMPOWERMENT = /^sorcerous empowerment/i;

const withoutLevel = ({ name }: { name: string }): string => name.replace(/ \d+$/, '');

/** "Symbol Magic: Fire" and "Symbol (Fire)" are taken for symbols; a bare "Fire" is left for the player to pick. */
const symbolWord = (skill: ImportedSkill): string | undefined =>
  /^(?:symbol|rune|word)(?! drawing)[^:(]*[:(] ?([^()]+)/.exec(fold(skillName(skill)))?.[1]?.trim() ??
  (/^(noun|verb)$/i.test(skill.specialization) ? skill.name : undefined);

/** The likeliest first: the caster's own, then one that the file names, then by the symbols in common. */
function lexiconsFor({ skills }: ImportedCharacter, campaign: Campaign, over?: Sheet): Campaign['lexicons'][string][] {
  const words = skills.flatMap((skill) => symbolWord(skill) ?? []);
  const traditions = skills.filter(({ name }) => SYMBOL_DRAWING.test(fold(name)));
  const fit = ({ id, name, symbols }: Campaign['lexicons'][string]): number =>
    (over?.lexicons.some((own) => own.id === id) ? 10_000 : 0) +
    (traditions.some(({ specialization }) => sameName(specialization, name)) ? 1000 : 0) +
    symbols.filter((symbol) => words.some((word) => sameName(word, symbol.name))).length +
    symbols.length / 1000;
  return Object.values(campaign.lexicons).sort((a, b) => fit(b) - fit(a));
}

/** Over a caster, last time's picks hold for as long as the caster has what they point to. */
export function guessPicks(character: ImportedCharacter, campaign: Campaign, over?: Sheet, last?: LastImport): Picks {
  const lexicons = lexiconsFor(character, campaign, over);
  const own = lexicons.filter(({ id }) => over?.lexicons.some((each) => each.id === id));
  const symbolNamed = (word: string, among: { id: string; symbols: Named[] }[]): string =>
    among.flatMap(({ id, symbols }) =>
      symbols.filter(({ name }) => sameName(name, word)).map((symbol) => `${id}|${symbol.id}`),
    )[0] ?? '';

  const skillPick = (skill: ImportedSkill): string => {
    const before = last?.skills.find(({ name }) => sameName(name, skillName(skill)))?.pick;
    if (before === '' || own.some(({ id }) => id === before?.split('|')[0])) return before ?? '';
    // A lexicon that the player has since removed must not come back.
    const among = before ? own : lexicons;
    if (SYMBOL_DRAWING.test(fold(skill.name)))
      return (among.find(({ name }) => sameName(name, skill.specialization)) ?? among[0])?.id ?? '';
    const word = symbolWord(skill);
    return word ? symbolNamed(word, among) : symbolNamed(skillName(skill), over?.lexicons ?? []);
  };

  const spells = Object.values(campaign.spells);
  const named = (wanted: string): string | undefined => spells.find(({ name }) => sameName(name, wanted))?.id;
  const sorcerer = character.traits.some(({ name }) => EMPOWERMENT.test(name));
  const traitPick = (trait: { name: string }): string => {
    const before = last?.traits.find(({ name }) => sameName(name, withoutLevel(trait)))?.pick;
    if (before === '' || (before && campaign.spells[before])) return before;
    return (sorcerer && (named(trait.name) ?? named(withoutLevel(trait)))) || '';
  };
  return { skills: character.skills.map(skillPick), traits: character.traits.map(traitPick) };
}

/** Whether the file, or the caster that it goes over, shows any sign of symbol magic or Sorcery. */
export const hasSymbolMagic = ({ skills, traits, sorcery }: ImportedCharacter, over?: Sheet): boolean =>
  skills.some((skill) => SYMBOL_DRAWING.test(fold(skill.name)) || symbolWord(skill)) ||
  traits.some(({ name }) => EMPOWERMENT.test(name)) ||
  sorcery.length > 0 ||
  Boolean(over && (over.empowerment || over.lexicons.length || over.symbolSpells.length));

/** The picks to remember: those that were made, and the guesses that were turned down. */
export function picksByName(character: ImportedCharacter, picks: Picks, campaign: Campaign): LastImport {
  const guessed = guessPicks(character, campaign);
  const of = (list: keyof Picks, names: string[]): LastImport['skills'] =>
    names.flatMap((name, index) =>
      picks[list][index] || guessed[list][index] ? { name, pick: picks[list][index] ?? '' } : [],
    );
  return {
    skills: of('skills', character.skills.map(skillName)),
    traits: of('traits', character.traits.map(withoutLevel)),
  };
}

export function pickedMagic(
  character: ImportedCharacter,
  picks: Picks,
  campaign: Campaign,
  over?: Sheet,
): Pick<Sheet, 'lexicons' | 'symbolSpells'> {
  const lexicons = new Map<string, LexiconSkill>();
  character.skills.forEach(({ level, points }, index) => {
    const [lexiconId = '', symbolId] = picks.skills[index]?.split('|') ?? [];
    const lexicon = campaign.lexicons[lexiconId];
    if (!lexicon) return;
    const entered = over?.lexicons.find(({ id }) => id === lexiconId)?.drawing;
    const drawing = whole(bestSkill(character, SYMBOL_DRAWING) ?? entered ?? character.attributes.iq ?? 10, 1, 50);
    const known = lexicons.get(lexiconId) ?? { id: lexicon.id, name: lexicon.name, drawing, symbols: [] };
    const symbol = lexicon.symbols.find(({ id }) => id === symbolId);
    if (symbol)
      known.symbols = [
        ...known.symbols.filter(({ id }) => id !== symbol.id),
        symbolSkill(symbol, whole(level, 1, 50), points),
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

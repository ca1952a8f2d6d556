import { sameName, titled } from '../words';
import { LANGUAGE_GRADES } from './path';
import { LANGUAGE_USES, type Requirement } from './path-shape';
import { MAGERY } from './power';

// Reading requirements from the words of a player or of a library. Nothing is judged from words.

/** "Charisma 2" or "Charisma 2+". */
export function nameAndLevel(text: string): { name: string; level: number } {
  const [, name = '', level = '0'] = /^(.*?)(?: (\d{1,9})\+?)?$/s.exec(text.trim().replace(/\s+/g, ' ')) ?? [];
  return { name, level: Number(level) };
}

const ATTRIBUTE =
  /^(st|dx|iq|ht|will|per|fp|hp|vision|hearing|touch|taste.smell|dodge|fright.check|basic.(speed|move))$/i;

export const attributeName = (name: string): string =>
  name.length > 2 ? titled(name.toLowerCase().replaceAll('_', ' ')) : name.toUpperCase();

/** "Language: Elvish Written (Native)" or "Accented Language", but not "Language Talent". */
export function readLanguage(text: string): Requirement | undefined {
  if (!/^((native|accented|broken) )?languages?($|[:.…]| ?\(| spoken| written)/i.test(text)) return undefined;
  const has = (word: string): boolean => new RegExp(`\\b${word}\\b`, 'i').test(text);
  const name = text.replace(/\b(languages?|spoken|written|native|accented|broken)\b|@[^@]*@|[^\p{L}\p{M}'’ -]/giu, '');
  return {
    kind: 'language',
    name: name.replace(/ +/g, ' ').trim(),
    use: LANGUAGE_USES.findLast(has) ?? null,
    level: Math.max(
      0,
      LANGUAGE_GRADES.findLastIndex((grade) => grade && has(grade)),
    ),
  };
}

export function readRequirement(typed: string): Requirement {
  const text = typed.trim();
  if (text.endsWith('?')) return { kind: 'question', name: text.slice(0, -1).trim(), level: 0 };
  const { name, level } = nameAndLevel(text);
  const names = name.split('+').map((each) => each.trim());
  if (names.every((each) => ATTRIBUTE.test(each)))
    return { kind: 'attributes', names: names.map(attributeName), level };
  if (/ skill$/i.test(name)) return { kind: 'skill', name: name.replace(/ skill$/i, ''), level };
  return readLanguage(name) ?? { kind: 'trait', name: sameName(name, MAGERY) ? MAGERY : name, level };
}

// How format 2's judge read a path's words. The path form has its own reader, which is free to change.

const ATTRIBUTE =
  /^(st|dx|iq|ht|will|per|fp|hp|vision|hearing|touch|taste.smell|dodge|fright.check|basic.(speed|move))$/i;
const LANGUAGE = /^((native|accented|broken) )?languages?($|[:.…]| ?\(| spoken| written)/i;
const NOT_ITS_NAME = /\b(languages?|spoken|written|native|accented|broken)\b|@[^@]*@|[^\p{L}\p{M}'’ -]/giu;

interface Requirement3 {
  kind: string;
  name?: string;
  names?: string[];
  use?: string | null;
  level: number;
}

export function requirement3(words: string): Requirement3 {
  const text = words.trim().replace(/\s+/g, ' ');
  if (text.endsWith('?')) return { kind: 'question', name: text.slice(0, -1), level: 0 };
  const [, name = '', digits = '0'] = /^(.*?)(?: (\d{1,9})\+?)?$/.exec(text) ?? [];
  const [level, names] = [Number(digits), name.split('+').map((each) => each.trim())];
  if (names.every((each) => ATTRIBUTE.test(each))) return { kind: 'attributes', names, level };
  if (/ skill$/i.test(name)) return { kind: 'skill', name: name.replace(/ skill$/i, ''), level };
  if (!LANGUAGE.test(name)) return { kind: 'trait', name: name.replace(/^magery$/i, 'Magery'), level };
  const has = (word: string): boolean => name.toLowerCase().includes(word);
  return {
    kind: 'language',
    name: name.replace(NOT_ITS_NAME, '').replace(/ +/g, ' ').trim(),
    use: ['written', 'spoken'].find(has) ?? null,
    level: ['broken', 'accented', 'native'].findLastIndex(has) + 1,
  };
}

import { type BookSpell, SPELL_CLASSES, type SpellClass } from '../../rules/books/spell';
import { fold } from '../../rules/words';

/** How each class's word begins, without accents, in the languages that libraries are translated into. */
const STEMS: Record<SpellClass, string> = {
  Regular: 'reg(?:ul|ol|$)|comum|comun|normal|ordinaire|gewohnlich|обычн|常规|普通|通常',
  Area: 'area|zone|flache|gebiet|bereich|област|площад|区域|范围',
  Missile: 'miss|misil|proje[ct]|proyect|proiett|geschoss|метат|снаряд|投射|飞弹',
  Melee: 'melee|touch|toque|contat|contact|c[ou]e?rpo? a c|corps a c|nahkampf|beruhr|mischia|касан|контакт|近战',
  Information: 'info|информ|信息',
  Blocking: 'blo[cq]|abwehr|блок|格挡',
  Enchantment: 'ench|encant|incantam|verzauber|зачаров|附魔',
  Special: 'e?spe[cz]|особ|специал|特殊',
};

const PATTERNS = SPELL_CLASSES.map((name) => [name, new RegExp(`(?:^|\\P{L})(?:${STEMS[name]})`, 'u')] as const);
function classesIn(part: string): SpellClass[] {
  const plain = fold(part).replace(/\.$/, '');
  return PATTERNS.filter(([, pattern]) => pattern.test(plain)).map(([name]) => name);
}

const RESISTANCE = /\b(?:R-|resist(?:ed|ido|ida|ivel|ível)?\b(?: by| por)?) ?(.*)$/i;

/** A class may end in what resists the spell. One that is unread is cast as Regular until the player picks another. */
export function readClass(text: string): Pick<BookSpell, 'classes' | 'unreadClass' | 'resistedBy'> {
  const [before = '', after = ''] = text.split(RESISTANCE);
  const [resistedBy = '', ...more] = after.split(/[/;]/);
  const parts = [...before.split(/[/;,]| or /i), ...more].filter((part) => /\p{L}/u.test(part));
  const read = parts.map(classesIn);
  const found = read.flat();
  return {
    classes: found.length ? SPELL_CLASSES.filter((name) => found.includes(name)) : ['Regular'],
    unreadClass: parts.every((part, index) => read[index]?.length || /^\s*jet\s*$/i.test(part)) ? '' : text,
    resistedBy: resistedBy.replace(/[()]/g, '').trim(),
  };
}

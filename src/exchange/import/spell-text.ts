import { blankBookSpell, type BookDamage, type BookSpell, wordingOf } from '../../rules/books/spell';
import { SPECIALTIES, type Specialty } from '../../rules/sheet';
import { plainDashes, readDamage } from '../../rules/typed';
import { fold, sameName } from '../../rules/words';
import { readClass } from './spell-class';

/** A spell's details as its file words them. */
export interface SpellText
  extends
    Pick<BookSpell, 'name' | 'colleges' | 'veryHard' | 'magery' | 'cost' | 'maintenance' | 'time' | 'duration'>,
    Partial<Pick<BookSpell, 'tags' | 'source' | 'reference' | 'notes'>> {
  spellClass: string;
  resist: string;
  weapon: { dice: string; type: string; skills: string[] };
}

const DAMAGE_WORDS: Record<string, string> = {
  burn: 'burning',
  cor: 'corrosion',
  cr: 'crushing',
  cut: 'cutting',
  fat: 'fatigue',
  imp: 'impaling',
  pi: 'piercing',
  tox: 'toxic',
  knock: 'knockback',
  kb: 'knockback',
  ex: '(explosive)',
  frag: 'fragmentation',
};

/** A Melee spell's own dice may stand in the text of the damage's type, after those of the blow. */
function readWeapon({ dice, type, skills }: SpellText['weapon'], isMelee: boolean): BookDamage | null {
  const [, inType, rest = type] = (isMelee && /\+ ?(\d+d(?:[+-]\d+)?)(.*)$/i.exec(plainDashes(type))) || [];
  const damage = readDamage(inType ?? dice);
  if (!damage) return null;
  const per = /\/ ?(\d{0,3}) ?(?:points?|pts?|energy)\b/i.exec(rest);
  const words = rest.replace(/\/.*$/, '').replace(/[()]/g, '').trim().split(/\s+/);
  const specialty = (Object.keys(SPECIALTIES) as Specialty[]).find((each) =>
    skills.some((skill) => sameName(skill, each)),
  );
  return {
    ...damage,
    type: words.map((word) => (Object.hasOwn(DAMAGE_WORDS, fold(word)) ? DAMAGE_WORDS[fold(word)] : word)).join(' '),
    per: per && Math.max(1, Number(per[1])),
    specialty: isMelee ? null : (specialty ?? null),
  };
}

export function spellFromText({ spellClass, resist, weapon, ...text }: SpellText): BookSpell {
  const { classes, unreadClass, resistedBy } = readClass(spellClass);
  return {
    ...blankBookSpell(),
    ...text,
    name: text.name || 'Unnamed spell',
    classes,
    unreadClass,
    resistedBy: /^(none|-)$/i.test(resist) ? '' : resist || resistedBy,
    damage: readWeapon(weapon, classes.includes('Melee')),
    imported: wordingOf(text),
  };
}

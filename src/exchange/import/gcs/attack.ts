import { readDamageType } from '../../../rules/damage-types';
import type { Damage } from '../../../rules/dice';
import { plainDashes, readDamage } from '../../../rules/typed';
import { attackDoing, damageTypeOf, plainAttack, traitNamed } from '../../paste/statistics';
import { nameOf } from './rows';
import type { Row } from './schema';

// A GCS trait that is an Innate Attack. Its weapon entry is a surer guide than its name, which anyone may change.

export interface Attack {
  /** Such as "burning". */
  type: string;
  /** At the row's own level. */
  damage: Damage;
  /** What each level does, if the levels do all of the damage in equal shares. */
  perLevel: Damage | null;
}

type WeaponDamage = NonNullable<Row['weapons']>[number]['damage'];

const ONE_DIE: Damage = { dice: 1, adds: 0 };
const NO_DAMAGE: Damage = { dice: 0, adds: 0 };

/** GCS writes dice, or a number alone. */
function readDice(text = ''): Damage | null {
  const plain = plainDashes(text).replaceAll(' ', '');
  return /^[+-]?\d{1,4}$/.test(plain) ? { dice: 0, adds: Number(plain) } : readDamage(plain.replace(/^\+/, ''));
}

const isWhole = ({ dice, adds }: Damage): boolean => Number.isInteger(dice) && Number.isInteger(adds);

/** The part of the damage that is multiplied by the level, and the part that is not. */
function partsOf(damage: WeaponDamage, levels: number): { each: Damage; fixed: Damage } {
  const base = readDice(damage?.base);
  const levelled = typeof damage?.base_leveled === 'string' && readDice(damage.base_leveled);
  if (levelled) return { each: levelled, fixed: base ?? NO_DAMAGE };
  if (base && (damage?.base_leveled === true || damage?.leveled)) return { each: base, fixed: NO_DAMAGE };
  // Older files give the whole damage, but leave the stock "1d" at any level unless the player has changed it.
  const { dice, adds } = base ?? ONE_DIE;
  const whole = { dice: dice === 1 ? levels : dice, adds };
  const each = { dice: whole.dice / levels, adds: adds / levels };
  return isWhole(each) ? { each, fixed: NO_DAMAGE } : { each: NO_DAMAGE, fixed: whole };
}

export function attackIn(row: Row): Attack | undefined {
  const { known } = traitNamed(plainAttack(nameOf(row)));
  const { damage, defaults = [] } = row.weapons?.[0] ?? {};
  const isInnate = [nameOf(row), ...defaults.map(({ name }) => name)].some((name) => /^innate attack/i.test(name));
  const addsToBlow = !/^(none)?$/i.test(damage?.st ?? '');
  if (known ? !damageTypeOf(known) : !isInnate || addsToBlow) return undefined;
  const type = damageTypeOf(attackDoing(readDamageType(damage?.type ?? '').type) || known);
  const levels = row.levels || 1;
  const { each, fixed } = partsOf(damage, levels);
  const at = (level: number): Damage => {
    const dice = fixed.dice + each.dice * level;
    return { dice, adds: fixed.adds + each.adds * level + Math.floor(dice * (damage?.modifier_per_die ?? 0)) };
  };
  const [total, first] = [at(levels), at(1)];
  if (!type || !isWhole(total) || (total.dice < 1 && total.adds < 1)) return undefined;
  const isEven = !fixed.dice && !fixed.adds && Number.isInteger(levels) && total.adds === first.adds * levels;
  return { type, damage: total, perLevel: isEven ? first : null };
}

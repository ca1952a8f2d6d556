import { damageText } from '../dice';
import { findEffect } from '../effects/table';
import { fold } from '../words';
import { attackCost, DIE_PRICES } from './forms/attacks';
import { keysOf } from './forms/form';
import { modifierWarnings } from './modifiers';
import { MAGICAL, modifiedCost, packageOf } from './points';
import { designOf, fullCost, isLevelled, type Priced, traitsOf } from './spell';

/** As high as a spell can be drawn. */
const LEVELS = Array.from({ length: 100 }, (_, index) => index + 1);

function underpricedAt(spell: Priced, level: number): string | undefined {
  const { effects, power } = designOf({ ...spell, level });
  const damage = findEffect(effects, 'damage');
  const type = keysOf(DIE_PRICES).find((each) => each === fold(damage?.type ?? ''));
  if (!damage || !type) return undefined;
  const times = damage.perLevel ? power : 1;
  const rolled = { dice: damage.dice * times, adds: damage.adds * times };
  const percents = [MAGICAL, packageOf(spell.kind)].map(({ percent }) => percent);
  const [plain, cost] = [modifiedCost(attackCost(DIE_PRICES[type], rolled), percents), fullCost(spell, level)];
  if (cost >= plain) return undefined;
  const here = level > 1 ? `Level ${level} costs ${cost}. ` : '';
  return `${here}As a plain Bolt, ${damageText(rolled)} ${type} costs ${plain}. Check this price with the GM.`;
}

/** In the free form, dice and price are entered apart. This names the first level priced below its bare dice. */
export function underpriced(spell: Priced): string[] {
  const level = (isLevelled(spell) ? LEVELS : [1]).find((each) => underpricedAt(spell, each));
  return [(level && underpricedAt(spell, level)) || []].flat();
}

/** Points that buy nothing, or more than they should. */
export function priceWarnings(spell: Priced): string[] {
  const idle = [1, ...(isLevelled(spell) ? [2] : [])].map((level) => designOf({ ...spell, level }).idle);
  return [
    ...new Set([
      ...traitsOf(spell, 1).flatMap(({ modifiers }) => modifierWarnings(modifiers)),
      ...(idle.find(({ length }) => length) ?? []).map(
        ({ name }) => `${name} is paid for, but changes none of this spell’s numbers. It is only read out.`,
      ),
      ...(spell.form.form === 'other' ? underpriced(spell) : []),
    ]),
  ];
}

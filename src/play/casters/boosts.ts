import { type Attribute, ATTRIBUTES } from '../../rules/sheet';
import { shockOf } from '../../rules/shock';
import { type Line, modifier } from '../../rules/working';
import type { Scene } from '../campaign';

/** Will and Per rise and fall with IQ. */
const FOLLOWS: Record<Attribute, Attribute[]> = {
  iq: ['iq'],
  will: ['will', 'iq'],
  per: ['per', 'iq'],
  dx: ['dx'],
  ht: ['ht'],
};

/** What the spells on a caster, whoever cast them, add to a roll. */
export const boostLines = ({ campaign, caster }: Scene, attribute: Attribute): Line[] =>
  Object.values(campaign.casters)
    .flatMap(({ effects }) => effects)
    .flatMap(({ name, subject, boost, endsAt }) =>
      boost &&
      subject?.casterId === caster.id &&
      FOLLOWS[attribute].includes(boost.attribute) &&
      endsAt > campaign.clock
        ? modifier(`${name}, on ${ATTRIBUTES[boost.attribute]}`, boost.amount, 'forms')
        : [],
    );

/** It touches the next turn's DX- and IQ-based rolls, and no Will roll. */
export const shockLine = ({ caster: { shock, sheet }, campaign }: Scene): Line =>
  modifier('Shock', shock && campaign.clock <= shock.at + 1 ? -shockOf(sheet, shock.lost) : 0, 'energy');

import type { Attribute } from '../../rules/abilities';
import type { Patient, WhileOn } from '../../rules/effects/effect';
import { effectKindOf } from '../../rules/effects/table';
import { attributeOf } from '../../rules/sheet';
import { shockOf } from '../../rules/shock';
import type { RollStage } from '../../rules/stage';
import { type Line, modifier, sum } from '../../rules/working';
import type { Scene } from '../model/campaign';
import type { Caster } from '../model/caster';
import type { Objection } from '../model/objections';
import { runningSpells } from '../model/running-spells';

// What the spells on a caster, whoever cast them, and their wounds do to them.

/** Will and Per rise and fall with IQ. */
const FOLLOWS_IQ: Attribute[] = ['will', 'per'];

const heldOn = ({ campaign, caster }: Scene): (WhileOn & { spell: string })[] =>
  runningSpells(campaign)
    .filter(({ effect }) => effect.subject?.casterId === caster.id && effect.endsAt > campaign.clock)
    .flatMap(({ effect: { name, holds, cast } }) =>
      holds.flatMap((held) => {
        const on = effectKindOf(held).whileOn?.(held, cast.level);
        return on ? { ...on, spell: name } : [];
      }),
    );

const lineOf = ({ spell, label }: WhileOn & { spell: string }, value = 0): Line[] =>
  value ? [modifier(`${spell}, ${label}`, value, 'forms')] : [];

/** What changes one of their attributes. */
export const boostLines = (scene: Scene, attribute: Attribute): Line[] =>
  heldOn(scene).flatMap((on) =>
    lineOf(on, on.boosts?.[attribute] ?? (FOLLOWS_IQ.includes(attribute) ? on.boosts?.iq : 0)),
  );

/** It touches the next turn's DX- and IQ-based rolls, and no Will or HT roll. */
function shockLines({ caster: { shock, sheet }, campaign }: Scene, attribute: Attribute): Line[] {
  const feels = shock && campaign.clock <= shock.at + 1 && ['dx', 'iq', 'per'].includes(attribute);
  return feels ? [modifier('Shock', -shockOf(sheet, shock.lost), 'energy')] : [];
}

/** All that they bring to a roll of their own. A roll that is based on no attribute is not theirs. */
export function linesOn(scene: Scene, roll: Pick<RollStage, 'key' | 'basedOn' | 'boosted'>): Line[] {
  if (!roll.basedOn) return [];
  return [
    ...(roll.boosted ? [] : boostLines(scene, roll.basedOn)),
    ...heldOn(scene).flatMap((on) => lineOf(on, on.modifies?.(roll))),
    ...shockLines(scene, roll.basedOn),
  ];
}

export const conditionObjections = (scene: Scene): Objection[] =>
  heldOn(scene).flatMap(({ stops, label, spell }) =>
    stops ? { is: 'cannot-act', casterId: scene.caster.id, condition: label, spell } : [],
  );

export const roomIn = (caster: Caster, pool: 'hp' | 'fp'): number =>
  caster.wounds.fall === 'dead' ? 0 : Math.max(0, caster.sheet[pool] - caster[pool]);

export const asPatient = (scene: Scene): Patient => ({
  score: (attribute) =>
    attributeOf(scene.caster.sheet, attribute, scene.campaign.header.settings) +
    sum(boostLines(scene, attribute).map(({ value }) => value)),
  hp: scene.caster.sheet.hp,
  room: { hp: roomIn(scene.caster, 'hp'), fp: roomIn(scene.caster, 'fp') },
  dr: (type) => sum(heldOn(scene).map(({ dr }) => dr?.(type) ?? 0)),
});

import type { Attribute } from '../../rules/abilities';
import type { NamedType } from '../../rules/damage-types';
import type { SubjectBody, WhileOn } from '../../rules/effects/effect';
import { effectKindOf } from '../../rules/effects/table';
import { attributeOf } from '../../rules/sheet';
import type { RollStage } from '../../rules/stage';
import { BODY_TRAIT_KEYS, type BodyTraits } from '../../rules/traits';
import { type Line, modifier, sum } from '../../rules/working';
import { shockOf } from '../../rules/wounds';
import type { Scene } from '../model/campaign';
import { type Caster, isOn, type RunningEffect } from '../model/caster';
import type { Objection } from '../model/objections';
import { runningSpells } from '../model/running-spells';

// What the spells on a caster, whoever cast them, and their wounds do to them.

/** Will and Per rise and fall with IQ. */
const FOLLOWS_IQ: Attribute[] = ['will', 'per'];

type Held = WhileOn & { effect: RunningEffect };

/** A spell whose upkeep is due still counts, until it is dropped. */
const heldOn = ({ campaign, caster }: Scene): Held[] =>
  runningSpells(campaign)
    .filter(({ effect }) => isOn(effect, caster.id))
    .flatMap(({ effect }) =>
      effect.holds.flatMap((held) => {
        const on = effectKindOf(held).whileOn?.(held, effect.cast.level);
        return on ? { ...on, effect } : [];
      }),
    );

const lineOf = ({ effect, label }: Held, value = 0): Line[] =>
  value ? [modifier(`${effect.name}, ${label}`, value, 'forms')] : [];

/** What changes one of their attributes. */
export const boostLines = (scene: Scene, attribute: Attribute): Line[] =>
  heldOn(scene).flatMap((on) =>
    lineOf(on, on.boosts?.[attribute] ?? (FOLLOWS_IQ.includes(attribute) ? on.boosts?.iq : 0)),
  );

/** The traits of their body, from the sheet and from running spells alike. Their ST is their full HP, unless the sheet gives it. */
export function traitsOn(scene: Scene): BodyTraits {
  const { body, hp } = scene.caster.sheet;
  const traits: BodyTraits = { st: hp, ...body };
  for (const { traits: granted = {} } of heldOn(scene))
    for (const key of BODY_TRAIT_KEYS) traits[key] = (traits[key] ?? 0) + (granted[key] ?? 0);
  return traits;
}

/** The penalty in the turn that is game second `turn`, from the blows of that turn and the one before it. */
export function shockIn(scene: Scene, turn = scene.campaign.clock): number {
  const { wounds, sheet } = scene.caster;
  const lost = sum(wounds.blows.filter(({ at }) => at >= turn - 1).map((blow) => blow.lost));
  return lost && shockOf(lost, sheet.hp, traitsOn(scene));
}

/** Shock touches no Will or HT roll. */
const SHOCKED: Attribute[] = ['dx', 'iq', 'per'];

/** All that they bring to a roll of their own. A roll that is based on no attribute is not theirs. */
export function linesOn(scene: Scene, roll: Pick<RollStage, 'key' | 'basedOn' | 'boosted'>, turn: number): Line[] {
  if (!roll.basedOn) return [];
  return [
    ...(roll.boosted ? [] : boostLines(scene, roll.basedOn)),
    ...heldOn(scene).flatMap((on) => lineOf(on, on.modifies?.(roll))),
    modifier('Shock', SHOCKED.includes(roll.basedOn) ? -shockIn(scene, turn) : 0, 'energy'),
  ];
}

export const conditionObjections = (scene: Scene): Objection[] =>
  heldOn(scene).flatMap(({ stops, label, effect }) =>
    stops ? { is: 'cannot-act', casterId: scene.caster.id, condition: label, spell: effect.name } : [],
  );

/** The running spells that have a caster unconscious or asleep. */
export const knockedOutBy = (scene: Scene): RunningEffect[] =>
  heldOn(scene).flatMap(({ knocksOut, effect }) => (knocksOut ? effect : []));

export const spellDr = (scene: Scene, damage: NamedType): number =>
  sum(heldOn(scene).map(({ dr }) => dr?.(damage) ?? 0));

export const roomIn = (caster: Caster, pool: 'hp' | 'fp'): number =>
  caster.wounds.fall === 'dead' ? 0 : Math.max(0, caster.sheet[pool] - caster[pool]);

export const bodyOf = (scene: Scene): SubjectBody => ({
  score: (attribute) =>
    attributeOf(scene.caster.sheet, attribute, scene.campaign.header.settings) +
    sum(boostLines(scene, attribute).map(({ value }) => value)),
  st: traitsOn(scene).st ?? 0,
  room: { hp: roomIn(scene.caster, 'hp'), fp: roomIn(scene.caster, 'fp') },
  worn: scene.caster.wounds.dr,
  dr: (damage) => spellDr(scene, damage),
});

import { succeeded } from '../../rules/dice';
import type { SpellEffect } from '../../rules/effects/table';
import { manaLine, manaObjections } from '../../rules/mana';
import type { Result } from '../../rules/stage';
import { activation, skillsFor } from '../../rules/symbols/skills';
import { HOUR } from '../../rules/time';
import { levelled } from '../../rules/words';
import { base, figure } from '../../rules/working';
import { placedRune, placeOfRune } from '../model/campaign';
import { ownEnergy } from '../model/caster';
import { gone } from '../model/objections';
import {
  type Attempt,
  type Play,
  refuse,
  type SceneFor,
  type Sequel,
  type TaskKind,
  type TaskStage,
} from '../model/play';
import type { Place, PlacedRune, Rune } from '../model/symbols';
import { targetingOf } from '../tasks/targeting';
import { activationStage, castSpellOf, onPiece } from './activate';

/** Null takes the rune away. */
export function changePlaced(play: Play, runeId: string, change: Partial<PlacedRune> | null): Place {
  const place = play.edit('places', placeOfRune(play.campaign, runeId)?.id ?? refuse(gone('rune')));
  place.runes = place.runes.flatMap((rune) => (rune.id !== runeId ? rune : change ? { ...rune, ...change } : []));
  return place;
}

type Trigger = Attempt<'trigger'>;

/** A caster triggers their own runes, and the GM those that have no owner. */
const runeOf = ({ campaign, caster }: SceneFor<'trigger'>, id: string): Rune | PlacedRune | undefined =>
  caster ? caster.symbols.runes.find((rune) => rune.id === id) : placedRune(campaign, id);

/** Null takes the rune away. */
function changeRune(play: Play, { caster, target: { id } }: Trigger, change: Partial<PlacedRune> | null): void {
  if (!caster) return void changePlaced(play, id, change);
  caster.symbols.runes = caster.symbols.runes.flatMap((rune) =>
    rune.id !== id ? rune : change ? { ...rune, ...change } : [],
  );
}

/** `roll` is kept for the next time, where the rune is the GM's and so is never activated again. */
function discharge(play: Play, attempt: Trigger, roll?: Result): void {
  const { campaign, caster, target } = attempt;
  const { permanent, place: spot } = runeOf(attempt, target.id) ?? target;
  const place = [placeOfRune(campaign, target.id)?.name, spot].filter(Boolean).join(': ');
  const kept = !caster && roll && { activation: roll };
  changeRune(play, attempt, permanent ? { armedAt: campaign.clock + HOUR, ...kept } : null);
  play.record({ is: 'rune-discharged', rearms: permanent, place });
}

/** For a rune that was not activated when it was placed. The GM's costs nothing, and one that fails was never live. */
function activationOf(attempt: Trigger): { stage: TaskStage; fp?: number } {
  const { campaign, caster, sheet, settings, target, choices } = attempt;
  const { mana } = campaign.header;
  if (caster) {
    const rule = activation(skillsFor(sheet, target.spell), true, mana, settings);
    const fp = choices.gm.cost ?? rule.fp;
    const onFailure = (play: Play): void => discharge(play, attempt);
    return { fp, stage: activationStage({ campaign, caster }, target.spell, { target: rule.target, fp }, onFailure) };
  }
  const stage: TaskStage = {
    type: 'roll',
    key: 'activate',
    label: 'Activate',
    target: figure(base('Its maker’s skill', target.lowestSkill, 'runes'), manaLine(mana)),
    resolve(play, { outcome }) {
      if (succeeded(outcome)) return;
      changeRune(play, attempt, null);
      play.announce({ is: 'rune-is-dud' });
    },
  };
  return { stage };
}

/** Nobody is there to keep up a rune of the GM's. */
const unkept = (effect: SpellEffect): SpellEffect =>
  effect.kind === 'lasting' ? { ...effect, maintenance: null } : effect;

export const trigger: TaskKind<'trigger'> = {
  ...onPiece,
  find: runeOf,
  lost: (scene, { id }) => (runeOf(scene, id) ? undefined : gone('rune')),
  // The skill of an ownerless rune's maker stands for every score of theirs that the spell rolls against.
  freezes: (_, rune) => ('maker' in rune ? {} : { iq: rune.lowestSkill, per: rune.lowestSkill }),
  procedure(attempt) {
    const { campaign, caster, settings, target, choices } = attempt;
    const { spell, activation: kept, lowestSkill, destination, prepaid } = target;
    const { stage, fp } = kept
      ? { stage: { type: 'tap', key: 'trigger', label: 'Trigger' } as const, fp: undefined }
      : activationOf(attempt);
    const wait = (runeOf(attempt, target.id)?.armedAt ?? 0) - campaign.clock;
    function leadsTo(roll: Result): Sequel {
      const cast = castSpellOf(spell, settings, kept ?? roll, lowestSkill);
      const effects = caster ? cast.effects : cast.effects.map(unkept);
      return { kind: 'release', target: { ...cast, effects, destination, prepaid }, choices: targetingOf(choices) };
    }
    return {
      title: `Trigger ${levelled(spell)}`,
      timed: false,
      stages: [stage],
      objections: [
        ...(wait > 0 ? [{ is: 'unarmed', seconds: wait } as const] : []),
        ...manaObjections(campaign.header.mana),
      ],
      payment: caster && ownEnergy(caster, fp ?? 0),
      cost: fp,
      leadsTo,
      finish(play, result) {
        discharge(play, attempt, kept ?? result);
        return leadsTo(result);
      },
    };
  },
};

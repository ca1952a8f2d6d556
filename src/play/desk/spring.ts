import { succeeded } from '../../rules/dice';
import { findEffect, type SpellEffect } from '../../rules/effects/table';
import { manaLine, manaObjections } from '../../rules/mana';
import type { KeptRoll } from '../../rules/resistance';
import { designOf } from '../../rules/symbols/spell';
import { HOUR } from '../../rules/time';
import { fold, levelled } from '../../rules/words';
import { base, figure } from '../../rules/working';
import { type Campaign, subjectIn } from '../model/campaign';
import { asSubject } from '../model/caster';
import { gone } from '../model/objections';
import type { Attempt, Sequel, TaskKind, TaskStage } from '../model/procedure';
import type { Subject } from '../model/subject';
import type { PlacedRune, SpringChoices } from '../model/symbols';
import { armingObjections, releasing } from '../symbols/activate';
import { changePlaced, placedRune, placeOfRune } from './places';

// A rune of the GM's goes off.

/** A wall or a gloom goes up once, whoever is there. Anything else is resolved for each subject in turn. */
export function hasSubjects({ spell }: PlacedRune): boolean {
  const { onArea, effects } = designOf(spell);
  const stands = findEffect(effects, 'lasting') ?? findEffect(effects, 'bind');
  return !onArea || !stands || Boolean(findEffect(effects, 'resist'));
}

export const namesTyped = (others: string): string[] => others.split(/[,;]/).flatMap((name) => name.trim() || []);

function subjectsOf(campaign: Campaign, { casterIds, others }: SpringChoices): Subject[] {
  const subjects = [
    ...casterIds.flatMap((id) => campaign.casters[id] ?? []).map(asSubject),
    ...namesTyped(others).map((name) => subjectIn(campaign, { casterId: null, name })),
  ];
  return [...new Map(subjects.map((subject) => [subject.casterId ?? fold(subject.name), subject])).values()];
}

/** Nobody is there to keep it up. */
const unkept = (effect: SpellEffect): SpellEffect =>
  effect.kind === 'lasting' ? { ...effect, maintenance: null } : effect;

function released({ campaign, settings, target: rune, choices }: Attempt<'spring'>, roll: KeptRoll): Sequel {
  const { kind, target } = releasing(rune.spell, settings, roll, rune.lowestSkill, rune);
  const [on, ...others] = hasSubjects(rune) ? subjectsOf(campaign, choices) : [];
  return { kind, target: { ...target, effects: target.effects.map(unkept), ...(on && { on, others, onArea: false }) } };
}

export const spring: TaskKind<'spring'> = {
  find: ({ campaign, caster }, id) => (caster ? undefined : placedRune(campaign, id)),
  lost: ({ campaign }, { id }) => (placedRune(campaign, id) ? undefined : gone('rune')),
  // Its maker's skill stands for every score of theirs that the spell rolls against.
  freezes: (_, { lowestSkill }) => ({ iq: lowestSkill, per: lowestSkill }),
  defaults: () => ({ casterIds: [], others: '' }),
  procedure(attempt) {
    const { campaign, target } = attempt;
    const { id, spell, activation: kept, permanent } = target;
    const { mana } = campaign.header;
    const place = [placeOfRune(campaign, id)?.name, target.place].filter(Boolean).join(': ');
    const activation: TaskStage = {
      type: 'roll',
      key: 'activate',
      label: 'Activate',
      target: figure(base('Its maker’s skill', target.lowestSkill, 'runes'), manaLine(mana)),
      resolve(play, { outcome }) {
        if (succeeded(outcome)) return;
        changePlaced(play, id, null);
        play.announce({ is: 'rune-is-dud' });
      },
    };
    return {
      title: `Trigger ${levelled(spell)}`,
      timed: false,
      stages: [kept ? { type: 'tap', key: 'trigger', label: 'Trigger' } : activation],
      objections: [...armingObjections(placedRune(campaign, id), campaign.clock), ...manaObjections(mana)],
      finish(play, result) {
        const roll = kept ?? result;
        changePlaced(play, id, permanent ? { activation: roll, armedAt: campaign.clock + HOUR } : null);
        play.record({ is: 'rune-discharged', rearms: permanent, place });
        return released(attempt, roll);
      },
    };
  },
};

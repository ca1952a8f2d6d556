import { succeeded } from '../../rules/dice';
import { type CastSpell, subjectCountOf } from '../../rules/effects/table';
import { manaObjections } from '../../rules/mana';
import type { Settings } from '../../rules/settings';
import { type Result, type Stage, UNROLLED } from '../../rules/stage';
import { activation, lowestSkill, skillsFor, study, symbolObjections } from '../../rules/symbols/skills';
import { designOf, type Inscription } from '../../rules/symbols/spell';
import { levelled } from '../../rules/words';
import type { Figure } from '../../rules/working';
import { pay } from '../body/energy';
import type { Scene } from '../model/campaign';
import { ownEnergy } from '../model/caster';
import { gone, type Objection } from '../model/objections';
import { parchmentName } from '../model/parcel';
import {
  type Attempt,
  backfireOf,
  type Play,
  type Sequel,
  type TaskKind,
  type TaskScene,
  type TaskStage,
} from '../model/play';
import type { Parchment } from '../model/symbols';
import { firstTargeting, lastingTargeting, targetingOf } from '../tasks/targeting';
import { dropParchment, heldParchment, makeReady, parchmentWarnings } from './slots';

export const activationStage = (
  scene: Scene,
  spell: Inscription,
  { target, fp, seconds }: { target: Figure; fp: number; seconds?: number },
  onFailure: (play: Play) => void,
): TaskStage => ({
  type: 'roll',
  key: 'activate',
  label: 'Activate',
  basedOn: 'iq',
  due: seconds,
  target,
  resolve(play, { outcome }) {
    pay(play, scene.caster, ownEnergy(scene.caster, fp));
    if (!succeeded(outcome)) onFailure(play);
    if (outcome === 'critical-failure') return backfireOf(spell.name);
  },
});

/** A piece's spell, ready to be resolved. */
export function castSpellOf(spell: Inscription, settings: Settings, roll: Result, skill: number): CastSpell {
  const { id, name } = spell;
  const { effects, power: level, onArea } = designOf(spell, settings);
  const count = subjectCountOf(effects, onArea);
  // Several can set a rune off together.
  const takesSubjects = spell.kind === 'rune' && count === 'one' ? 'several' : count;
  return {
    name,
    spellIds: [id],
    about: '',
    level,
    roll,
    skill,
    onArea,
    takesSubjects,
    effects,
    destination: '',
    prepaid: null,
  };
}

/** What a parchment and a rune have in common as tasks: whom they open on. */
export const onPiece = {
  spell: ({ spell }: { spell: Inscription }) => spell,
  concerns: ({ id }: { id: string }) => [id],
  defaults: ({ actor, campaign }: TaskScene, { spell }: { spell: Inscription }) =>
    firstTargeting(actor, castSpellOf(spell, campaign.header.settings, UNROLLED, 0)),
  again: targetingOf,
  remembers: {
    about: ({ spell }: { spell: Inscription }) => ({ id: spell.id, facts: spell.form }),
    keep: ({ campaign, choices, target }: Attempt<'activate' | 'trigger'>, stages: Stage[]) =>
      lastingTargeting(campaign, choices, designOf(target.spell).effects, stages),
  },
};

const lostParchment = ({ caster }: Scene, { id }: Parchment): Objection | undefined =>
  heldParchment(caster, id) ? undefined : gone('parchment');

export const activate: TaskKind<'activate'> = {
  ...onPiece,
  lost: lostParchment,
  // Its aim and its odds would give an unread one away.
  find: ({ caster }, id) => [heldParchment(caster, id)].find((parchment) => !parchment?.unread),
  procedure(attempt) {
    const { caster, campaign, sheet, settings, target, choices } = attempt;
    const { mana } = campaign.header;
    const { id, spell, maker } = target;
    const skills = skillsFor(sheet, spell);
    const rule = activation(skills, maker.id === caster.id, mana, settings);
    const fp = choices.gm.cost ?? rule.fp;
    const seconds = choices.gm.seconds ?? rule.seconds;
    const onFailure = (play: Play): void => {
      if (settings.failureUsesParchment) dropParchment(caster, id);
      play.record({ is: 'activation-fails', usedUp: settings.failureUsesParchment });
    };
    const leadsTo = (roll: Result): Sequel => ({
      kind: 'release',
      target: { ...castSpellOf(spell, settings, roll, lowestSkill(skills)), sameTurn: true },
      choices: targetingOf(choices),
    });
    return {
      title: `Activate ${levelled(spell)}`,
      timed: true,
      stages: [activationStage(attempt, spell, { target: rule.target, fp, seconds }, onFailure)],
      objections: [
        ...(caster.symbols.carried.some((each) => each.id === id) ? [{ is: 'must-study' } as const] : []),
        ...symbolObjections(sheet, spell),
        ...manaObjections(mana),
      ],
      payment: ownEnergy(attempt.caster, fp),
      cost: fp,
      seconds,
      leadsTo,
      finish(_, result) {
        dropParchment(caster, id);
        return leadsTo(result);
      },
      broken: (play) => play.record({ is: 'activation-broken', kept: Boolean(heldParchment(caster, id)) }),
    };
  },
};

export const studyTask: TaskKind<'study'> = {
  spell: onPiece.spell,
  concerns: onPiece.concerns,
  lost: lostParchment,
  defaults: () => ({}),
  find: ({ caster }, id) => caster.symbols.carried.find((parchment) => parchment.id === id),
  procedure(attempt) {
    const { sheet, target, choices } = attempt;
    const { spell } = target;
    const held = heldParchment(attempt.caster, target.id) ?? target;
    const rule = study(skillsFor(sheet, spell).drawing, spell.symbols.length);
    const seconds = choices.gm.seconds ?? rule.seconds;
    const stage: TaskStage = {
      type: 'roll',
      key: 'study',
      label: 'Study',
      basedOn: 'iq',
      due: seconds,
      target: rule.target,
      resolve(play, { outcome }) {
        if (!succeeded(outcome)) play.record({ is: 'study-fails' });
      },
    };
    return {
      title: `Study ${parchmentName(held)}`,
      timed: true,
      stages: [stage],
      objections: symbolObjections(sheet, spell).map((objection) =>
        held.unread ? { is: 'symbols-illegible', casterId: attempt.caster.id } : objection,
      ),
      warnings: parchmentWarnings(attempt),
      seconds,
      finish(play) {
        if (held.unread) {
          play.announce({ is: 'parchment-read', spell });
          play.record({ is: 'spell-does', spell });
        }
        makeReady(play, attempt, held);
      },
      broken: (play) => play.record({ is: 'only-time-lost' }),
    };
  },
};

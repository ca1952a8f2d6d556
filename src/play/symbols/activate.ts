import { succeeded } from '../../rules/dice';
import { manaObjections } from '../../rules/mana';
import type { KeptRoll } from '../../rules/resistance';
import type { Settings } from '../../rules/settings';
import { UNROLLED } from '../../rules/stage';
import { activation, lowestSkill, skillsFor, study, symbolObjections } from '../../rules/symbols/skills';
import { designOf, type Inscription } from '../../rules/symbols/spell';
import { HOUR } from '../../rules/time';
import { levelled } from '../../rules/words';
import type { Figure } from '../../rules/working';
import { pay } from '../body/energy';
import type { Scene } from '../model/campaign';
import { ownEnergy } from '../model/caster';
import { gone, type Objection } from '../model/objections';
import { parchmentName } from '../model/parcel';
import type { Play } from '../model/play';
import { type Attempt, backfireOf, type Sequel, type TaskKind, type TaskStage } from '../model/procedure';
import type { Parchment, Rune } from '../model/symbols';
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

export function releasing(
  spell: Inscription,
  settings: Settings,
  roll: KeptRoll,
  skill: number,
  rune?: Pick<Rune, 'destination' | 'prepaid'>,
): Sequel & { kind: 'release' } {
  const { id, name, notes } = spell;
  const { effects, power: level, onArea, besides } = designOf(spell, settings);
  const about = [...besides.filter((text) => !notes.includes(text)), notes].join(' ').trim();
  const fromRune = { destination: rune?.destination ?? '', prepaid: rune?.prepaid ?? null };
  return {
    kind: 'release',
    target: { name, spellIds: [id], about, level, roll, skill, onArea, effects, ...fromRune },
  };
}

/** What would follow from an activation, so that its questions can be asked before anything is paid. */
export function releaseOf(
  { target, settings, sheet, choices }: Attempt<'activate'>,
  roll: KeptRoll,
): Sequel & { kind: 'release' } {
  const sequel = releasing(target.spell, settings, roll, lowestSkill(skillsFor(sheet, target.spell)));
  return { ...sequel, target: { ...sequel.target, asked: true, sameTurn: true }, choices: choices.release ?? {} };
}

const onParchment = {
  lost: ({ caster }: Scene, { id }: Parchment) => (heldParchment(caster, id) ? undefined : gone('parchment')),
  defaults: () => ({}),
  spell: ({ spell }: Parchment) => spell,
  concerns: ({ id }: Parchment) => [id],
} satisfies Partial<TaskKind<'activate'>>;

export const activate: TaskKind<'activate'> = {
  ...onParchment,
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
      leadsTo: releaseOf(attempt, UNROLLED),
      finish(_, result) {
        dropParchment(caster, id);
        return releaseOf(attempt, result);
      },
      broken: (play) => play.record({ is: 'activation-broken', kept: Boolean(heldParchment(caster, id)) }),
    };
  },
};

export const studyTask: TaskKind<'study'> = {
  ...onParchment,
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

export const armingObjections = (rune: Pick<Rune, 'armedAt'> | undefined, clock: number): Objection[] =>
  rune && rune.armedAt > clock ? [{ is: 'unarmed', seconds: rune.armedAt - clock }] : [];

const ownRune = ({ caster }: Scene, id: string): Rune | undefined =>
  caster.symbols.runes.find((rune) => rune.id === id);

export const trigger: TaskKind<'trigger'> = {
  find: ownRune,
  spell: ({ spell }) => spell,
  lost: (scene, { id }) => (ownRune(scene, id) ? undefined : gone('rune')),
  defaults: () => ({}),
  procedure(attempt) {
    const { caster, campaign, sheet, settings, target, choices } = attempt;
    const { mana } = campaign.header;
    const { spell, activation: kept } = target;
    const rune = ownRune(attempt, target.id);
    const rule = activation(skillsFor(sheet, spell), true, mana, settings);
    const fp = choices.gm.cost ?? rule.fp;

    const discharge = (play: Play): void => {
      if (rune?.permanent) rune.armedAt = campaign.clock + HOUR;
      else caster.symbols.runes = caster.symbols.runes.filter((each) => each !== rune);
      play.record({ is: 'rune-discharged', rearms: Boolean(rune?.permanent), place: (rune ?? target).place });
    };
    return {
      title: `Trigger ${levelled(spell)}`,
      timed: false,
      stages: [
        kept
          ? { type: 'tap', key: 'trigger', label: 'Trigger' }
          : activationStage(attempt, spell, { target: rule.target, fp }, discharge),
      ],
      objections: [...armingObjections(rune, campaign.clock), ...manaObjections(mana)],
      payment: ownEnergy(attempt.caster, kept ? 0 : fp),
      cost: kept ? undefined : fp,
      finish(play, result) {
        discharge(play);
        return releasing(spell, settings, kept ?? result, target.lowestSkill, target);
      },
    };
  },
};

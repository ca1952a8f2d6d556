import { poolNames } from '../../rules/pools';
import type { Inscription } from '../../rules/symbols/spell';
import { span } from '../../rules/time';
import { levelled, listed } from '../../rules/words';
import { sum } from '../../rules/working';
import type { Campaign, Scene } from '../campaign';
import { ownEnergy } from '../casters/caster';
import { paymentWarnings } from '../casters/spending';
import { Play } from '../play';
import type { Task } from '../tasks/plan';
import { chanceOfAll } from '../tasks/state';
import type { Loadout } from './belongings';
import { displacementWarnings } from './displacement';
import { type Prepare, prepare } from './loadout-actions';
import { slottedSpells, stillToDraw } from './loadouts';
import { type Drawing, drawLoadout, otherTask, type Run } from './prepare';
import { lacking } from './slots';

// Trial runs of the action itself, so that what Prepare shows and what it does cannot disagree.

/** The whole job, if every drawing succeeds. */
export interface Forecast extends Run {
  /** How many of the drawings are not barred. */
  toDraw: number;
  seconds: number;
  chance: number;
  energy: number;
  /** The most rolls that it can take. */
  rolls: number;
  /** Those that are ready, and stay so. */
  kept: Inscription[];
  /** Those that the slots cannot hold. */
  unslotted: Inscription[];
  /** What the GM could waive. */
  objections: string[];
  warnings: string[];
  busyWith: Task | undefined;
}

export interface Report extends Run {
  /** What the drawings alone do not tell. */
  notes: string[];
}

export const chanceOf = ({ state }: Drawing): number => chanceOfAll(state.remaining);

export const energyOf = ({ state: { payment } }: Drawing): number => (payment ? payment.fp + payment.er : 0);

export function forecastOf({ campaign, caster }: Scene, loadout: Loadout, gmAllows = false): Forecast {
  const play = new Play(campaign, 'forecast', []);
  const busyWith = otherTask(caster, loadout);
  const after = play.edit('casters', caster.id);
  if (busyWith) after.tasks = [];
  const run = drawLoadout(play, caster.id, {
    loadout,
    gmAllows,
    pastStops: true,
    nextAnswer: () => ({ by: 'gm', outcome: 'success' }),
  });
  const open = run.drawings.filter(({ bar }) => !bar);
  const slotted = slottedSpells(caster, loadout);
  const energy = sum(open.map(energyOf));
  const drawn = run.drawings.map(({ spell }) => spell);
  return {
    ...run,
    toDraw: open.length,
    seconds: play.campaign.clock - campaign.clock,
    chance: open.reduce((chance, drawing) => chance * chanceOf(drawing), 1),
    energy,
    rolls: sum(run.drawings.map(({ state }) => state.stages.length + 1)),
    kept: lacking(lacking(slotted, drawn), lacking(stillToDraw(caster, loadout), drawn)),
    unslotted: loadout.spells.slice(slotted.length),
    objections: [...new Set(run.drawings.flatMap(({ state }) => state.objections))],
    warnings: [
      ...displacementWarnings(caster, after),
      ...(energy ? paymentWarnings({ campaign, caster }, ownEnergy(caster, energy)) : []),
      ...(caster.rest && open.length ? ['This will end the rest.'] : []),
    ],
    busyWith,
  };
}

/** What came of each parchment, when `campaign` was prepared with these dice. */
export function reportOf(campaign: Campaign, args: Prepare): Report {
  const play = new Play(campaign, 'report', []);
  const run = prepare(play, args);
  const [before, after] = [play.before.casters[args.casterId], play.get('casters', args.casterId)];
  const displaced = after.carried.slice(before?.carried.length).map(({ spell }) => levelled(spell));
  const seconds = play.campaign.clock - campaign.clock;
  const notes = [
    ...(seconds ? [`It took ${span(seconds)}.`] : []),
    ...(displaced.length ? [`Displaced to the satchel: ${listed(displaced)}.`] : []),
    ...(before && after.fp !== before.fp ? [`${after.fp} ${poolNames(campaign.header.settings).fp} left.`] : []),
    ...play.aside,
  ];
  return { ...run, notes };
}

import type { Inscription } from '../../rules/symbols/spell';
import { sum } from '../../rules/working';
import { preview } from '../actions';
import { paymentWarnings } from '../body/energy';
import type { Scene } from '../model/campaign';
import { ownEnergy } from '../model/caster';
import { type Drawing, factsOf } from '../model/facts';
import { distinctObjections, type Objection } from '../model/objections';
import type { Stop } from '../model/running-spells';
import type { Loadout } from '../model/symbols';
import type { Task } from '../model/task';
import { slottedSpells, stillToDraw } from '../symbols/loadouts';
import { otherTask } from '../symbols/refill';
import { displacementWarnings, lacking, readySpells } from '../symbols/slots';

/** What a preview of a refill says, if every drawing succeeds. */
export interface Forecast {
  drawings: Drawing[];
  /** The first choice that falls due on the way. */
  stop: Stop | undefined;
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
  objections: Objection[];
  warnings: Objection[];
  busyWith: Task | undefined;
}

export function forecastOf(
  { campaign, caster }: Scene,
  loadout: Loadout,
  gmAllows = false,
  keepsUp: string[] = [],
): Forecast {
  const busyWith = otherTask(caster, loadout);
  // A busy caster still sees what the job will be.
  const free = busyWith
    ? { ...campaign, casters: { ...campaign.casters, [caster.id]: { ...caster, tasks: [] } } }
    : campaign;
  const previewed = preview(free, {
    type: 'refill',
    keepsUp,
    casterId: caster.id,
    loadoutId: loadout.id,
    gmAllows,
    throws: null,
  });
  const outcome = 'outcome' in previewed ? previewed.outcome : { facts: [], seconds: 0 };
  const drawings = factsOf(outcome, 'drawing');
  const open = drawings.filter(({ bar }) => !bar);
  const slotted = slottedSpells(caster, loadout);
  const energy = sum(open.map((drawing) => drawing.energy));
  const drawn = drawings.map(({ spell }) => spell);
  const stays = lacking(lacking(slotted, drawn), lacking(stillToDraw(caster, loadout), drawn));
  return {
    drawings,
    stop: factsOf(outcome, 'stop').find(({ stop }) => stop.casterId !== caster.id || !stop.task)?.stop,
    toDraw: open.length,
    seconds: outcome.seconds,
    chance: open.reduce((chance, drawing) => chance * drawing.chance, 1),
    energy,
    rolls: sum(drawings.map(({ stages }) => stages + 1)),
    // What is ready keeps the words that were written on it, and what is not would be drawn as it is listed now.
    kept: lacking(readySpells(caster), lacking(readySpells(caster), stays)),
    unslotted: loadout.spells.slice(slotted.length).map((spell) => ({ ...spell, ...campaign.spells[spell.id] })),
    objections: distinctObjections(drawings.flatMap(({ objections }) => objections)),
    warnings: [
      ...displacementWarnings(outcome),
      ...(energy ? paymentWarnings({ campaign, caster }, ownEnergy(caster, energy)) : []),
      ...factsOf(outcome, 'rest-broken').map((): Objection => ({ is: 'ends-rest' })),
    ],
    busyWith,
  };
}

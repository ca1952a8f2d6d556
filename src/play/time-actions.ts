import { banked } from '../rules/energy';
import { type Mana, MANA_NAMES } from '../rules/mana';
import { span } from '../rules/time';
import { signed } from '../rules/working';
import { timedTask } from './caster';
import { casterAt, deadlines, nextMaintenance, nextStop, recoveryNotes, stoneRate, taskEnd } from './clock';
import { type Play, refuse } from './play';

/** Moves the clock, and reports what it crossed. */
export function advance(play: Play, to: number): void {
  const { campaign } = play;
  if (to <= campaign.clock) return;
  play.aside.push(
    ...deadlines(campaign)
      .filter(({ at }) => at <= to)
      .map(({ text }) => text),
  );
  campaign.clock = to;
  for (const caster of Object.values(campaign.casters)) {
    const after = casterAt(caster, to, campaign.header);
    if (after === caster) continue;
    play.aside.push(...recoveryNotes(caster, after, campaign.header));
    const { fp, restingSince, effects, stones } = structuredClone(after);
    Object.assign(play.edit('casters', caster.id), { fp, restingSince, effects, stones });
  }
}

export function skipTo(play: Play, to: number, alsoStopAt = Infinity): void {
  const stop = Math.min(to, alsoStopAt, nextStop(play.campaign));
  advance(play, stop);
  if (stop < to) play.aside.push(`Stopped there, ${span(to - stop)} short.`);
}

/** Call before anything that changes how fast stones recharge. */
export function bankStones(play: Play): void {
  const { casters, clock, header } = play.campaign;
  for (const { id, stones } of Object.values(casters)) {
    if (stones.every((stone) => stone.charge === stone.capacity)) continue;
    play.edit('casters', id).stones = stones.map((stone) => banked(stone, clock, stoneRate(header)));
  }
}

export const timeActions = {
  turn(play: Play): void {
    play.title = 'Next turn';
    skipTo(play, play.campaign.clock + 1);
  },

  /** It also stops where a spell asks to be maintained. */
  skip(play: Play, { seconds }: { seconds: number }): void {
    const from = play.campaign.clock;
    skipTo(play, from + seconds, nextMaintenance(play.campaign));
    play.title = `Pass ${span(play.campaign.clock - from)}`;
  },

  /** Rests for `seconds`, or until full. Zero only lies down, for the timer to run. */
  rest(play: Play, { casterId, seconds }: { casterId: string; seconds: number | null }): void {
    const { caster, campaign } = play.as(casterId);
    if (timedTask(caster)) refuse('Finish or abandon the task in hand before resting.');
    if (caster.fp >= caster.sheet.fp) refuse('Already fully rested.');
    const from = campaign.clock;
    const full = taskEnd({ ...caster, restingSince: (caster.restingSince ??= from) }) ?? from;
    skipTo(play, Math.min(full, from + (seconds ?? Infinity)));
    play.title = seconds === 0 ? 'Start resting' : `Rest ${span(campaign.clock - from)}`;
    if (seconds && campaign.clock === from + seconds) caster.restingSince = null;
  },

  stopResting(play: Play, { casterId }: { casterId: string }): void {
    play.title = 'Stop resting';
    play.as(casterId).caster.restingSince = null;
  },

  setMana(play: Play, { mana }: { mana: Mana }): void {
    play.title = `The scene has ${MANA_NAMES[mana].toLowerCase()}`;
    bankStones(play);
    play.header().mana = mana;
  },

  pin(play: Play, { modifier }: { modifier: number }): void {
    play.title = modifier ? `Pin ${signed(modifier)} to the scene` : 'Unpin the scene’s modifier';
    play.header().pinned = modifier;
  },
};

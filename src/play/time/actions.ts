import { NIGHT } from '../../rules/downtime';
import { type Mana, MANA_NAMES } from '../../rules/mana';
import { DAY, gameTime, span } from '../../rules/time';
import { signed } from '../../rules/working';
import { turnOf } from '../campaign';
import { timedTask } from '../casters/caster';
import { type Play, refuse } from '../play';
import { advance, passTime } from './advance';
import { restEnd, taskEnd } from './clock';
import { passDays, restOf, wake } from './days';
import { setClock } from './set-clock';

function pass(play: Play, verb: string, until: number, resterId?: string | null): void {
  const from = play.campaign.clock;
  passTime(play, until, resterId);
  play.title = `${verb} ${span(play.campaign.clock - from)}`;
}

export const timeActions = {
  turn(play: Play): void {
    play.title = 'Next turn';
    const { clock } = play.campaign;
    play.header().fight = { began: clock + 1 - (turnOf(play.campaign) ?? 1), lastTurn: clock + 1 };
    advance(play, clock + 1);
  },

  skip(play: Play, { seconds }: { seconds: number }): void {
    pass(play, 'Pass', play.campaign.clock + seconds);
  },

  /** Skips to the end of a caster's task or rest. */
  skipToEnd(play: Play, { casterId }: { casterId: string }): void {
    const from = play.campaign.clock;
    advance(play, taskEnd(play.get('casters', casterId)) ?? refuse('That task is over.'));
    play.title = `Pass ${span(play.campaign.clock - from)}`;
  },

  /** Passes the rest of the time that was last cut short, or gives it up. */
  goOn(play: Play, { stay }: { stay: boolean }): void {
    const { work, resterId, dawn, ...unpassed } = play.header().unpassed ?? refuse('No time is left to pass.');
    const rester = play.campaign.casters[resterId ?? ''];
    // What was paid at the stop has put the end of a rest off.
    const until = rester?.rest ? restEnd(rester, rester.rest) : unpassed.until;
    play.header().unpassed = null;
    const from = play.campaign.clock;
    if (stay) {
      if (dawn !== null) wake(play, dawn);
      play.title = `Leave ${span(Math.max(0, until - from))} unpassed`;
    } else if (dawn === null) pass(play, 'Go on for', until, resterId);
    else {
      passDays(play, until, work, dawn);
      play.title = `Go on for ${span(play.campaign.clock - from)}`;
    }
  },

  /** The whole party's, and as long however rested they are. */
  sleep(play: Play): void {
    const from = play.campaign.clock;
    if (Object.values(play.campaign.casters).every(timedTask))
      refuse('Finish or abandon the task in hand before sleeping.');
    // A night is the end of a day of downtime.
    passDays(play, from + NIGHT, [], from + NIGHT - DAY);
    play.title = `Sleep ${span(play.campaign.clock - from)}`;
  },

  /** Rests for `seconds`, or until full. Zero only lies down, for the timer to run. */
  rest(play: Play, { casterId, seconds }: { casterId: string; seconds: number | null }): void {
    const scene = play.as(casterId);
    const { caster } = scene;
    if (timedTask(caster)) refuse('Finish or abandon the task in hand before resting.');
    if (caster.fp >= caster.sheet.fp) refuse('Already fully rested.');
    caster.rest = restOf(scene, seconds);
    if (seconds === 0) play.title = 'Start resting';
    else pass(play, 'Rest', restEnd(caster, caster.rest), casterId);
  },

  stopResting(play: Play, { casterId }: { casterId: string }): void {
    play.title = 'Stop resting';
    play.as(casterId).caster.rest = null;
  },

  setClock(play: Play, { clock }: { clock: number }): void {
    play.title = `Set the clock to ${gameTime(clock)}`;
    setClock(play, clock);
  },

  setMana(play: Play, { mana }: { mana: Mana }): void {
    play.title = `The scene has ${MANA_NAMES[mana].toLowerCase()}`;
    play.header().mana = mana;
  },

  pin(play: Play, { modifier }: { modifier: number }): void {
    play.title = modifier ? `Pin ${signed(modifier)} to the scene` : 'Unpin the scene’s modifier';
    play.header().pinned = modifier;
  },
};

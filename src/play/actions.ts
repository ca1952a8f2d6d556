import { bodyActions } from './body/actions';
import { settleBodies } from './body/wounds';
import { weaponActions } from './books/complete-weapons';
import { customEffectActions } from './books/custom-effects';
import { downtimeActions } from './books/downtime';
import { finishWriting } from './books/finish-writing';
import { libramActions } from './books/libram-actions';
import { bookMagic } from './books/magic';
import { memory } from './books/memory';
import { grow } from './books/missile';
import { wizardActions } from './books/new-wizard';
import { bookPurchases } from './books/purchases';
import { ritual } from './books/ritual';
import { scriptoriumActions } from './books/scriptorium-actions';
import { libramLootActions } from './desk/libram-loot';
import { parchmentLootActions } from './desk/parchment-loot';
import { placeActions } from './desk/places';
import { shopActions } from './desk/shop-actions';
import { lootActions } from './hand-over/actions';
import { cardActions } from './hand-over/cards';
import { houseRuleActions } from './hand-over/house-rules';
import { receiveActions } from './hand-over/receive';
import { secretActions } from './hand-over/secrets';
import type { Campaign } from './model/campaign';
import { idsIn } from './model/concerns';
import type { Outcome } from './model/facts';
import type { Refused } from './model/objections';
import { type Magic, Play, Refusal, type TaskKinds } from './model/play';
import { pointActions } from './points/actions';
import { casterActions } from './points/sheet-actions';
import { activate, studyTask } from './symbols/activate';
import { draw } from './symbols/draw';
import { loadoutActions } from './symbols/loadout-actions';
import { symbolMagic } from './symbols/magic';
import { pieceActions } from './symbols/piece-actions';
import { spellActions } from './symbols/spell-actions';
import { trigger } from './symbols/trigger';
import { taskActions } from './tasks/actions';
import { backfire, strain } from './tasks/backfire';
import { check, damageRoll } from './tasks/free-rolls';
import { breakLostTasks, closeLandedTasks } from './tasks/lifecycle';
import { release } from './tasks/release';
import { woundRoll } from './tasks/wound-rolls';
import { settleFight, timeActions } from './time/actions';
import { bankStones } from './time/advance';
import { campaignAt } from './time/clock';
import { runningActions } from './time/running-actions';

// The tables of actions, tasks and magics. The rooms below are handed them, and so need not know either magic.

export const MAGICS: Magic[] = [symbolMagic, bookMagic];

export const TASKS: TaskKinds = {
  draw,
  activate,
  study: studyTask,
  trigger,

  ritual,
  memory,
  grow,
  'finish-writing': finishWriting,
  release,
  backfire,
  strain,
  wound: woundRoll,
  check,
  damage: damageRoll,
};

/** The GM's preparation, which the players do not read of. */
const DESK_HANDLERS = {
  ...lootActions,
  ...secretActions,
  ...cardActions,
  ...parchmentLootActions,
  ...libramLootActions,
  ...placeActions,
  ...shopActions,
};

const HANDLERS = {
  ...DESK_HANDLERS,
  ...bodyActions,
  ...timeActions,
  ...taskActions,
  ...casterActions,
  ...runningActions,
  ...pointActions,
  ...houseRuleActions,
  ...receiveActions,

  ...pieceActions,
  ...loadoutActions,
  ...spellActions,
  ...libramActions,
  ...wizardActions,
  ...bookPurchases,
  ...customEffectActions,
  ...weaponActions,
  ...scriptoriumActions,
  ...downtimeActions,
};

/** What must hold after any action is restored here, once, so that no handler can forget it. */
function settle(play: Play): void {
  bankStones(play);
  for (const magic of MAGICS) magic.settle(play);

  settleBodies(play);
  settleFight(play);
  breakLostTasks(play);
  closeLandedTasks(play);
  const { header, clock } = play.campaign;
  if (header.timeLeft && header.timeLeft.until <= clock) play.header().timeLeft = null;
}

export const ACTION_TYPES = Object.keys(HANDLERS);

type Handlers = typeof HANDLERS;
type ArgsOf<Handler> = Handler extends (play: Play, args: infer Args) => void ? Args : never;

export type Action = { [Type in keyof Handlers]: { type: Type } & ArgsOf<Handlers[Type]> }[keyof Handlers];

/** The randomness and the real time that an action needs. */
export interface Stamp {
  id: string;
  now: number;
}

export interface Applied {
  campaign: Campaign;
  outcome: Outcome;
}

/** The records of one table that the other lacks, or holds otherwise. */
const changed = <T extends { id: string }>(these: Record<string, T>, others: Record<string, T>): T[] =>
  these === others ? [] : Object.values(these).filter((record) => record !== others[record.id]);

/** The ids of the librams that an action has added, edited or removed. */
const booksChanged = ({ before, campaign }: Play): string[] =>
  [...changed(campaign.librams, before.librams), ...changed(before.librams, campaign.librams)].map(({ id }) => id);

/** `seed` makes the ids of whatever the action creates. */
export function apply(campaign: Campaign, action: Action, seed: string): Applied | Refused {
  const play = new Play(campaignAt(campaign, campaign.clock), seed, { magics: MAGICS, tasks: TASKS });
  try {
    (HANDLERS[action.type] as (play: Play, action: Action) => void)(play, structuredClone(action));
    settle(play);
  } catch (error) {
    if (error instanceof Refusal) return { refused: error.objection };
    throw error;
  }
  const { title, rolls, headline, taskId, actor, seconds } = play;
  const [casterId, facts] = [actor?.id ?? null, [...play.facts, ...play.meanwhile]];
  const concerns = [...new Set([casterId ?? [], play.concerns, idsIn([title, ...facts]), booksChanged(play)].flat())];
  const readers = action.type in DESK_HANDLERS ? 'gm' : 'table';
  return {
    campaign: campaignAt(play.campaign, play.campaign.clock),
    outcome: { casterId, taskId, title, facts, headline, rolls, seconds, concerns, readers },
  };
}

/** Runs an action without saving it. It is the one way in which a screen looks ahead. */
export const preview = (campaign: Campaign, action: Action): Applied | Refused => apply(campaign, action, 'preview');

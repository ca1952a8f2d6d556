import { downtimeActions } from './books/downtime';
import { libramActions } from './books/libram-actions';
import { libramLootActions } from './books/loot';
import { bookMagic } from './books/magic';
import { wizardActions } from './books/new-wizard';
import { bookPurchases } from './books/purchases';
import { scriptoriumActions } from './books/scriptorium-actions';
import { shopActions } from './books/shop-actions';
import { tellingActions } from './books/telling';
import type { Campaign } from './campaign';
import { casterActions } from './casters/actions';
import { runningActions } from './casters/running-actions';
import { wakeTheHealed } from './casters/wounds';
import { lootActions, noteTakers } from './hand-over/actions';
import { keepSecrets } from './hand-over/loot';
import { receiveActions } from './hand-over/receive';
import { houseRuleActions } from './house-rules';
import type { Outcome } from './outcome';
import { partyActions } from './party/follow';
import { type Magic, Play, Refusal } from './play';
import { pointActions } from './points/actions';
import { loadoutActions } from './symbols/loadout-actions';
import { parchmentLootActions } from './symbols/loot';
import { symbolMagic } from './symbols/magic';
import { pieceActions } from './symbols/piece-actions';
import { placeActions } from './symbols/places';
import { spellActions } from './symbols/spell-actions';
import { taskActions } from './tasks/actions';
import { breakLostTasks } from './tasks/lifecycle';
import { timeActions } from './time/actions';
import { bankStones } from './time/advance';
import { campaignAt } from './time/clock';

// The table of actions. The shared part knows what the two magics do through this file alone.

export const MAGICS: Magic[] = [symbolMagic, bookMagic];

const HANDLERS = {
  ...timeActions,
  ...taskActions,
  ...casterActions,
  ...runningActions,
  ...pointActions,
  ...houseRuleActions,
  ...receiveActions,
  ...partyActions,
  ...lootActions,
  ...pieceActions,
  ...parchmentLootActions,
  ...placeActions,
  ...loadoutActions,
  ...spellActions,
  ...libramActions,
  ...libramLootActions,
  ...wizardActions,
  ...bookPurchases,
  ...shopActions,
  ...tellingActions,
  ...scriptoriumActions,
  ...downtimeActions,
};

/** What must hold after any action is restored here, once, so that no handler can forget it. */
function settle(play: Play): void {
  bankStones(play);
  for (const magic of MAGICS) magic.settle(play);
  keepSecrets(play);
  noteTakers(play);
  wakeTheHealed(play);
  breakLostTasks(play);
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

export interface Refused {
  refused: string;
}

export interface Applied {
  campaign: Campaign;
  outcome: Outcome;
}

/** `seed` makes the ids of whatever the action creates. */
export function apply(campaign: Campaign, action: Action, seed: string): Applied | Refused {
  const play = new Play(campaignAt(campaign, campaign.clock), seed, MAGICS);
  try {
    (HANDLERS[action.type] as (play: Play, action: Action) => void)(play, structuredClone(action));
    settle(play);
  } catch (error) {
    if (error instanceof Refusal) return { refused: error.message };
    throw error;
  }
  const { title, rolls, facts, meanwhile, headline, taskId, actor, seconds } = play;
  return {
    campaign: campaignAt(play.campaign, play.campaign.clock),
    outcome: { casterId: actor?.id ?? null, taskId, title, facts: [...facts, ...meanwhile], headline, rolls, seconds },
  };
}

/** Runs an action without saving it. It is the one way in which a screen looks ahead. */
export const preview = (campaign: Campaign, action: Action): Applied | Refused => apply(campaign, action, 'preview');

import type { Campaign } from './campaign';
import { campaignActions } from './campaign-actions';
import { casterActions } from './caster-actions';
import { campaignAt } from './clock';
import type { Entry } from './journal';
import { libramActions } from './books/libram-actions';
import { pieceActions } from './symbols/piece-actions';
import { Play, Refusal } from './play';
import { receiveActions } from './receive';
import { scriptoriumActions } from './books/scriptorium-actions';
import { taskActions } from './tasks/actions';
import { timeActions } from './time-actions';

const HANDLERS = {
  ...timeActions,
  ...taskActions,
  ...casterActions,
  ...pieceActions,
  ...libramActions,
  ...receiveActions,
  ...scriptoriumActions,
  ...campaignActions,
};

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

export type Applied = { campaign: Campaign; entry: Omit<Entry, 'number' | 'reroll'> };

export function apply(campaign: Campaign, action: Action, stamp: Stamp): Applied | Refused {
  const play = new Play(campaignAt(campaign, campaign.clock), stamp.id);
  try {
    (HANDLERS[action.type] as (play: Play, action: Action) => void)(play, structuredClone(action));
  } catch (error) {
    if (error instanceof Refusal) return { refused: error.message };
    throw error;
  }
  const { title, rolls, notes, aside, taskId, actor } = play;
  return {
    campaign: play.campaign,
    entry: {
      id: stamp.id,
      at: stamp.now,
      clock: play.campaign.clock,
      casterId: actor?.id ?? null,
      casterName: actor?.sheet.name ?? '',
      taskId,
      title,
      rolls,
      notes: [...notes, ...aside],
      fate: 'stands',
    },
  };
}

import { createMemo, createRoot, createSignal, onCleanup } from 'solid-js';
import type { Game, Ledger } from '../play/history/game';
import { actorOf, GM, hasDesk, NEW_GM } from '../play/model/actors';
import type { Campaign, Scene } from '../play/model/campaign';
import { type Actor, type Caster, casterOf } from '../play/model/caster';
import { campaignAt } from '../play/time/clock';
import { liveClock } from '../play/time/live';
import type { Settings } from '../rules/settings';

// What screens read. Only saved states are ever put here.

export const [savedGame, setSavedGame] = createSignal<Game>();

/** False while only home's own records are in memory. */
export const [isWhole, setWhole] = createSignal(false);

const [hasStarted, setStarted] = createSignal(false);
export { setStarted };

/** False until the whole campaign is read, and a tap that was waiting for that is saved. */
export const isCaughtUp = (): boolean => isWhole() && hasStarted();

/** Real time, moved on by the running timer alone. */
export const [now, setNow] = createSignal(Date.now());

export interface Trouble {
  kind: 'unsaved' | 'unopened' | 'newer' | 'fault';
  cause: string;
  retry?: () => void;
}

export const [trouble, setTrouble] = createSignal<Trouble>();

/** True while storage has kept something waiting for too long. */
export const [isStalled, setStalled] = createSignal(false);

/** True once a record has newly been set aside, until the player has been told. */
export const [foundUnreadable, setFoundUnreadable] = createSignal(false);

function required<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw new Error(`No ${what} is open.`);
  return value;
}

export const ledger = (): Ledger => required(savedGame(), 'campaign').ledger;

const view = createRoot(() => {
  const memo = createMemo<{ game: Game; campaign: Campaign } | undefined>((previous) => {
    const game = savedGame();
    if (!game) return undefined;
    // Going on from the last tick keeps records identical, and the clock from running backwards.
    const from = previous?.game === game ? previous.campaign : game.campaign;
    return { game, campaign: campaignAt(from, liveClock(from.clock, game.ledger.live, now())) };
  });
  return memo;
});

/** The campaign at this very second. */
export const campaign = (): Campaign => required(view(), 'campaign').campaign;

export const currentCaster = (): Caster | undefined => view()?.campaign.casters[ledger().casterId ?? ''];

export const isAtDesk = (): boolean => savedGame()?.ledger.casterId === GM && hasDesk(campaign());

const [acting, setActing] = createSignal<string | null>(null);

/** For as long as its screen is open, `actor` is this caster or the GM, whoever's table the app is on. */
export function actAs(id: string | null): void {
  setActing(id);
  onCleanup(() => setActing(null));
}

/** The one who acts. With no caster, that is the GM. */
export const actor = (): Actor => actorOf(campaign(), acting()) ?? currentCaster() ?? campaign().gm[GM] ?? NEW_GM;

/** The same, for a screen that only a caster can open. */
export const caster = (): Caster => required(casterOf(actor()), 'caster');

export const scene = (): Scene => ({ campaign: campaign(), caster: caster() });

export const settings = (): Settings => campaign().header.settings;

export const isTimerRunning = (): boolean => campaign().clock < (ledger().live?.until ?? 0);

import { createSignal, untrack } from 'solid-js';
import type { Address, Carried } from './addresses';

export interface Visit {
  /** The hash's segments: `#/draw/haste` is `['draw', 'haste']`. */
  path: string[];
  /** How many of the app's own history entries lie behind this one. */
  depth: number;
  /** Changes with every visit, but not when the address alone is rewritten. */
  key: number;
  carried?: Carried;
}

type Stamp = Pick<Visit, 'depth' | 'key'>;

let carrying: Carried | undefined;

/** Hands something to whichever screen is opened next. */
export const carry = (carried: Carried): void => void (carrying = carried);

export const hashOf = (...address: Address): string =>
  `#/${address.flatMap((segment) => (segment === undefined ? [] : encodeURIComponent(segment))).join('/')}`;

/** For going back to where the player has been. */
export const addressOf = (path: string[]): Address => path as Address;

const decoded = (segment: string): string => new URLSearchParams(`s=${segment}`).get('s') ?? '';

function read(depthIfNew: number): Visit {
  const stamp = (history.state as Stamp | null) ?? { depth: depthIfNew, key: Math.random() };
  history.replaceState(stamp, '');
  const carried = carrying;
  carrying = undefined;
  return { ...stamp, carried, path: location.hash.slice(2).split('/').map(decoded) };
}

const [visit, setVisit] = createSignal(read(0));
export { visit };

/** Where the player was on each page that they left, by depth. */
const left: { key: number; focus: string; scroll: number }[] = [];
const nameOf = (element: Element | null): string =>
  element?.getAttribute('data-name') ?? element?.getAttribute('aria-label') ?? element?.textContent ?? '';

function arrive(): void {
  const from = untrack(visit);
  if (!history.state) left[from.depth] = { key: from.key, focus: nameOf(document.activeElement), scroll: scrollY };
  const { depth, key } = setVisit(read(from.depth + 1));
  const was = left[depth];
  if (was?.key !== key) return;
  const restore = (): void => {
    scrollTo(0, was.scroll);
    [...document.querySelectorAll<HTMLElement>('a, button')]
      .find((each) => nameOf(each) === was.focus)
      ?.focus({ preventScroll: true });
  };
  requestAnimationFrame(() => {
    restore();
    // A long list is whole only once its first screenful has been painted.
    setTimeout(restore);
  });
}

history.scrollRestoration = 'manual';
addEventListener('popstate', arrive);

export function go(...address: Address): void {
  history.pushState(null, '', hashOf(...address));
  arrive();
}

/** Goes on without leaving this page behind for Back. */
export function replace(...address: Address): void {
  history.replaceState({ depth: visit().depth, key: Math.random() }, '', hashOf(...address));
  arrive();
}

/** Changes what a reload will open, and leaves the page as it is. */
export function readdress(...address: Address): void {
  history.replaceState(history.state, '', hashOf(...address));
}

export function back(steps = 1): void {
  if (visit().depth >= steps && steps > 0) history.go(-steps);
  else replace();
}

/** Unwinds the history, so that Back from home leaves the app. */
export function home(): void {
  // Browsers keep about 50 entries, and ignore a jump past the first.
  if (visit().depth === 0 || visit().depth > 40) return replace();
  // What has just changed is at the top.
  if (left[0]) left[0].scroll = 0;
  addEventListener('popstate', () => untrack(visit).path[0] && untrack(replace), { once: true });
  history.go(-visit().depth);
}

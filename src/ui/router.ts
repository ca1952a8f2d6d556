import { createSignal } from 'solid-js';

export interface Visit {
  /** The hash's segments: `#/draw/haste` is `['draw', 'haste']`. */
  path: string[];
  /** How many of the app's own history entries lie behind this one. */
  depth: number;
  /** Changes with every visit, but not when the address alone is rewritten. */
  key: number;
}

/** `args` are the address's segments after the screen's name. */
export type ScreenProps = { args: string[] };

type Stamp = Omit<Visit, 'path'>;

export const hashOf = (...path: string[]): string => `#/${path.map(encodeURIComponent).join('/')}`;

const decoded = (segment: string): string => new URLSearchParams(`s=${segment}`).get('s') ?? '';

function read(depthIfNew: number): Visit {
  const stamp = (history.state as Stamp | null) ?? { depth: depthIfNew, key: Math.random() };
  history.replaceState(stamp, '');
  return { ...stamp, path: location.hash.slice(2).split('/').map(decoded) };
}

const [visit, setVisit] = createSignal(read(0));
export { visit };

/** Where the player was on each page that they left, by depth. */
const left: { key: number; focus: string; scroll: number }[] = [];
const nameOf = (element: Element | null): string => element?.getAttribute('aria-label') ?? element?.textContent ?? '';

function arrive(): void {
  const from = visit();
  if (!history.state) left[from.depth] = { key: from.key, focus: nameOf(document.activeElement), scroll: scrollY };
  setVisit(read(from.depth + 1));
  const was = left[visit().depth];
  if (was?.key !== visit().key) return;
  requestAnimationFrame(() => {
    scrollTo(0, was.scroll);
    [...document.querySelectorAll<HTMLElement>('a, button')]
      .find((each) => nameOf(each) === was.focus)
      ?.focus({ preventScroll: true });
  });
}

history.scrollRestoration = 'manual';
addEventListener('popstate', arrive);

export function go(...path: string[]): void {
  history.pushState(null, '', hashOf(...path));
  arrive();
}

/** Goes on without leaving this page behind for Back. */
export function replace(...path: string[]): void {
  history.replaceState({ depth: visit().depth, key: Math.random() }, '', hashOf(...path));
  arrive();
}

/** Changes what a reload will open, and leaves the page as it is. */
export function readdress(...path: string[]): void {
  history.replaceState(history.state, '', hashOf(...path));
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
  addEventListener('popstate', () => visit().path[0] && replace(), { once: true });
  history.go(-visit().depth);
}

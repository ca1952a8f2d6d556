import { type Component, lazy } from 'solid-js';
import type { Place, ScreenProps } from '../ui/router';

interface Route {
  View: Component<ScreenProps> & { preload: () => Promise<unknown> };
  needsCaster: boolean;
  sheet: boolean;
}

type Load = () => Promise<{ default: Component<ScreenProps> }>;

const openPage = (load: Load): Route => ({ View: lazy(load), needsCaster: false, sheet: false });
const page = (load: Load): Route => ({ ...openPage(load), needsCaster: true });
const sheet = (load: Load): Route => ({ ...page(load), sheet: true });

const wizard = (name: keyof typeof import('./task/starts')): Route =>
  page(async () => ({ default: (await import('./task/starts'))[name] }));

// These addresses are a promise to players who have bookmarked them: add, but never rename.
const ROUTES: Record<string, Route> = {
  draw: wizard('Draw'),
  rune: wizard('PlaceRune'),
  activate: wizard('Activate'),
  study: wizard('Study'),
  trigger: wizard('Trigger'),
  ritual: wizard('Ritual'),
  refill: wizard('Refill'),
  cast: wizard('Cast'),
  grow: wizard('Grow'),
  finish: wizard('Finish'),
  dice: wizard('Dice'),
  task: wizard('Resume'),
  timer: page(() => import('./timer/timer')),
  time: sheet(() => import('./time/time')),
  rest: sheet(() => import('./time/rest')),
  energy: sheet(() => import('./home/energy-sheet')),
  effect: sheet(() => import('./home/effect-sheet')),
  casters: sheet(() => import('./caster/switcher')),
  correct: sheet(() => import('./task/correct')),
  caster: openPage(() => import('./caster/edit')),
  add: page(() => import('./pieces/add')),
  'edit-libram': page(() => import('./libram/edit')),
  shelf: page(() => import('./libram/shelf')),
  libram: page(() => import('./libram/libram')),
  learn: page(() => import('./libram/learn')),
  price: openPage(() => import('./libram/price')),
  scriptorium: page(() => import('./scriptorium/scriptorium')),
  write: page(() => import('./scriptorium/write')),
  writing: page(() => import('./scriptorium/writing')),
  known: page(() => import('./memory/known')),
  'edit-known': page(() => import('./memory/edit')),
  spells: openPage(() => import('./spells/spells')),
  workshop: openPage(() => import('./spells/workshop')),
  paste: openPage(() => import('./spells/paste')),
  lexicons: openPage(() => import('./lexicons/lexicons')),
  lexicon: openPage(() => import('./lexicons/lexicon')),
  'edit-lexicon': openPage(() => import('./lexicons/edit')),
  settings: openPage(() => import('./settings/settings')),
  import: openPage(() => import('./import/import')),
  hand: openPage(() => import('./hand-over/hand')),
  receive: openPage(() => import('./hand-over/receive')),
  print: openPage(() => import('./hand-over/print')),
  backup: openPage(() => import('./data/backup')),
  journal: openPage(() => import('./journal/journal')),
  more: openPage(() => import('./more/more')),
  campaigns: openPage(() => import('./more/campaigns')),
  install: openPage(() => import('./more/install')),
  guide: openPage(() => import('./guide/guide')),
  about: openPage(() => import('./more/about')),
};

export const routeOf = ({ path: [name = ''] }: Place): Route | undefined =>
  Object.hasOwn(ROUTES, name) ? ROUTES[name] : undefined;

/** Loads the roll panel ahead of the first tap. */
export const warmUp = (): Promise<unknown> | undefined => ROUTES.task?.View.preload();

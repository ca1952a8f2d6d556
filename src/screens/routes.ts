import { type Component, lazy } from 'solid-js';
import type { Kind } from '../play/model/task';
import type { Addresses, ScreenProps } from '../ui/shell/addresses';
import type { Visit } from '../ui/shell/router';

export interface Route {
  View: Component<ScreenProps> & { preload: () => Promise<unknown> };
  /** A table is a caster's, or the GM's desk. */
  needs: 'nothing' | 'table' | 'caster';
  drawer: boolean;
}

type Load = () => Promise<{ default: Component<ScreenProps> }>;

const openPage = (load: Load): Route => ({ View: lazy(load), needs: 'nothing', drawer: false });
const page = (load: Load, needs: Route['needs'] = 'caster'): Route => ({ ...openPage(load), needs });
const drawer = (load: Load, needs?: Route['needs']): Route => ({ ...page(load, needs), drawer: true });

const wizards = (): Promise<typeof import('./wizard/wizard')> => import('./wizard/wizard');
const wizard = (kind: Kind, needs?: Route['needs']): Route =>
  page(async () => ({ default: (await wizards()).starting(kind) }), needs);

const ROUTES: Record<keyof Addresses, Route> = {
  draw: wizard('draw'),
  rune: wizard('draw'),
  activate: wizard('activate'),
  study: wizard('study'),
  trigger: wizard('trigger', 'table'),
  ritual: wizard('ritual'),
  refill: page(() => import('./symbols/refill/refill')),
  loadout: page(() => import('./symbols/refill/edit')),
  cast: wizard('memory'),
  grow: wizard('grow'),
  use: wizard('release', 'table'),
  ht: wizard('wound', 'table'),
  finish: wizard('finish-writing'),
  dice: page(async () => ({ default: (await wizards()).FreeRoll }), 'table'),
  task: page(async () => ({ default: (await wizards()).Resume }), 'table'),
  timer: page(() => import('./timer/timer')),
  time: drawer(() => import('./time/time'), 'table'),
  pool: drawer(() => import('./home/pool-drawer')),
  hurt: drawer(() => import('./home/hurt-drawer')),
  effect: drawer(() => import('./home/effect-drawer'), 'table'),
  casters: drawer(() => import('./caster/switcher'), 'table'),
  change: drawer(() => import('./wizard/change-roll'), 'table'),
  caster: openPage(() => import('./caster/sheet')),
  add: page(() => import('./symbols/pieces/add')),
  'edit-libram': page(() => import('./books/libram/edit')),
  learn: page(() => import('./books/libram/learn')),

  stock: openPage(() => import('./books/shop/stock')),
  shop: openPage(() => import('./books/shop/shop')),
  'shop-book': openPage(() => import('./books/shop/edit-book')),
  bookseller: page(() => import('./books/shop/bookseller')),

  write: page(() => import('./books/scriptorium/write')),
  writing: page(() => import('./books/scriptorium/writing')),

  'paste-known': page(() => import('./books/known/paste')),
  'edit-known': page(() => import('./books/known/edit')),
  spells: openPage(() => import('./spells/spells')),
  spell: openPage(() => import('./spell-page')),
  enter: openPage(() => import('./enter/enter')),
  ready: openPage(() => import('./enter/ready')),
  workshop: openPage(() => import('./symbols/workshop/workshop')),
  paste: openPage(() => import('./symbols/workshop/paste')),
  lexicons: openPage(() => import('./symbols/lexicons/lexicons')),
  lexicon: openPage(() => import('./symbols/lexicons/lexicon')),
  'edit-lexicon': openPage(() => import('./symbols/lexicons/edit')),
  settings: openPage(() => import('./settings/settings')),
  import: openPage(() => import('./import/import')),
  hand: openPage(() => import('./hand-over/hand-over')),
  receive: openPage(() => import('./hand-over/receive')),
  secrets: openPage(() => import('./desk/secrets')),

  pack: openPage(() => import('./hand-over/pack')),
  desk: openPage(() => import('./desk/desk')),
  place: openPage(() => import('./symbols/places/place')),
  'place-rune': openPage(() => import('./symbols/places/edit-rune')),
  glyphs: openPage(() => import('./symbols/places/glyphs')),
  reference: page(() => import('./reference/reference')),
  loot: openPage(() => import('./hand-over/loot')),
  'make-loot': openPage(() => import('./desk/make-loot')),
  print: openPage(() => import('./hand-over/print')),
  backup: openPage(() => import('./data/backup')),
  downtime: page(() => import('./downtime/downtime'), 'table'),
  journal: openPage(() => import('./journal/journal')),
  more: openPage(() => import('./more/more')),
  campaigns: openPage(() => import('./data/campaigns')),
  install: openPage(() => import('./more/install')),
  guide: openPage(() => import('./guide/guide')),
  term: { ...openPage(() => import('./guide/definition')), drawer: true },
  about: openPage(() => import('./more/about')),
};

export const routeOf = ({ path: [name = ''] }: Visit): Route | undefined =>
  Object.hasOwn(ROUTES, name) ? ROUTES[name as keyof Addresses] : undefined;

export const DeskView = ROUTES.desk.View;

/** Each step is long enough to be felt, so a tap that is waiting goes first. */
const PAUSE_MS = 250;

const WARM_UP: (() => Promise<unknown>)[] = [
  () => ROUTES.task.View.preload(),
  () => Promise.all(Object.values(ROUTES).map(({ View }) => View.preload())),
  async () => (await import('../ui/symbols/repertoire')).spellBook(),
  async () => (await import('../storage/libraries')).libraries(),
];

/** Loads what the first taps will need, the roll panel first. What is loaded also outlives an emptied cache. */
export async function warmUp(): Promise<void> {
  for (const step of WARM_UP) {
    await step();
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  }
}

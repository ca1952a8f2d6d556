import {
  createEffect,
  createMemo,
  ErrorBoundary,
  type JSX,
  on,
  Show,
  Suspense,
  getOwner,
  runWithOwner,
} from 'solid-js';
import { watchForInstall } from '../device/install';
import { watchCache } from '../device/offline';
import { firstPaint } from '../device/paint';
import { guardAgainstDoubleTaps } from '../device/taps';
import { watchForUpdates } from '../device/update';
import { GM } from '../play/model/actors';
import { session } from '../storage/start';
import { currentCaster, isAtDesk, isWhole, ledger, savedGame, setStarted, trouble } from '../storage/store';
import { clearNotice, Notices } from '../ui/kit/notice';
import { keepFocus } from '../ui/shell/focus';
import { type Visit, visit } from '../ui/shell/router';
import { Banners, cannotStart } from './banners';
import { Crashed } from './crashed';
import { Home } from './home/home';
import { DeskView, type Route, routeOf, warmUp } from './routes';
import { Welcome } from './welcome/welcome';

const HOME: Visit = { path: [''], depth: 0, key: 0 };

const Table = (): JSX.Element => (
  <Show
    when={currentCaster()?.id}
    keyed
    fallback={
      <Show when={isAtDesk()} fallback={<Welcome />}>
        <Suspense>
          <DeskView args={[]} />
        </Suspense>
      </Show>
    }
  >
    <Home />
  </Show>
);

/** Who a screen is made for, so that it is made anew for another. Nobody, if what it needs is not there. */
const madeFor = ({ needs }: Route): string | undefined =>
  needs === 'nothing'
    ? 'anyone'
    : (currentCaster()?.id ?? (needs === 'table' && ledger().casterId === GM ? GM : undefined));

function Screen(props: { visit: Visit }): JSX.Element {
  const route = createMemo(() => routeOf(props.visit));
  return (
    <Show when={route()} keyed fallback={<Table />}>
      {(shown) => (
        <Show when={isWhole()}>
          <Show when={madeFor(shown)} keyed fallback={shown.drawer ? null : <Welcome />}>
            {(_) => (
              <Suspense>
                <shown.View args={props.visit.path.slice(1)} />
              </Suspense>
            )}
          </Show>
        </Show>
      )}
    </Show>
  );
}

function Screens(): JSX.Element {
  const isDrawer = (): boolean => routeOf(visit())?.drawer ?? false;
  // A notice belongs to the way back from an action, not to wherever the player goes next.
  createEffect(
    on(
      () => visit().depth,
      (depth, before = depth) => depth > before && clearNotice(),
    ),
  );
  // A drawer leaves the page under it as it was.
  const page = createMemo((under: Visit) => (isDrawer() || visit().key === under.key ? under : visit()), HOME);
  return (
    <>
      <Show when={page()} keyed>
        {(shown) => <Screen visit={shown} />}
      </Show>
      <Show when={isDrawer() && visit()} keyed>
        {(shown) => <Screen visit={shown} />}
      </Show>
    </>
  );
}

function Recovery(props: { error: unknown; reset: () => void }): JSX.Element {
  createEffect(on([visit, isWhole], () => props.reset(), { defer: true }));
  // What failed on home's few records is tried again on the whole campaign.
  return (
    <Show when={isWhole() || trouble()}>
      {' '}
      <Crashed error={props.error} />{' '}
    </Show>
  );
}

export function App(): JSX.Element {
  watchForInstall();
  guardAgainstDoubleTaps();
  keepFocus();
  const painted = routeOf(visit()) ? Promise.resolve() : firstPaint();
  // A part that fails to load is reported by the screen that needs it.
  const opened = painted
    .then(session)
    .then(({ enqueue }) => enqueue(() => Promise.resolve(setStarted(true))))
    .catch(() => undefined);
  // The first tap waits for none of these.
  watchForUpdates(opened);
  watchCache(opened);
  const owner = getOwner();
  opened
    .then(() => import('../ui/time/live-timer'))
    .then(({ createLiveTimer }) => runWithOwner(owner, createLiveTimer))
    .then(warmUp)
    .catch(() => undefined);
  return (
    <>
      <Notices floating />
      <Show
        when={savedGame()?.ledger.id}
        keyed
        fallback={
          <Show when={!trouble() && !cannotStart() && !routeOf(visit())}>
            <Welcome />
          </Show>
        }
      >
        {(_) => (
          <ErrorBoundary fallback={(error: unknown, reset) => <Recovery error={error} reset={reset} />}>
            <Screens />
          </ErrorBoundary>
        )}
      </Show>

      <Banners />
    </>
  );
}

import { ErrorBoundary, type JSX, Show, Suspense } from 'solid-js';
import { isCaughtUp } from '../../storage/store';

/** Figures take the rules, which the table does not wait for. Their place is kept meanwhile. */
export const Late = (props: { children: JSX.Element }): JSX.Element => (
  <Show when={isCaughtUp()} fallback={<span class="figures" aria-busy="true" />}>
    <ErrorBoundary fallback={<small>Its figures cannot be shown.</small>}>
      <Suspense fallback={<span class="figures" aria-busy="true" />}>{props.children}</Suspense>
    </ErrorBoundary>
  </Show>
);

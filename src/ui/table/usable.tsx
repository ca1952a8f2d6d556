import { type Component, ErrorBoundary, type JSX, Show, Suspense } from 'solid-js';
import { isWhole } from '../../storage/store';
import type { FiguresProps } from './figures';

interface UsableProps extends FiguresProps {
  name: string;
  /** Lazy, since home answers a tap before the rules have loaded. */
  Figures: Component<FiguresProps>;
  /** What it is made of. */
  look: 'parchment' | 'rune' | 'book' | 'known';
  binding?: number;
  mark: JSX.Element;
  note?: string;
  /** It cannot be used just now. */
  faded?: boolean;
  onClick: () => void;
}

/** One thing that can be used now. */
export const Usable = (props: UsableProps): JSX.Element => (
  <button
    type="button"
    class={`piece usable ${props.look}`}
    classList={{ faded: props.faded }}
    data-binding={props.binding}
    data-name={props.id}
    onClick={() => props.onClick()}
  >
    {props.mark}
    <span class="grow">
      <span class="piece-head">
        <bdi class="piece-name">{props.name}</bdi> <small>{props.note}</small>
      </span>{' '}
      <span class="figures">
        <Show when={isWhole()} fallback={<span aria-busy="true" />}>
          <ErrorBoundary fallback="Its figures cannot be shown.">
            <Suspense fallback={<span aria-busy="true" />}>
              <props.Figures kind={props.kind} id={props.id} />
            </Suspense>
          </ErrorBoundary>
        </Show>
      </span>
    </span>
  </button>
);

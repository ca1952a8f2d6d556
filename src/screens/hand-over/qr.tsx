import { createEffect, createMemo, createSignal, Index, type JSX, onCleanup, Show } from 'solid-js';
import { partsOf, qrOf } from '../../exchange/codes/qr';
import { IconButton } from '../../ui/kit/controls';

/** Long enough for a slow phone to look at each part two or three times. */
const PART_MS = 600;

function Qr(props: { part: string; label: string }): JSX.Element {
  const rows = createMemo(() => qrOf(props.part));
  const path = (): string =>
    rows()
      .flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')))
      .join('');
  return (
    <svg
      class="qr"
      role="img"
      aria-label={props.label}
      viewBox={`0 0 ${rows().length} ${rows().length}`}
      shape-rendering="crispEdges"
    >
      <path d={path()} />
    </svg>
  );
}

/** On screen the parts take turns. On paper they stand side by side. */
function Loop(props: { parts: string[] }): JSX.Element {
  const [turn, setTurn] = createSignal(0);
  const [running, setRunning] = createSignal(true);
  const shown = (): number => turn() % props.parts.length;
  createEffect(() => {
    if (!running()) return;
    const timer = setInterval(() => setTurn((before) => before + 1), PART_MS);
    onCleanup(() => clearInterval(timer));
  });
  const step = (): void => {
    setRunning(false);
    setTurn(turn() + 1);
  };
  return (
    <>
      <div class="loop">
        <Index each={props.parts}>
          {(part, index) => (
            <div classList={{ 'on-paper': index !== shown() }}>
              <Qr part={part()} label={`QR code ${index + 1} of ${props.parts.length}`} />
            </div>
          )}
        </Index>
      </div>
      <div class="spread on-screen">
        <IconButton
          icon={running() ? 'pause' : 'play'}
          label={running() ? 'Pause the loop' : 'Run the loop'}
          onClick={() => setRunning(!running())}
        />
        <p>
          Part {shown() + 1} of {props.parts.length}
        </p>
        <IconButton icon="forward" label="Next part" repeats onClick={step} />
      </div>
      <p>Scan all {props.parts.length}, in any order.</p>
    </>
  );
}

export function Scannable(props: { code: string }): JSX.Element {
  const parts = createMemo(() => partsOf(props.code));
  return (
    <Show
      when={parts()[0]}
      fallback={<p class="empty">This is too big for QR codes. Send it as a link, text or a file.</p>}
    >
      {(first) => (
        <Show when={parts().length > 1} fallback={<Qr part={first()} label="QR code" />}>
          <Loop parts={parts()} />
        </Show>
      )}
    </Show>
  );
}

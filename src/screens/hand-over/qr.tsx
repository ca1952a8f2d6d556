import { createMemo, type JSX, Show } from 'solid-js';
import { qrOf } from '../../exchange/qr';

export function Qr(props: { code: string }): JSX.Element {
  const squares = createMemo(() => qrOf(props.code));
  const path = (rows: boolean[][]): string =>
    rows.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    <Show when={squares()} fallback={<p class="empty">This is too big for a QR code. Send it as text or as a file.</p>}>
      {(rows) => (
        <svg
          class="qr"
          role="img"
          aria-label="QR code"
          viewBox={`0 0 ${rows().length} ${rows().length}`}
          shape-rendering="crispEdges"
        >
          <path d={path(rows())} />
        </svg>
      )}
    </Show>
  );
}

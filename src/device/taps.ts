import { onCleanup } from 'solid-js';

/** Calls back at every tap, for as long as its owner lives. Phones allow some things only from one. */
export function onTap(callback: (event: MouseEvent) => void): void {
  addEventListener('click', callback, true);
  onCleanup(() => removeEventListener('click', callback, true));
}

const DOUBLE_TAP_MS = 300;

/**
 * Goes by time, since iOS counts every tap as a first. For a moment after a tap an unseen shield lies under the finger,
 * so a second one reaches neither that control nor whatever has taken its place. `data-repeats` opts a control out.
 */
export function guardAgainstDoubleTaps(): void {
  const shield = Object.assign(document.createElement('div'), { className: 'tap-shield', hidden: true });
  // Neither the focus nor an open drawer may take it for a tap elsewhere.
  shield.setAttribute('data-kb-top-layer', '');
  shield.addEventListener('mousedown', (event) => event.preventDefault());
  document.body.append(shield);
  let last: { control: Element; place: string; at: number } | undefined;
  let timer: number | undefined;
  onTap((event) => {
    const control = event.target instanceof Element && event.target.closest('button, a');
    if (!control || control.matches('[data-repeats], [aria-disabled=true]')) return;
    // A key has no place on the screen, and is not pressed twice by a slip.
    if (!event.clientX && !event.clientY) return;
    const place = `${event.clientX}px ${event.clientY}px`;
    // A screen reader's tap goes straight to its control.
    if (last?.control === control && last.place === place && event.timeStamp - last.at < DOUBLE_TAP_MS) {
      event.preventDefault();
      return event.stopImmediatePropagation();
    }
    last = { control, place, at: event.timeStamp };
    shield.style.translate = place;
    shield.hidden = false;
    clearTimeout(timer);
    timer = window.setTimeout(() => (shield.hidden = true), DOUBLE_TAP_MS);
  });
}

/** When the control that has the focus leaves the page, the focus goes to what has taken its place, and never to the body. */
export function keepFocus(): void {
  let focused: Element | null = null;
  addEventListener('focusin', ({ target }) => (focused = target as Element));
  new MutationObserver(() => {
    if (!focused || focused.isConnected || document.activeElement !== document.body) return;
    const heirs = ['[role=dialog]', '.roll-head', 'h1'].map((selector) =>
      document.querySelector<HTMLElement>(selector),
    );
    heirs.find(Boolean)?.focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true });
}

/** A fold that is opened behind the pad is scrolled clear of it, as far as leaves its summary in sight. */
export function revealFold({ target }: MouseEvent): void {
  const fold = (target as Element).closest('summary')?.closest('details');
  const pad = fold?.closest('.page')?.querySelector('.page-footer');
  if (!fold || !pad || fold.open) return;
  const reveal = (): void => {
    const [own, cover] = [fold.getBoundingClientRect(), pad.getBoundingClientRect()];
    // The pad stands beside the choices in landscape, and above them in large text.
    const floor = cover.left < own.right && cover.bottom > own.top ? cover.top : innerHeight;
    scrollBy(0, Math.max(0, Math.min(own.bottom - floor, own.top)));
  };
  fold.addEventListener('toggle', () => requestAnimationFrame(reveal), { once: true });
}

/** Runs in the page: whatever sticks out sideways, breaks in mid-word, is too small to tap, or has been taken for markup. */
export function faults(width) {
  const shown = (element) => element.checkVisibility() && element.getClientRects().length;
  const label = (element) => element.outerHTML.slice(0, 100);
  // A term is a link within a sentence, and takes the height of its line.
  const small = [...document.querySelectorAll('button, a:not(.term), summary, input, select, textarea')]
    .filter(shown)
    .filter((element) => {
      const box = (element.closest('label') ?? element).getBoundingClientRect();
      return Math.min(box.width, box.height) < 43.5 && !element.matches(':active');
    });
  const wide = [...document.querySelectorAll('main *, [role=dialog] *')].filter(shown).filter((element) => {
    const box = element.getBoundingClientRect();
    return box.right > width + 1 && !element.closest('.sideways, .glyph-row, .adviser, .clamped, svg');
  });
  const broken = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode())
    for (const { 0: word, index } of texts.currentNode.data.matchAll(
      /(?<![\p{L}\d=])(\p{L}\p{Ll}{2,14}|\d[\d,]{1,8})(?![\p{L}\d=])/gu,
    )) {
      const range = new Range();
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + word.length);
      const lines = new Set([...range.getClientRects()].map(({ bottom }) => Math.round(bottom)));
      if (lines.size > 1 && shown(texts.currentNode.parentElement))
        broken.push(`${word} in ${texts.currentNode.parentElement.closest('[class]').className}`);
    }
  return [
    ...broken.map((word) => `broken: ${word}`),
    ...small.map((element) => `small: ${label(element)}`),
    ...wide.slice(0, 2).map((element) => `wide: ${label(element)}`),
    ...(document.documentElement.scrollWidth > width ? ['the page scrolls sideways'] : []),
    ...(document.querySelector('img') || window.ran ? ['a name was taken for markup'] : []),
  ];
}

/** Runs in the page: text that is cut short, and whatever should always be in sight and is not. */
export function outOfReach() {
  // The last action is told in full in the journal.
  const cut = [...document.querySelectorAll('main :not(select), [role=dialog] :not(select)')].filter((element) => {
    const { textOverflow, webkitLineClamp, fontSize } = getComputedStyle(element);
    if (element.closest('.last-action') || (textOverflow === 'clip' && webkitLineClamp === 'none')) return false;
    return (
      element.scrollWidth > element.clientWidth + 1 ||
      element.scrollHeight > element.clientHeight + parseFloat(fontSize) / 2
    );
  });
  scrollTo(0, 0);
  const hidden = [...document.querySelectorAll('nav a, .dock button, [aria-label="Time left to pass"] button')].filter(
    (element) => {
      const { top, right, bottom, left } = element.getBoundingClientRect();
      return top < -1 || left < -1 || bottom > innerHeight + 1 || right > innerWidth + 1;
    },
  );
  const foot = document.querySelector('.foot')?.offsetHeight ?? 0;
  return [
    ...cut.map((element) => `cut: ${element.textContent.slice(0, 60)}`),
    ...hidden.map((element) => `out of sight: ${element.textContent}`),
    ...(foot > innerHeight / 2 ? ['the foot covers half of the screen'] : []),
  ];
}

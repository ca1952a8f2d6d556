import type { JSX } from 'solid-js';

const PATHS = {
  back: 'M15 5l-7 7 7 7',
  forward: 'M9 5l7 7-7 7',
  down: 'M6 9l6 6 6-6',
  close: 'M6 6l12 12M18 6L6 18',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  check: 'M5 13l5 5L19 7',
  menu: 'M4 7h16M4 12h16M4 17h10',
  undo: 'M8 5L3 10l5 5M3 10h12a5 5 0 010 10h-4',
  redo: 'M16 5l5 5-5 5M21 10H9a5 5 0 000 10h4',
  drop: 'M12 3c4 6 6 8 6 12a6 6 0 01-12 0c0-4 2-6 6-12z',
  dice: 'M7 4h10a3 3 0 013 3v10a3 3 0 01-3 3H7a3 3 0 01-3-3V7a3 3 0 013-3zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1',
  rest: 'M20 14A8.5 8.5 0 1110 4a7 7 0 0010 10z',
  time: 'M6 3h12M6 21h12M7 3c0 6 10 12 10 18M17 3c0 6-10 12-10 18',
  turn: 'M5 6l8 6-8 6zM18 6v12',
  quill: 'M4 21C7 11 11 4 21 3c-1 8-5 13-13 13M9 13l5-4',
  chisel: 'M12 3l8 5v8l-8 5-8-5V8zM12 8v8M12 10l3 2-3 2',
  book: 'M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zv14',
  pin: 'M9 3h6l-1 7 4 4H6l4-4zM12 14v7',
  warning: 'M12 4l9 16H3zM12 10v4M12 17h.1',
  ban: 'M12 3a9 9 0 100 18 9 9 0 000-18zM6 6l12 12',
  star: 'M12 3l2.5 6.5L21 12l-6.5 2.5L12 21l-2.5-6.5L3 12l6.5-2.5z',
  bolt: 'M13 3L5 14h6l-1 7 9-11h-6z',
  play: 'M7 5l12 7-12 7z',
  pause: 'M8 5v14M16 5v14',
  scroll: 'M6 4h12v16H6zM9 9h6M9 13h6M9 17h3',
  person: 'M12 4a4 4 0 100 8 4 4 0 000-8zM4 21c1-8 15-8 16 0',
  scales: 'M12 4v16M7 20h10M5 7h14M5 7l-3 7h6zM19 7l-3 7h6z',
  arrive: 'M12 3v12M7 10l5 5 5-5M4 17v3h16v-3',
  code: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2M20 14v6h-6',
  shield: 'M12 3l8 3c0 8-3 12-8 15-5-3-8-7-8-15z',
  map: 'M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14',
  info: 'M12 3a9 9 0 100 18 9 9 0 000-18zM12 11v5M12 8h.1',
} as const;

export type IconName = keyof typeof PATHS;

export const Icon = (props: { name: IconName }): JSX.Element => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={PATHS[props.name]} />
  </svg>
);

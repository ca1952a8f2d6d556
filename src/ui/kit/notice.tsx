import { createSignal, For, type JSX, onCleanup } from 'solid-js';

interface Notice {
  title: string;
  detail: string;
}

const [notices, setNotices] = createSignal<Notice[]>([]);
const [places, setPlaces] = createSignal<symbol[]>([]);

/** Shows a few words over the page, in place of the last. It fades by itself, with no timer. */
export function notify(title: string, detail = ''): void {
  setNotices([{ title, detail }]);
}

export const clearNotice = (): void => void setNotices([]);

/** Each screen keeps a place for notices where it has no control. The newest place shows them. */
export function Notices(props: { floating?: boolean }): JSX.Element {
  const place = Symbol();
  // A screen reader announces only what is added to a region that is already there.
  const frame = requestAnimationFrame(() => setPlaces((all) => [...all, place]));
  onCleanup(() => {
    cancelAnimationFrame(frame);
    setPlaces((all) => all.filter((each) => each !== place));
  });
  return (
    <div class="notices" classList={{ floating: props.floating }} aria-live="polite" data-live-announcer>
      <For each={places().at(-1) === place ? notices() : []}>
        {({ title, detail }) => (
          <p
            class="notice"
            style={{ '--stay': `${2 + (title.length + detail.length) / 22}s` }}
            onAnimationEnd={(event) => event.animationName === 'leave' && clearNotice()}
          >
            <span>
              <b>{title}</b> {detail}
            </span>
          </p>
        )}
      </For>
    </div>
  );
}

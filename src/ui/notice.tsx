import { createSignal, For, type JSX } from 'solid-js';

interface Notice {
  title: string;
  detail: string;
}

const [notices, setNotices] = createSignal<Notice[]>([]);

/** Shows a few words over the page, in place of the last. It fades by itself, with no timer. */
export function notify(title: string, detail = ''): void {
  setNotices([{ title, detail }]);
}

export const clearNotice = (): void => void setNotices([]);

export const Notices = (): JSX.Element => (
  <div class="notices" aria-live="polite" data-live-announcer>
    <For each={notices()}>
      {({ title, detail }) => (
        <p
          class="notice"
          style={{ '--stay': `${2 + (title.length + detail.length) / 22}s` }}
          onAnimationEnd={(event) => event.animationName === 'leave' && clearNotice()}
        >
          <b>{title}</b> {detail}
        </p>
      )}
    </For>
  </div>
);

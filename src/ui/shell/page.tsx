import { createEffect, type JSX, onMount, Show } from 'solid-js';
import { IconButton } from '../kit/controls';
import { Notices } from '../kit/notice';
import { back } from './router';
import { Tabs } from './tabs';
import { UpdateOffer } from './update-offer';

interface PageProps {
  title: string;
  /** A line under the title, such as the time. Notices then take its place. */
  subtitle?: string;
  /** Controls at the end of the top bar. */
  aside?: JSX.Element;
  /** Stays at the bottom of the screen, under the thumb. */
  footer?: JSX.Element;
  class?: string;
  /** A main screen, whose title is a tab's name, has the tabs in place of Back. */
  main?: boolean;
  /** The tab that it lies under, if that is not its title. */
  tab?: string;
  onBack?: () => void;
  children: JSX.Element;
}

export function Page(props: PageProps): JSX.Element {
  let heading!: HTMLHeadingElement;
  createEffect(() => (document.title = `${props.title} · Inkcast`));
  onMount(() => {
    scrollTo(0, 0);
    heading.focus({ preventScroll: true });
  });
  return (
    <main class={`page ${props.class ?? ''}`}>
      <div class="top-bar" classList={{ subtitled: props.subtitle !== undefined }}>
        <Show when={!props.main}>
          <IconButton icon="back" label="Back" onClick={() => (props.onBack ?? back)()} />
        </Show>
        <div class="title">
          <h1 ref={heading} tabindex="-1" aria-live={props.subtitle === undefined ? undefined : 'polite'}>
            <bdi>{props.title}</bdi>
          </h1>
          <Show when={props.subtitle}>
            <small dir="auto">{props.subtitle}</small>
          </Show>
          <UpdateOffer />
          <Notices />
        </div>
        {props.aside}
      </div>
      <div class="page-body stack">{props.children}</div>
      <Show
        when={props.main}
        fallback={<Show when={props.footer}>{(footer) => <div class="page-footer">{footer()}</div>}</Show>}
      >
        <div class="foot">
          {props.footer}
          <Tabs current={props.tab ?? props.title} />
        </div>
      </Show>
    </main>
  );
}

import { For, type JSX, onMount } from 'solid-js';
import type { ScreenProps } from '../../ui/addresses';
import { Section } from '../../ui/blocks';
import { Page } from '../../ui/page';
import { CHAPTERS, GUIDE } from './topics';
import './guide.css';

export default function Guide(props: ScreenProps): JSX.Element {
  // After the page has put the focus on its own heading.
  onMount(() => {
    const heading = document.getElementById(`guide-${props.args[0]}`);
    queueMicrotask(() => {
      heading?.scrollIntoView();
      heading?.focus({ preventScroll: true });
    });
  });
  return (
    <Page title="Guide" class="guide">
      <small>A reminder, not a rulebook. Your campaign’s settings may change these figures.</small>
      <For each={CHAPTERS}>
        {(chapter) => (
          <Section title={chapter}>
            <For each={Object.entries(GUIDE).filter(([, passage]) => passage.chapter === chapter)}>
              {([topic, { title, paragraphs }]) => (
                <div class="prose card" classList={{ sought: topic === props.args[0] }}>
                  <h3 id={`guide-${topic}`} tabindex="-1">
                    {title}
                  </h3>
                  <For each={paragraphs}>{(paragraph) => <p>{paragraph}</p>}</For>
                </div>
              )}
            </For>
          </Section>
        )}
      </For>
    </Page>
  );
}

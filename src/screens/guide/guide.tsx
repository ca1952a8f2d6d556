import { For, type JSX, onMount } from 'solid-js';
import { capitalised } from '../../rules/words';
import { Section } from '../../ui/kit/blocks';
import type { ScreenProps } from '../../ui/shell/addresses';
import { Page } from '../../ui/shell/page';
import { hashOf } from '../../ui/shell/router';
import { TERM_NAMES } from '../../ui/shell/term';
import { Linked, TERM_IDS } from './linked';
import { FIRST_STEPS } from './terms';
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
      <Section title="Start here">
        <ol class="card stack first-steps">
          <For each={FIRST_STEPS}>
            {([title, text]) => (
              <li>
                <h3>{title}</h3>
                <Linked text={text} />
              </li>
            )}
          </For>
        </ol>
      </Section>
      <Section title="Words">
        <div class="buttons glossary">
          <For each={TERM_IDS.toSorted((a, b) => TERM_NAMES[a].localeCompare(TERM_NAMES[b]))}>
            {(id) => (
              <a class="button" href={hashOf('term', id)} aria-haspopup="dialog">
                {capitalised(TERM_NAMES[id])}
              </a>
            )}
          </For>
        </div>
      </Section>
      <small>What follows is a reminder, not a rulebook. Your campaign’s settings may change these figures.</small>
      <For each={CHAPTERS}>
        {(chapter) => (
          <Section title={chapter}>
            <For each={Object.entries(GUIDE).filter(([, passage]) => passage.chapter === chapter)}>
              {([topic, { title, paragraphs }]) => (
                <div class="prose card" classList={{ sought: topic === props.args[0] }}>
                  <h3 id={`guide-${topic}`} tabindex="-1">
                    {title}
                  </h3>
                  <For each={paragraphs}>{(paragraph) => <Linked text={paragraph} />}</For>
                </div>
              )}
            </For>
          </Section>
        )}
      </For>
    </Page>
  );
}

import { type Accessor, createEffect, createMemo, onCleanup, untrack } from 'solid-js';
import { campaignDraft } from '../../storage/drafts';
import { visit } from './router';

/** Leaving the page withdraws the offer; closing the app runs no clean-up, and so leaves it standing. */
export function createResumeOffer(titleIfChanged: Accessor<string | undefined>): void {
  const title = createMemo(titleIfChanged);
  const [{ path }, resume] = untrack(() => [visit(), campaignDraft('resume')] as const);
  createEffect(() => {
    const unfinished = title();
    if (unfinished === undefined) return;
    resume.set({ title: unfinished, path });
    onCleanup(() => resume.set(undefined));
  });
}

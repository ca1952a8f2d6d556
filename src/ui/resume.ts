import { createEffect, createMemo, onCleanup, untrack } from 'solid-js';
import { draft } from '../storage/drafts';
import { visit } from './router';

/** The form or wizard that was open, and changed, when the app was last closed. Home leads back to it. */
export const resume = draft<{ title: string; path: string[] }>('resume');

/** Leaving the page withdraws the offer; closing the app runs no clean-up, and so leaves it standing. */
export function offerResume(titleIfChanged: () => string | undefined): void {
  const title = createMemo(titleIfChanged);
  const { path } = untrack(visit);
  createEffect(() => {
    const unfinished = title();
    if (unfinished === undefined) return;
    resume.set({ title: unfinished, path });
    onCleanup(() => resume.set(undefined));
  });
}

import { createRenderEffect, createSignal } from 'solid-js';
import { phoneDraft } from '../../storage/drafts';

export const THEMES = { system: 'Follow the phone', light: 'Light', dark: 'Dark' } as const;

export const theme = phoneDraft('theme');

const PAPER = { light: '#f2e8d3', dark: '#17120e' };

export function applyTheme(): void {
  const night = matchMedia('(prefers-color-scheme: dark)');
  const [isNight, setNight] = createSignal(night.matches);
  night.addEventListener('change', () => setNight(night.matches));
  createRenderEffect(() => {
    const chosen = theme.get() ?? 'system';
    const shown = chosen === 'dark' || (chosen === 'system' && isNight()) ? 'dark' : 'light';
    document.documentElement.dataset.theme = shown;
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', PAPER[shown]);
  });
}

import { createRenderEffect, createSignal } from 'solid-js';
import { createPreference } from '../device/preference';

export const THEMES = { system: 'Follow the phone', light: 'Paper', dark: 'Candlelight' } as const;

export const [theme, setTheme] = createPreference<keyof typeof THEMES>('theme', 'system');

const PAPER = { light: '#f2e8d3', dark: '#17120e' };

export function applyTheme(): void {
  const night = matchMedia('(prefers-color-scheme: dark)');
  const [isNight, setNight] = createSignal(night.matches);
  night.addEventListener('change', () => setNight(night.matches));
  createRenderEffect(() => {
    const shown = theme() === 'dark' || (theme() === 'system' && isNight()) ? 'dark' : 'light';
    document.documentElement.dataset.theme = shown;
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', PAPER[shown]);
  });
}

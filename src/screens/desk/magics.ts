import type { Component } from 'solid-js';
import type { Settings } from '../../rules/settings';

interface DeskSection {
  isInPlay: (settings: Settings) => boolean;
  View: Component;
}

/** The desk knows the two magics through this table alone. */
export const PLACES: DeskSection[] = [];
export const SHOPS: DeskSection[] = [];

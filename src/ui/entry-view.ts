import type { Component } from 'solid-js';
import type { CampaignDrafts } from '../exchange/schemas/drafts';
import type { Action } from '../play/actions';
import type { Libram } from '../rules/books/libram';
import type { Settings } from '../rules/settings';
import type { Sheet } from '../rules/sheet';

export type NewCasterForm = CampaignDrafts['new-caster']['value'];

export interface ReadyCaster {
  name: string;
  /** What playing one is like, in a sentence. */
  pitch: string;
  /** What their magic is worth. */
  points: number;
  spells: string[];
  join: (casterId: string, name: string, rival: true | undefined) => Action;
}

/** What a magic adds to entering a character. */
export interface EntryView {
  /** What the player ticks. It is also kept in the draft. */
  label: string;
  hint: string;
  isInPlay: (settings: Settings) => boolean;
  /** The second step and the third. */
  Spells: Component<{ form: NewCasterForm }>;
  Levels: Component<{ form: NewCasterForm }>;
  /** Its part of the finished sheet: what the form holds if the magic is used, and otherwise nothing. */
  sheetPart: (form: NewCasterForm, isUsed: boolean) => Partial<Sheet>;
  librams?: (form: NewCasterForm) => Libram[];
  /** What it takes of a budget. */
  points: (sheet: Sheet) => number;
  /** Why anything that was entered cannot be used. */
  warnings: (sheet: Sheet) => string[];
  readyCasters: () => ReadyCaster[];
}

import type { Component } from 'solid-js';
import type { Scene } from '../play/model/campaign';
import type { Outcome } from '../play/model/facts';
import type { SettingKey, Settings } from '../rules/settings';
import type { Sheet } from '../rules/sheet';
import type { SymbolSpell } from '../rules/symbols/spell';
import type { SheetSection } from './form/sheet-section';
import type { SpellGroup } from './spells/listing';
import type { Asked } from './table/figures';

export interface ReferenceRow extends Asked {
  name: string;
  /** A second line. */
  drawn?: string;
}

/** A row of the reference page, whose figures are worked out only if it has room. */
export interface Candidate {
  name: string;
  lines: number;
  row: () => ReferenceRow;
}

/** What a magic adds to home. */
export interface HomeView {
  /** A magic that the caster does not use takes no room. */
  isUsed: () => boolean;
  /** What can be used now. In a fight, that is only what takes seconds. */
  Rows: Component;
  /** What a fight has folded away. */
  Slow: Component;
}

/** What a magic adds to the other screens that both share. */
export interface MagicView {
  isInPlay: (settings: Settings) => boolean;
  /** Its parts of the Spells tab's three views, and all of its spells for a search. */
  Mine: Component;
  ToLearn: Component;
  Shelf?: Component;
  allSpells: () => SpellGroup[];

  /** Its ways to add to them. */
  SpellLinks: Component;

  /** Its part of the character sheet. */
  sheetSection?: SheetSection;

  /** What earned points would buy of it. */
  Offers: Component;
  /** The spells that must join the campaign when this sheet is saved. */
  unlistedOn?: (sheet: Sheet) => SymbolSpell[];
  /** On the Downtime tab: what one caster gives their days to, and the work in progress. */
  Pursuit?: Component<{ casterId: string }>;
  Work?: Component;
  /** At the head of that tab: the shops that can be visited. */
  Sellers?: Component;
  /** What an action would cost its belongings, to be said before it is taken. */
  warnings?: (outcome: Pick<Outcome, 'facts'>) => string[];
  /** What it has to say under a setting. */
  settingWarnings?: (key: SettingKey) => string[];
  /** Its tables on the reference page, by title. */
  reference: (scene: Scene) => Record<string, Candidate[]>;
  /** Its figures beside the attributes on that page. */
  sheetFigures?: (sheet: Sheet) => string[];
}

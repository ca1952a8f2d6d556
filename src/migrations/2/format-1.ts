// Format 1, as far as the step to format 2 looks into it.

export interface Identified {
  id: string;
  name: string;
}

export interface Behaviour1 {
  aimed: { maxYards: number } | null;
  resisted: { by: string; withRange: boolean } | null;
  damaging: { dicePerLevel: number; type: string; radius: number } | null;
  followUp: { name: string; withDistance: boolean } | null;
  lasting: { seconds: number; grants: string; perLevel: number } | null;
}

export interface Build1 {
  modifiers: { name: string; percent: number }[];
}

export interface Lexicon1 {
  symbols: object[];
}

export interface Spell1 extends Identified {
  kind: string;
  pricing: { typed: object | null; build: Build1 | null };
  behaviour: Behaviour1;
  level?: number;
}

export interface Piece1 {
  id: string;
  spell: Spell1;
}

export interface BookSpell1 {
  name: string;
  classes: string[];
  cost: number | null;
  maxCost: number | null;
  seconds: number | null;
  duration: number | null;
  maintenance: number | null;
  damage: object | null;
  printed: { cost: string; time: string; duration: string; maintenance: string } | null;
}

export interface Missile1 {
  name: string;
  points: number;
  damage: object | null;
}

export interface Book1 {
  id: string;
  ownerId?: string;
  rest?: string | null;
  spell: BookSpell1;
}

export interface Lasting1 {
  seconds: number;
  detail: string;
  maintenance: number | null;
  spellOn: boolean;
}

export interface Released1 {
  name: string;
  aimed: { skill: string; maxYards: number | null } | null;
  resisted: { by: string; withRange: boolean; roll: object } | null;
  damaging: { damage: { dice: number; adds: number }; text: string } | null;
  followUp: { name: string; withDistance: boolean; skill: number; destination: string } | null;
  lasting: Lasting1 | null;
}

export type Answers1 = Record<string, unknown> & { gm?: object };

export type Plan1 = Answers1 &
  (
    | { kind: 'draw'; spell: Spell1 }
    | { kind: 'activate' | 'study'; parchment: Piece1 }
    | { kind: 'trigger'; rune: Piece1 }
    | { kind: 'ritual'; libram: Book1 }
    | { kind: 'memory'; known: Book1 }
    | { kind: 'release'; spell: Released1 }
    | { kind: 'finish-writing'; writing: { id: string; libram: Book1 } }
    | { kind: 'backfire'; name: string }
    | { kind: 'grow' | 'check' | 'damage' }
  );

export interface Task1 {
  plan: Plan1;
  passed: string[];
  uncalled: unknown;
}

export interface Sheet1 {
  name: string;
  iq: number;
  magery: number | null;
  lexicons: { symbols: object[] }[];
  skills: { recoverEnergy: number | null };
  spells: (Book1 & { level: number })[];
}

export interface Caster1 {
  id: string;
  sheet: Sheet1;
  stones: { since: number; gathered: number }[];
  ready: Piece1[];
  carried: Piece1[];
  loadout: Spell1[];
  runes: Piece1[];
  effects: (Identified & Lasting1 & { subject: string })[];
  tasks: Task1[];
  missile: Missile1 | null;
  restingSince: number | null;
}

export interface Step1 {
  action: { type: string; casterId: string; taskId: string; plan: Plan1; answers: unknown[]; modifier: number };
  changes: { kind: string; before: unknown; after: unknown }[];
}

export type Parcel1 =
  | { kind: 'parchment'; parchment: Piece1 }
  | { kind: 'spell'; spell: Spell1 }
  | {
      kind: 'caster';
      clock: number;
      caster: Caster1;
      spells: Spell1[];
      lexicons: Lexicon1[];
      librams: Book1[];
      writings: { libram: Book1 }[];
    }
  | { kind: 'lexicon'; lexicon: Lexicon1 }
  | { kind: 'libram'; libram: Book1 }
  | { kind: 'settings' };

/** What a record cannot be converted without, and does not hold itself. */
export interface Surroundings {
  settings: { drawingTime?: string };
  spells: Spell1[];
  librams: Book1[];
  /** Format 1 kept a wizard's choices among the drafts, even those of a task under way. */
  drafts: Map<unknown, unknown>;
}

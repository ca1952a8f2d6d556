import { blankSheet, type Sheet, symbolSkill } from '../../rules/sheet';
import { fold } from '../../rules/words';
import { commonWordOf, type Lexicon } from '../../rules/symbols/lexicon';
import type { SymbolSpell } from '../../rules/symbols/spell';
import { REPERTOIRE } from './repertoire/all';
import { repertoireIn } from './repertoire/entry';

/** A ready symbol mage in Common words. */
export interface Archetype {
  name: string;
  /** What playing one is like, in a sentence. */
  pitch: string;
  sheet: Pick<Sheet, 'iq' | 'will' | 'per' | 'dx' | 'fp' | 'hp' | 'empowerment' | 'talent'> & {
    skills: Partial<Sheet['skills']>;
  };
  drawing: number;
  /** Levels, by the symbol's name. */
  symbols: Record<string, number>;
  /** Levels, by the repertoire entry's id. */
  spells: Record<string, number>;
}

export const ARCHETYPES: Archetype[] = [
  {
    name: 'Battle mage',
    pitch: 'Throw fire, wall off the bridge, and leave something nasty behind the door.',
    sheet: {
      iq: 14,
      will: 14,
      per: 12,
      dx: 12,
      fp: 13,
      hp: 11,
      empowerment: 4,
      talent: 1,
      skills: { projectile: 15, beam: 14, gaze: 13 },
    },
    drawing: 16,
    symbols: { Create: 13, Move: 13, Protect: 12, Air: 13, Body: 12, Fire: 13, Light: 12 },
    spells: {
      'create-fire': 4,
      'create-fire-2': 2,
      'create-light': 1,
      'create-light-2': 3,
      'create-air': 1,
      'move-fire': 2,
      'move-air-2': 1,
      'move-light': 1,
      'protect-body': 1,
    },
  },
  {
    name: 'Healer and warder',
    pitch: 'Stitch wounds shut, armour your friends, and let the hedges keep watch while the camp sleeps.',
    sheet: { iq: 14, will: 14, per: 13, dx: 10, fp: 14, hp: 10, empowerment: 4, talent: 1, skills: { gaze: 13 } },
    drawing: 16,
    symbols: { Create: 12, Heal: 13, Protect: 13, Body: 13, Food: 13, Light: 12, Plant: 13, Spirit: 13 },
    spells: {
      'heal-body': 1,
      'heal-body-2': 1,
      'protect-body': 1,
      'protect-plant': 1,
      'protect-spirit': 1,
      'create-light': 1,
      'create-food': 1,
      'heal-food': 1,
    },
  },
  {
    name: 'Trickster and scout',
    pitch: 'See in the dark, lift the keys from across the room, and send the watch after a shadow.',
    sheet: { iq: 14, will: 13, per: 14, dx: 12, fp: 11, hp: 10, empowerment: 4, talent: 1, skills: { gaze: 14 } },
    drawing: 16,
    symbols: { Create: 13, Move: 12, Sense: 12, Weaken: 12, Image: 12, Light: 12, Magic: 12, Sound: 13 },
    spells: {
      'create-image': 1,
      'create-sound': 1,
      'move-magic': 1,
      'move-sound': 1,
      'move-light': 1,
      'sense-light': 1,
      'sense-magic': 1,
      'weaken-image': 1,
      'weaken-sound': 1,
    },
  },
];

/** The sheet, and the spells that it knows, in a campaign's Common words or a lexicon that stands for them. */
export function mageOf(archetype: Archetype, lexicon: Lexicon): { sheet: Sheet; spells: SymbolSpell[] } {
  const blank = blankSheet();
  const known = REPERTOIRE.flatMap((entry) => {
    const [level, [spell]] = [archetype.spells[entry.id], repertoireIn(lexicon, [entry])];
    return level && spell ? { spell, level } : [];
  });
  const symbols = lexicon.symbols.flatMap((symbol) => {
    const level = Object.entries(archetype.symbols).find(([word]) => fold(word) === commonWordOf(symbol))?.[1];
    return level ? symbolSkill(symbol, level) : [];
  });
  return {
    spells: known.map(({ spell }) => spell),
    sheet: {
      ...blank,
      ...archetype.sheet,
      name: archetype.name,
      ht: archetype.sheet.fp,
      skills: { ...blank.skills, ...archetype.sheet.skills },
      lexicons: [{ id: lexicon.id, name: lexicon.name, drawing: archetype.drawing, symbols }],
      symbolSpells: known.map(({ spell, level }) => ({ id: spell.id, level })),
    },
  };
}

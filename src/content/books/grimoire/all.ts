import type { Library } from '../../../rules/books/prerequisites';
import { CHANCERY } from './chancery';
import { HEARTH } from './hearth';
import { HIGHWAY } from './highway';
import { LYCHGATE } from './lychgate';
import { MASQUE } from './masque';
import { RAMPART } from './rampart';
import { SICKROOM } from './sickroom';
import { TIDE } from './tide';

/** What each college is for, in a few words. */
export const COLLEGES: Record<string, string> = {
  Hearth: 'Fire, and the comforts and duties of a fireside',
  Tide: 'Water, wind and ships',
  Highway: 'Roads, and getting along them',
  Sickroom: 'Wounds, fevers and bedside manner',
  Lychgate: 'The dead, and what they are owed',
  Rampart: 'Walls: holding them, and having them down',
  Masque: 'Manners, rumour and imposture',
  Chancery: 'Records, bargains and the small print of magic',
};

/** Inkcast's own book spells: a library like any imported one. */
export const GRIMOIRE: Library = {
  id: 'grimoire',
  name: 'Inkcast’s grimoire',
  spells: [...HEARTH, ...TIDE, ...HIGHWAY, ...SICKROOM, ...LYCHGATE, ...RAMPART, ...MASQUE, ...CHANCERY],
};

import type { Attribute } from '../rules/abilities';
import type { Spoilable } from '../rules/effects/effect';
import { newEffect, type SpellEffect } from '../rules/effects/table';
import { DAY, HOUR, MINUTE } from '../rules/time';

// Inkcast's own table of backfires: mild near 10, and dire at 18.

export interface Backfire {
  name: string;
  /** To be read aloud. */
  text: string;
  /** They fall on the caster. */
  effects: SpellEffect[];
}

const lasts = (seconds: number): SpellEffect => newEffect('lasting', { seconds });
const changes = (attribute: Attribute, perLevel: number): SpellEffect => newEffect('boost', { attribute, perLevel });
const hinders = (to: SpellEffect<'bonus'>['to'], perLevel: number): SpellEffect => newEffect('bonus', { to, perLevel });
const drains = (fp: number): SpellEffect => newEffect('energy', { perLevel: -fp });
const spoils = (what: Spoilable): SpellEffect => newEffect('spoil', { what });

export const BACKFIRES: Record<number, Backfire> = {
  3: {
    name: 'The Proofreader',
    text: 'A small, dry voice behind your ear reads the spell back to you, pausing at each mistake. It will be doing the same for your others. It has set aside the whole working day.',
    effects: [lasts(8 * HOUR), hinders('casting', -2)],
  },
  4: {
    name: 'The Footnote',
    text: 'An asterisk lights above your head. Whenever you stand firm, a footnote appears at your knees, in a clear round hand: “Could be talked round.”',
    effects: [lasts(HOUR), changes('will', -3)],
  },
  5: {
    name: 'The Bookworm',
    text: 'A bookworm as long as your arm backs out of the last syllable, goes through your pockets for a powerstone, and holds your eye while it sucks it dry. Failing that, your thumb will do.',
    effects: [spoils('stone')],
  },
  6: {
    name: 'The Run-on Sentence',
    text: 'The spell will not end and it keeps coming out of your mouth in a wet black ribbon and it goes twice round your knees and once round your elbows and ties itself off with a semicolon;',
    effects: [newEffect('bind', { strength: 10 })],
  },
  7: {
    name: 'The Blot',
    text: 'Every blot that you ever mopped up comes home at once, warm, down the insides of your sleeves, and looks for a nice clean parchment to lie on. Failing that, it lies on you.',
    effects: [spoils('parchment')],
  },
  8: {
    name: 'The Slant',
    text: 'You are set in italics. You lean fifteen degrees to the right, and everything you say sounds sarcastic.',
    effects: [lasts(10 * MINUTE), changes('dx', -2)],
  },
  9: {
    name: 'The Paper Cut',
    text: 'A page that is not there turns, slowly, through the web of your thumb.',
    effects: [newEffect('damage', { dice: 0, adds: 1, type: 'cutting' })],
  },
  10: {
    name: 'The Comma',
    text: 'You swallow a comma. It lodges, and you, pause in, all the wrong, places.',
    effects: [lasts(MINUTE), hinders('casting', -1)],
  },
  11: {
    name: 'The Spoonful',
    text: 'The whole spell leaves by your left nostril, as a spoonful of ink. It is better ink than you can afford, and making it has taken something out of you.',
    effects: [drains(1)],
  },
  12: {
    name: 'Jots and Tittles',
    text: 'The dots come off every i that you ever wrote, and find you. They are like midges, and they go for the eyes.',
    effects: [lasts(10 * MINUTE), changes('per', -2), hinders('aiming', -2)],
  },
  13: {
    name: 'Purple Prose',
    text: 'The words go back down your throat and ferment. You are drunk on your own style, and cannot let a noun pass without three adjectives.',
    effects: [lasts(10 * MINUTE), newEffect('condition', { name: 'Drunk' })],
  },
  14: {
    name: 'The Dog-ear',
    text: 'Something vast is called away from reading the world, and folds down a corner to keep its place. You are the corner.',
    effects: [newEffect('damage', { dice: 1, type: 'crushing' })],
  },
  15: {
    name: 'The Full Stop',
    text: 'A full stop the size of a plum drops out of the air onto the crown of your head, and ends every spell, thought and sentence that you were in the middle',
    effects: [
      spoils('spells'),
      newEffect('lasting', { endless: true, until: 'HT' }),
      newEffect('condition', { name: 'Stunned' }),
    ],
  },
  16: {
    name: 'The Palimpsest',
    text: 'Someone needs the page. Your mind is scoured with pumice, and a shopping list is written over your childhood: eggs, twine, more pumice.',
    effects: [drains(3), lasts(HOUR), changes('iq', -3)],
  },
  17: {
    name: 'The Inkwell',
    text: 'You are mistaken for an inkwell. An unseen nib dips in under your collarbone, taps twice on the rim, and writes a long, dull letter to its aunt. There is a postscript.',
    effects: [
      newEffect('damage', { dice: 1, type: 'impaling' }),
      drains(4),
      lasts(HOUR),
      newEffect('condition', { name: 'Moderate Pain' }),
    ],
  },
  18: {
    name: 'The Red Line',
    text: 'Whoever is writing all this reads you over, sighs, and strikes you out. The line is red, and hot, and goes through you, your parchments and your best stone. After a long moment, small, in the margin: “Keep for now?”',
    effects: [
      newEffect('damage', { dice: 2, type: 'burning' }),
      spoils('stone'),
      spoils('parchments'),
      lasts(DAY),
      hinders('casting', -3),
    ],
  },
};

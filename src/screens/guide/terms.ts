import type { TermId } from '../../ui/shell/term';
import type { GUIDE } from './topics';

/** What each term means, and the passage that goes on from there. */
export const DEFINITIONS: Record<TermId, [meaning: string, more: keyof typeof GUIDE]> = {
  symbol: [
    'One written word of magic: a verb such as Move, or a noun such as Body. Each is a skill of its own, and a spell joins two or more.',
    'drawing',
  ],
  lexicon: [
    'One magical script: its set of symbols, and the materials that they are drawn with. All the symbols of a spell come from one lexicon.',
    'slots',
  ],
  'symbol-drawing': [
    'The skill of writing in one lexicon. No symbol is rolled at a higher level than this, and raising it above your IQ earns more slots.',
    'drawing',
  ],
  parchment: [
    'A spell drawn ahead of time and carried. Activating it takes a few seconds, some FP and a roll, and uses it up.',
    'activating',
  ],
  rune: [
    'A spell drawn on a place or a thing and left there. It waits until something sets it off, such as a footstep.',
    'runes',
  ],
  slot: [
    'Room for one ready parchment, or one waiting rune. The two are counted apart. When there is no room for a new one, the oldest makes way.',
    'slots',
  ],
  satchel: [
    'Where you carry each parchment that is not ready: found, given, or pushed out of its slot. Study one to make it ready.',
    'studying',
  ],
  loadout: ['A set of parchments that you like to have ready, so that Refill can draw them all in one go.', 'slots'],
  empowerment: [
    'The advantage that makes a caster’s symbols work, bought in levels. The points paid for it are a ceiling: you cannot know a spell whose full cost is higher.',
    'forms',
  ],
  'full-cost': [
    'How strong a spell is, in character points: its price if it were a power of your own. You pay only a fifth of it to know the spell, but your Empowerment must cover all of it. It is not energy.',
    'forms',
  ],
  talent: [
    'A knack for symbol magic, bought in levels. Each adds 1 to the rolls for drawing, activating and improvising.',
    'drawing',
  ],
  libram: [
    'A book that holds one spell. You can cast straight from its pages without knowing the spell, slowly and at a low skill, or study it until you know the spell.',
    'librams',
  ],
  path: [
    'The chain of easier spells by which a libram’s writer reached its spell. There may be several ways up to a spell, but the book explains only this one, so these are the spells that you must know.',
    'librams',
  ],
  'writers-skill': [
    'How well a libram was written. You never cast from it at better than 4 below this number, before modifiers. The GM may keep it secret.',
    'libram-skill',
  ],
  'energy-for-skill': [
    'Paying more energy than a spell costs, for a better roll when you cast from a libram. The ritual shows each useful amount with its odds.',
    'energy-for-skill',
  ],
  fp: ['Fatigue Points: your stamina, and the usual fuel of a spell. Rest brings them back.', 'energy'],
  reserve: [
    'A separate pool of energy that some casters have, for magic alone. It is spent before FP unless you choose otherwise, and does not tire you.',
    'energy',
  ],
  powerstone: ['A gem that stores energy for casting, and slowly fills again by itself.', 'energy'],
  shock: [
    'The jolt of a fresh wound: a penalty of up to −4 that lasts for your next turn. Record the wound with “I’m hurt”, and the app puts it on your rolls.',
    'energy',
  ],
  downtime: ['The days between adventures, when casters sleep, study, and write or copy books.', 'time'],
};

/** The way in, for someone who has read neither set of rules. */
export const FIRST_STEPS: [title: string, text: string][] = [
  [
    'Two kinds of written magic',
    'In one, you draw a spell beforehand from symbols, as a parchment to carry or a rune to leave behind. In the other, you cast from a libram, a book of one spell. A caster may use either, or both.',
  ],
  [
    'Use a parchment',
    'On the Table tab, tap a ready parchment. Roll three dice and tap their total, or tap “Roll for me”. At or under the target, it works. The app takes the FP and keeps the time.',
  ],
  [
    'Get ready again',
    'Each slot holds one ready spell. Tap an empty slot to draw one when there are ten quiet minutes, and rest to get your energy back. Longer work waits for downtime.',
  ],
  [
    'Cast from a libram',
    'Tap Add beside Librams to enter a book, and then tap the book. Choose the energy: more gives a better chance. Its ritual takes minutes, so tap “Run timer” to wait for it, or roll at once to skip the time.',
  ],
  [
    'Find a spell',
    'The Spells tab opens on your own spells, and “To learn” has the rest. Search by a spell’s name, or by what it does.',
  ],
  [
    'Make a caster of your own',
    '“Enter my character” asks who you are, which spells and librams you have, and the levels that they need. You can also import a sheet, or take a ready-made caster.',
  ],
  [
    'Try anything',
    'Undo takes back any action, and the journal keeps the story. Tap a word with a dotted line to see what it means.',
  ],
];

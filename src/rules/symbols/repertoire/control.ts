import { newForm } from '../forms/table';
import { spellsOfVerb } from './entry';

export const CONTROL = spellsOfVerb('Control', [
  [
    'Air',
    'Wind on a Leash',
    'The air follows your finger: herd smoke back down a tunnel, or put a breath in a slack sail.',
    newForm('shape', { what: 'air' }),
  ],
  [
    'Air',
    'The Air Declines',
    'The air refuses to enter one throat, and the sentry claws at his collar instead of shouting.',
    newForm('hex', { condition: 'Choking' }),
  ],
  [
    'Animal',
    'Drover’s Whistle',
    'One thin note, and a beast takes your orders; have the guard dog fetch its master’s keys.',
    newForm('sway', { hold: 'command' }),
    { only: ['only animals', -50] },
  ],
  [
    'Body',
    'Statue’s Lesson',
    'Every joint locks, and the thief is left standing with one hand in your strongbox.',
    newForm('hex', { condition: 'Paralysis' }),
    { trigger: 'someone lifts the lid' },
  ],
  [
    'Earth',
    'Potter’s Thumb',
    'Soil and clay heave like dough under your hands, into a step, a ditch or a hasty grave.',
    newForm('shape', { what: 'earth' }),
  ],
  [
    'Earth',
    'Jealous Ground',
    'The path turns to sucking clay around every ankle near it, and your pursuers lose their lead.',
    newForm('snare', { radius: '2' }),
    { trigger: 'a pursuer crosses the mark' },
  ],
  [
    'Fire',
    'Flame Shepherd',
    'Flames across the room lean where you point; part them for a rescue, or walk them to the curtains.',
    newForm('shape', { what: 'fire', ranged: true }),
  ],
  [
    'Food',
    'Just One More Bite',
    'The smell of supper becomes unbearable, and the gaoler can think of little but the kitchen.',
    newForm('hex', { condition: 'another', name: 'Gluttony', points: 5, resistedBy: 'Will', times: '10' }),
  ],
  [
    'Image',
    'Shadow Puppeteer',
    'A silent figure moves as your fingers do; send it over the rooftops for the watch to chase.',
    newForm('image', { senses: 'sight' }),
  ],
  [
    'Light',
    'Lamplighter’s Knot',
    'Take lamplight in your hands and bend it round a corner, leaving your own doorway in shadow.',
    newForm('shape', { what: 'light' }),
  ],
  [
    'Magic',
    'Tangled Syllables',
    'A rival’s incantations trip over their own feet, and so does every other word they try.',
    newForm('hex', { condition: 'another', name: 'Stuttering', points: 10 }),
    { only: ['only spellcasters', -30] },
  ],
  [
    'Mind',
    'Your Own Idea',
    'A thought slips in wearing its host’s own voice: surely these papers are in order.',
    newForm('sway'),
  ],
  [
    'Plant',
    'Bramble Manacles',
    'A thrown seed bursts into briars that wrap a runaway, and snag whoever comes to pull them free.',
    newForm('snare', { sticky: true }),
  ],
  [
    'Sound',
    'Noise Tamer',
    'Gather up the sounds around you and knead them, so that a creak goes down the other stair.',
    newForm('shape', { what: 'sound' }),
  ],
  [
    'Spirit',
    'Ghost’s Indenture',
    'Letters of cold fire close round a spirit’s wrists, and while you hold them it does your bidding.',
    newForm('sway', { hold: 'command' }),
    { only: ['only spirits', -50] },
  ],
  [
    'Water',
    'Millrace Hand',
    'Water climbs, parts and pours as you beckon; empty a bilge, or lay bare the floor of a pool.',
    newForm('shape', { what: 'water' }),
  ],
]);

import { newForm } from '../forms/table';
import { spellsOfVerb } from './entry';

export const COMMUNICATE = spellsOfVerb('Communicate', [
  [
    'Air',
    'Word on the Wind',
    'Whisper to the page, and a breeze lays your words in a friend’s mind across the field.',
    newForm('send'),
    { only: ['only under open sky', -20] },
  ],
  [
    'Animal',
    'Stable Gossip',
    'Barks and whinnies turn into talk; the inn’s dog knows exactly who left at midnight.',
    newForm('boon', { grants: 'Speak With Animals' }),
  ],
  [
    'Body',
    'Plain as a Face',
    'Every twitch and swallow speaks to you, so watch the envoy’s hands while he swears he is a friend.',
    newForm('boon', { grants: 'another', name: 'Empathy', points: 15 }),
  ],
  [
    'Earth',
    'Telltale Flagstone',
    'The floor itself reports to you, so you can sleep with one corridor unguarded.',
    newForm('send'),
    { trigger: 'someone treads on the marked stone', only: ['only on earth or stone', -20] },
  ],
  [
    'Fire',
    'Ask the Ashes',
    'Stir a dead campfire, and it remembers who sat around it and in what temper.',
    newForm('scry'),
    { only: ['only where a fire has burned', -40] },
  ],
  [
    'Food',
    'Loose-Lipped Vintage',
    'One sip from the marked cup, and your guest finds that lies stick in the throat.',
    newForm('hex', { condition: 'another', name: 'Truthfulness', points: 5, resistedBy: 'Will', times: '10' }),
    { trigger: 'someone drinks from the cup' },
  ],
  [
    'Image',
    'Painted Herald',
    'A little figure steps out of the wall, bows, and delivers the message that you left for latecomers.',
    newForm('image'),
    { trigger: 'a friend speaks the watchword' },
  ],
  [
    'Light',
    'Lantern Cant',
    'A mote over your palm blinks in any colour you like, to signal the boat waiting offshore.',
    newForm('knack', { does: 'Blinks a coloured signal light' }),
  ],
  [
    'Magic',
    'Maker’s Mark',
    'An enchanted thing murmurs of its past: the forge, the bargain, the last hand to hold it.',
    newForm('scry'),
    { only: ['only enchanted things', -30] },
  ],
  [
    'Mind',
    'Inner Post',
    'The ink fades from the page and arrives as a thought, with nobody else at the table the wiser.',
    newForm('send'),
  ],
  [
    'Mind',
    'Silent Doorbell',
    'A chime that only you can hear says that your room at the inn has a visitor.',
    newForm('send'),
    { trigger: 'someone opens the door' },
  ],
  [
    'Plant',
    'Hedge Parley',
    'Leaves rustle into slow speech; ask the brambles who pushed through, and which way they went.',
    newForm('boon', { grants: 'Speak With Plants' }),
  ],
  [
    'Sound',
    'Crier’s Throat',
    'Your voice cuts through gale and battle, so that the whole line hears the order to fall back.',
    newForm('boon', { grants: 'another', name: 'Penetrating Voice', points: 1, times: '10' }),
  ],
  [
    'Spirit',
    'A Chair for the Dead',
    'The air cools and any lingering dead can be heard; begin by asking who did it.',
    newForm('boon', { grants: 'Medium', times: '3' }),
  ],
  [
    'Water',
    'Diver’s Chatter',
    'Words leave the mouth as silver bubbles and arrive clear, so plans can change inside the wreck.',
    newForm('boon', { grants: 'another', name: 'Speak Underwater', points: 5, times: '10' }),
  ],
]);

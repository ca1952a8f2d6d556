import { newForm } from '../forms/table';
import { spellsOfVerb } from './entry';

export const MOVE = spellsOfVerb('Move', [
  [
    'Air',
    'Stair of Nothing',
    'The air firms underfoot like packed snow; stroll over the moat, or up to the tower window.',
    newForm('boon', { grants: 'Walk on Air' }),
  ],
  [
    'Air',
    'Slamming Gale',
    'The whole room’s air arrives at once, and batters everyone crowded round the door.',
    newForm('blast', { damageType: 'crushing', radius: '4' }),
    { trigger: 'the door is forced' },
  ],
  [
    'Animal',
    'Spur of the Hare',
    'Sparks fly from hoof or paw, and your mount finds a pace that the posse’s horses lack.',
    newForm('boon', { grants: 'Basic Move', amount: 2, times: '3' }),
    { only: ['only animals', -30] },
  ],
  [
    'Body',
    'Gecko’s Errand',
    'Palms and soles grip bare wall, and the ceiling becomes the quiet way past the guards.',
    newForm('boon', { grants: 'Clinging' }),
  ],
  [
    'Body',
    'Grasshopper Step',
    'The flagstone puts a spring in the legs of whoever stamps on it; draw it under the garden wall.',
    newForm('boon', { grants: 'another', name: 'Super Jump 1', points: 10 }),
    { trigger: 'someone stamps on it twice' },
  ],
  [
    'Earth',
    'Gravel Squall',
    'Every pebble nearby takes flight and comes down hard on a huddle of foes.',
    newForm('blast', { damageType: 'crushing' }),
    { only: ['only near loose stones', -10] },
  ],
  [
    'Fire',
    'Upturned Brazier',
    'A fire leaps from its hearth and splashes among your enemies, sparing the friends in their midst.',
    newForm('blast', { selective: true }),
    { only: ['only with a fire in sight', -20] },
  ],
  [
    'Food',
    'Absent Waiter',
    'Rolls and sausages float at your nod, from the duke’s table or through the bars of a cell.',
    newForm('lift'),
    { only: ['only food and drink', -40] },
  ],
  [
    'Image',
    'One Step to the Left',
    'Your outline slides off into the scenery; keep still, and the search party may walk on by.',
    newForm('boon', { grants: 'Chameleon', amount: 2 }),
  ],
  [
    'Light',
    'Obedient Firefly',
    'A bead of light drifts wherever you point, and can go down the well before you do.',
    newForm('knack', { does: 'Sheds a candle’s light that drifts where you point', times: '3' }),
  ],
  [
    'Magic',
    'Long Fingers',
    'A faint shimmer reaches out from your hand, to lift a latch or coax the keys off their hook.',
    newForm('lift'),
  ],
  [
    'Mind',
    'Wandering Attention',
    'Your sight and hearing slip out of your head and through the wall, to sit in on the council.',
    newForm('scry', { reads: 'afar' }),
  ],
  [
    'Plant',
    'Squirrel Road',
    'Boughs swing into your hands one after another, and you cross the forest without a footprint.',
    newForm('boon', { grants: 'another', name: 'Brachiator', points: 5, times: '10' }),
  ],
  [
    'Sound',
    'Voice Next Door',
    'Your words come out of the wardrobe, the well or the statue, while your lips stay still.',
    newForm('knack', { does: 'Makes your voice come from a spot nearby' }),
  ],
  [
    'Spirit',
    'Bailiff’s Knock',
    'A soundless blow goes through the room, battering every ghost in it and stirring not one hair of the living.',
    newForm('blast', { damageType: 'crushing', radius: '4', insubstantial: true }),
    { trigger: 'a spirit crosses the threshold', only: ['only spirits', -30] },
  ],
  [
    'Water',
    'Pond-Skater',
    'The river dimples under your boots and bears you up; the ferryman can keep his fare.',
    newForm('boon', { grants: 'Walk on Liquid' }),
  ],
]);

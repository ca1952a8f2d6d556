import { newForm } from '../forms/table';
import { spellsOfVerb } from './entry';

export const CREATE = spellsOfVerb('Create', [
  [
    'Air',
    'Bottled Morning',
    'Cool, clean air pours off the page, for a sealed tomb or a mine gone foul.',
    newForm('conjure', { what: 'fresh air' }),
  ],
  [
    'Air',
    'Thunderhead’s Fist',
    'A knot of wind leaves your lips and lands like a mallet, with no arrow left to explain.',
    newForm('bolt', { damageType: 'crushing', specialty: 'breath' }),
  ],
  [
    'Animal',
    'Paper Hornets',
    'The page shreds into a furious swarm that stings everyone where it lands, and is gone.',
    newForm('blast', { damageType: 'toxic' }),
  ],
  [
    'Body',
    'Tiger’s Manicure',
    'Hooked claws slide from the fingertips, for the banquet where all blades were left at the door.',
    newForm('boon', { grants: 'another', name: 'Sharp Claws', points: 5, times: '3' }),
  ],
  [
    'Earth',
    'Flint Rejoinder',
    'A long splinter of flint leaps from the page, point first, at whoever started it.',
    newForm('bolt', { damageType: 'impaling' }),
  ],
  [
    'Earth',
    'Sudden Rampart',
    'Grinding slabs burst up and seal the passage behind you, just long enough for a head start.',
    newForm('wall', { damageType: 'crushing', rigid: true, times: '3' }),
    { trigger: 'the last of your party runs past' },
  ],
  [
    'Fire',
    'Cinder Dart',
    'A spark leaps off the page and grows as it flies, to burst on one foe or a dry thatched roof.',
    newForm('bolt'),
  ],
  [
    'Fire',
    'Hedge of Embers',
    'A line of ink roars up into flame, and anyone who wants the bridge must burn for it.',
    newForm('wall', { times: '3' }),
  ],
  [
    'Food',
    'Pilgrim’s Crust',
    'The page folds, browns and smells of the oven: plain warm bread, days from any baker.',
    newForm('conjure', { what: 'bread' }),
  ],
  [
    'Image',
    'Travelling Theatre',
    'Whatever you picture steps out with a voice of its own, be it a tax collector or a bear.',
    newForm('image'),
  ],
  [
    'Light',
    'Pocket Dawn',
    'The page glows a steady gold that no draught can gutter, for cellars, mines and reading in bed.',
    newForm('knack', { times: '10' }),
  ],
  [
    'Light',
    'Needle of Noon',
    'A white thread of sunlight lances from your finger, as fierce across a valley as across a room.',
    newForm('bolt', { specialty: 'beam', farReach: true }),
  ],
  [
    'Magic',
    'Raw Ink',
    'Unshaped sorcery cracks out in a violet lash that bruises ghosts as readily as the living.',
    newForm('bolt', { damageType: 'crushing', specialty: 'beam', insubstantial: true }),
  ],
  [
    'Mind',
    'Uninvited Guests',
    'The corridor fills with things that only the intruder can see, and all of them are looking back.',
    newForm('hex', { condition: 'Hallucinating', resistedBy: 'Will' }),
    { trigger: 'a stranger enters the passage' },
  ],
  [
    'Plant',
    'Overnight Hedgerow',
    'Blackthorn boils out of the ground, and whoever forces a way through leaves some skin behind.',
    newForm('wall', { damageType: 'cutting', times: '30' }),
  ],
  [
    'Sound',
    'Phantom Patrol',
    'Boots, mail and a sergeant’s cough come round the corner, and the burglar thinks again.',
    newForm('image', { senses: 'sound' }),
    { trigger: 'someone tries the window' },
  ],
  [
    'Spirit',
    'Grave-Cold Vigil',
    'A rank of pale mourners rises across the way, and drains the strength of all who pass between them.',
    newForm('wall', { damageType: 'fatigue', times: '3' }),
    { trigger: 'someone disturbs the tomb' },
  ],
  [
    'Water',
    'Wayside Spring',
    'Wring the page, and sweet cold water runs out, for an empty skin or a smouldering cloak.',
    newForm('conjure'),
  ],
]);

import { newForm } from '../forms/table';
import { spellsOfVerb } from './entry';

export const STRENGTHEN = spellsOfVerb('Strengthen', [
  [
    'Air',
    'Bellows Chest',
    'Each breath goes twice as deep, and the long run to warn the garrison seems possible.',
    newForm('boon', { grants: 'another', name: 'Very Fit', points: 15, times: '30' }),
  ],
  [
    'Animal',
    'Heart of the Aurochs',
    'Muscle rolls under the hide, and one tired mule leans into the work of freeing the wagon.',
    newForm('boon', { grants: 'ST', amount: 2, times: '3' }),
    { only: ['only animals', -30] },
  ],
  [
    'Body',
    'Porter’s Shoulders',
    'Ink runs down the arms like new sinew, for a portcullis, a wrestling bout or a heavier swing.',
    newForm('boon', { grants: 'ST' }),
  ],
  [
    'Body',
    'Gatepost Grit',
    'Pain goes far away for the defender who slaps the gatepost and means to stay there.',
    newForm('boon', { grants: 'another', name: 'High Pain Threshold', points: 10, times: '3' }),
    { trigger: 'a defender strikes it with an open hand' },
  ],
  [
    'Earth',
    'Mountain’s Footing',
    'The ground grips back, and a crumbling ledge feels as broad as the king’s highway.',
    newForm('boon', { grants: 'another', name: 'Perfect Balance', points: 15 }),
    { only: ['only on earth or stone', -20] },
  ],
  [
    'Fire',
    'Forge Temper',
    'A flame turns white and narrow, and spits a jet that finds its way through plate.',
    newForm('bolt', { pierces: true, specialty: 'beam' }),
  ],
  [
    'Fire',
    'Spiteful Hearth',
    'A tame fire roars out across the whole room, at the cost of the room.',
    newForm('blast', { radius: '4' }),
    { trigger: 'an intruder passes the fireplace', only: ['only beside a fire', -20] },
  ],
  [
    'Food',
    'Ploughman’s Miracle',
    'One mouthful from the marked board sits like a feast, and stiffens a body against cold marches and bad air.',
    newForm('boon', { grants: 'HT', times: '100' }),
    { trigger: 'someone breaks bread on it' },
  ],
  [
    'Image',
    'Best Side Forward',
    'Every feature is still your own, but as a well-paid painter would have it; now go and ask the favour.',
    newForm('boon', { grants: 'another', name: 'Appearance (Handsome)', points: 12, times: '10' }),
  ],
  [
    'Light',
    'Prowler’s Limelight',
    'Every glimmer swells until the whole yard is lit, with the prowler in the middle of it.',
    newForm('knack', { does: 'Lights everything as a torch would', radius: '8' }),
    { trigger: 'someone climbs the wall after dark' },
  ],
  [
    'Magic',
    'A Taste of the Gift',
    'A spark of the gift wakes in someone born without it, who may feel the magic in what they touch.',
    newForm('boon', { grants: 'another', name: 'Magery 0', points: 5, times: '30' }),
  ],
  [
    'Mind',
    'Midnight Oil',
    'Thoughts line up sharp as new quills, just when the riddle or the cipher needs them.',
    newForm('boon', { grants: 'IQ' }),
  ],
  [
    'Plant',
    'Heartwood Hide',
    'Skin takes on the grain of old oak, and cudgels and claws have more to get through.',
    newForm('boon', { amount: 3, toughSkin: true }),
  ],
  [
    'Sound',
    'Belfry Bellow',
    'Your shout lands like a cathedral bell dropped in the street, on everyone standing there.',
    newForm('blast', { damageType: 'crushing', specialty: 'breath', radius: '4' }),
  ],
  [
    'Spirit',
    'Ancestors at Your Back',
    'A crowd of faint hands settles on the shoulders, and the thing in the barrow looks smaller.',
    newForm('boon', { grants: 'Fearlessness', amount: 3, times: '10' }),
    { trigger: 'a friend swears an oath on it' },
  ],
  [
    'Water',
    'Cutting Tide',
    'A cupful of water is driven so hard and thin that it parts rope, leather and pirates.',
    newForm('bolt', { damageType: 'cutting', specialty: 'beam' }),
  ],
]);

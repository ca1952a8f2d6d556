import { newForm } from '../forms/table';
import { spellsOfVerb } from './entry';

export const PROTECT = spellsOfVerb('Protect', [
  [
    'Air',
    'Miner’s Muslin',
    'An unseen gauze settles over nose and mouth, and strains out smoke, spores and poisoned dust.',
    newForm('boon', { grants: 'Filter Lungs', times: '10' }),
  ],
  [
    'Air',
    'Thistledown Landing',
    'The air thickens beneath whoever jumps, to take the worst out of leaving by the window.',
    newForm('boon', { grants: 'Catfall' }),
    { trigger: 'someone climbs onto the sill' },
  ],
  [
    'Animal',
    'Barding of Script',
    'Rows of letters lock like scales over a hound or a horse, before it follows you into the fight.',
    newForm('boon', { amount: 3, times: '3' }),
    { only: ['only animals', -30] },
  ],
  [
    'Body',
    'Vellum Mail',
    'The page wraps its wearer and hardens, armour that weighs nothing and shows under no doublet.',
    newForm('boon', { amount: 2 }),
  ],
  [
    'Earth',
    'Quarryman’s Cap',
    'A grey sheen turns falling rock and slung stone; put it on before touching that pit prop.',
    newForm('boon', { amount: 4, against: 'stone', times: '3' }),
  ],
  [
    'Fire',
    'Salamander’s Coat',
    'Flames slide off the skin like rain off wax, and buy you a dash through the burning house.',
    newForm('boon', { amount: 4, against: 'fire' }),
  ],
  [
    'Food',
    'Royal Taster',
    'The marked plate arms its diner against poison for the length of a very tense dinner.',
    newForm('boon', { grants: 'another', name: 'Immunity to Poison', points: 15, times: '30' }),
    { trigger: 'someone eats from the plate' },
  ],
  [
    'Image',
    'Nothing Here but Wall',
    'Dusty brickwork appears across your hiding place just as the searchers come near.',
    newForm('image', { senses: 'sight', still: true }),
    { trigger: 'a stranger comes down the stairs' },
  ],
  [
    'Light',
    'Smoked Glass',
    'The eyes darken like a smith’s visor, against snow glare or the flash that you are about to set off.',
    newForm('boon', { grants: 'another', name: 'Protected Vision', points: 5, times: '10' }),
  ],
  [
    'Magic',
    'Blotting Paper',
    'Spells soak into a grey haze around the subject and lose their grip, the friendly ones too.',
    newForm('boon', { grants: 'Magic Resistance', amount: 3 }),
  ],
  [
    'Mind',
    'Shuttered House',
    'Shutters close behind the eyes, and the court’s mind-reader must pry for every thought.',
    newForm('boon', { grants: 'Mind Shield', amount: 2, times: '10' }),
  ],
  [
    'Plant',
    'Rosebush Sentry',
    'Thorny canes whip up round a trespasser and hold on, while the camp finds its boots.',
    newForm('snare'),
    { trigger: 'a stranger creeps into camp' },
  ],
  [
    'Sound',
    'Under the Rose',
    'A soft hush settles about the table, and eavesdroppers strain for what you hear plainly.',
    newForm('veil', { sense: 'hearing', defensive: true }),
  ],
  [
    'Spirit',
    'Line of Salt',
    'White fire springs along the sill, searing the dead who cross it and leaving the living alone.',
    newForm('wall', { times: '10' }),
    { trigger: 'one of the walking dead comes near', only: ['only the undead', -30] },
  ],
  [
    'Water',
    'Otter’s Reprieve',
    'The need for air simply stops, long enough to swim the flooded passage and look around.',
    newForm('boon', { grants: 'Doesn’t Breathe', times: '3' }),
    { only: ['only under water', -30] },
  ],
]);

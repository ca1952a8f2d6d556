import { newForm } from '../forms/table';
import { spellsOfVerb } from './entry';

export const TRANSFORM = spellsOfVerb('Transform', [
  [
    'Air',
    'Marsh Breath',
    'The air curdles into a yellow bank of poison, and the tunnel is closed to anything with lungs.',
    newForm('wall', { damageType: 'toxic', radius: '4', times: '10' }),
    { trigger: 'someone breaks the seal' },
  ],
  [
    'Air',
    'Fog from Nowhere',
    'Clear air thickens to mist where you point, and spoils the aim of the archer inside it.',
    newForm('veil', { ranged: true }),
  ],
  [
    'Animal',
    'Hare’s Holiday',
    'Ears lengthen, the world grows tall, and a gap under the fence becomes a gate.',
    newForm('guise', { times: '3' }),
  ],
  [
    'Animal',
    'Mousehole Exit',
    'Touch the skirting board, and by the time the bailiffs break in there is nobody here but a mouse.',
    newForm('guise', { shape: 'a mouse' }),
    { trigger: 'a friend touches it and squeaks' },
  ],
  [
    'Body',
    'Eel in the Sleeve',
    'Bones go supple as willow, and manacles and narrow windows lose their authority.',
    newForm('boon', { grants: 'another', name: 'Double-Jointed', points: 15 }),
  ],
  [
    'Earth',
    'Rock to Pastry',
    'Stone goes soft in your hands; pinch out a handhold, or thumb the bars loose from their sockets.',
    newForm('shape', { what: 'stone', rarity: 'occasional' }),
  ],
  [
    'Fire',
    'Fire-Irons',
    'Flames stretch out of the grate, coil round a foe and cool into black bands, ready for questioning.',
    newForm('snare'),
    { only: ['only with a fire in sight', -20] },
  ],
  [
    'Food',
    'Beggar’s Banquet',
    'Boiled turnip tastes of roast goose and ditchwater of claret, which does wonders for morale.',
    newForm('knack', { does: 'Makes plain fare taste like a feast', times: '3' }),
  ],
  [
    'Image',
    'Somebody Else’s Hat',
    'Your face and figure run like wet paint and dry as a servant whom nobody looks at twice.',
    newForm('guise', { shape: 'a household servant', cosmetic: true, times: '10' }),
  ],
  [
    'Light',
    'Glass Person',
    'Light forgets to stop at the subject, who had better remember that floorboards still creak.',
    newForm('boon', { grants: 'Invisibility' }),
  ],
  [
    'Magic',
    'Loaded Stars',
    'Loose magic curdles into plain good fortune; touch the mark on your way to the card table.',
    newForm('boon', { grants: 'another', name: 'Luck', points: 15, times: '10' }),
    { trigger: 'someone rubs it for luck' },
  ],
  [
    'Mind',
    'Weather of the Heart',
    'Rage melts into pity, or calm into dread, and the magistrate hears your case in a new mood.',
    newForm('sway', { hold: 'emotion' }),
  ],
  [
    'Plant',
    'Just a Shrub',
    'Arms branch and hair comes into leaf, and the patrol rides past one more holly bush.',
    newForm('guise', { shape: 'a holly bush', times: '10' }),
  ],
  [
    'Sound',
    'Magpie’s Tongue',
    'Any voice that you have heard will fit your mouth; try the captain’s, and order the gate opened.',
    newForm('boon', { grants: 'Mimicry', times: '3' }),
  ],
  [
    'Spirit',
    'Briefly Departed',
    'Flesh thins to a grey shiver that can drift through a vault door; be out again before it ends.',
    newForm('boon', { grants: 'another', name: 'Insubstantiality', points: 80 }),
  ],
  [
    'Water',
    'Winter’s Handshake',
    'Spray leaps up and freezes into a shell round whoever waded in, from heels to hat.',
    newForm('snare', { engulfing: true }),
    { trigger: 'someone steps into the ford', only: ['only beside water', -20] },
  ],
]);

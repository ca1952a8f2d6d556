import { newForm } from '../forms/table';
import { spellsOfVerb } from './entry';

export const WEAKEN = spellsOfVerb('Weaken', [
  [
    'Air',
    'Summit Air',
    'The air goes thin as on a peak, and a whole knot of guards is left gasping and weary.',
    newForm('blast', { damageType: 'fatigue' }),
  ],
  [
    'Animal',
    'Let Sleeping Dogs',
    'The mastiff yawns, turns round once and lies down, and the yard is yours.',
    newForm('hex', { condition: 'Sleep' }),
    { only: ['only animals', -30] },
  ],
  [
    'Body',
    'Wet Rope Arms',
    'The strength drains from a foe’s limbs, and that great axe begins to look like a mistake.',
    newForm('hex', { condition: 'ST' }),
  ],
  [
    'Body',
    'Two Left Boots',
    'An intruder’s feet fall out with each other, which is awkward at the top of a staircase.',
    newForm('hex', { condition: 'DX' }),
    { trigger: 'a stranger reaches the top step' },
  ],
  [
    'Earth',
    'A Thousand Winters',
    'Stone flakes and iron scabs with rust where your gaze falls, on a hinge, a wall or a golem.',
    newForm('bolt', { damageType: 'corrosion', specialty: 'gaze' }),
    { only: ['only stone and metal', -20] },
  ],
  [
    'Fire',
    'Sulking Coals',
    'Coals dull and the heat around you slackens, so that the forge or the desert noon is easier borne.',
    newForm('clime', { way: 'cold' }),
  ],
  [
    'Food',
    'Yesterday’s Oysters',
    'The stolen morsel turns in the stomach, and the pantry thief is easy to identify.',
    newForm('hex', { condition: 'Retching' }),
    { trigger: 'someone raids the larder' },
  ],
  [
    'Image',
    'Wet Watercolour',
    'Outlines smear and run around you, so that witnesses squint while you see clearly.',
    newForm('veil', { defensive: true }),
  ],
  [
    'Light',
    'Spilt Ink',
    'Gloom floods out of the mark and dims the passage, just as the chase comes through.',
    newForm('veil'),
    { trigger: 'a lantern is carried past' },
  ],
  [
    'Light',
    'Blotted Eyes',
    'Ink wells across one foe’s eyes, and the crossbowman has no idea where you went.',
    newForm('hex', { condition: 'Blindness' }),
  ],
  [
    'Magic',
    'Loosened Wards',
    'A foe’s guard against sorcery frays like an old cuff; cast this first, and the real spell second.',
    newForm('hex', { condition: 'another', name: 'Magic Susceptibility 3', points: 9 }),
  ],
  [
    'Mind',
    'Woolgathering',
    'The sentry’s eyes drift off to some pleasant afternoon long ago, while you tiptoe past.',
    newForm('hex', { resistedBy: 'Will' }),
  ],
  [
    'Plant',
    'Autumn in a Moment',
    'Leaves brown and stems slump in a wide ring, opening a thicket or wilting what lurks in it.',
    newForm('blast', { damageType: 'toxic', radius: '4' }),
    { only: ['only plants', -40] },
  ],
  [
    'Sound',
    'Cat’s Got It',
    'The mouth opens and nothing comes out: no alarm, no orders, no incantation.',
    newForm('hex', { condition: 'Mute' }),
  ],
  [
    'Sound',
    'Felt Slippers',
    'Footfalls fade and buckles hush their jingling, for the long walk past the barracks.',
    newForm('boon', { grants: 'Silence', amount: 2, times: '3' }),
  ],
  [
    'Spirit',
    'Cockcrow Stare',
    'Your look falls on a phantom like the first light of day, and burns holes in it.',
    newForm('bolt', { specialty: 'gaze', insubstantial: true }),
    { only: ['only spirits', -30] },
  ],
  [
    'Water',
    'Desert’s Kiss',
    'A dry breath draws the water out of a foe, and wears them down without a drop of blood.',
    newForm('bolt', { damageType: 'fatigue', specialty: 'breath' }),
  ],
]);

import { newForm } from '../forms/table';
import { spellsOfVerb } from './entry';

export const SENSE = spellsOfVerb('Sense', [
  [
    'Air',
    'Follow the Draught',
    'The page flutters towards open air, however many turnings lie between you and the way out.',
    newForm('seek', { what: 'opening to the outside air' }),
  ],
  [
    'Animal',
    'Poacher’s Compass',
    'Inked paw prints patter across the page towards the nearest wild beast, be it supper or a bear.',
    newForm('seek', { what: 'wild beast', rarity: 'common' }),
  ],
  [
    'Animal',
    'Borrowed Muzzle',
    'The world blooms into scents, each as distinct as a face; now, give me the missing boy’s glove.',
    newForm('boon', { grants: 'another', name: 'Discriminatory Smell', points: 15, times: '10' }),
  ],
  [
    'Body',
    'Pulse in the Dark',
    'A stranger’s heartbeat taps in your fingertips, leading you to the survivor or the assassin.',
    newForm('seek', { what: 'living stranger', rarity: 'common', precision: 'precise' }),
  ],
  [
    'Earth',
    'Prospector’s Itch',
    'Your palm prickles when it points at gold, in a hillside or behind the panelling.',
    newForm('seek', { rarity: 'rare' }),
  ],
  [
    'Fire',
    'Coals in the Hedge',
    'Warm things glow like coals, and the ambush in the dark hedge is suddenly embarrassing.',
    newForm('boon', { grants: 'Infravision', times: '3' }),
  ],
  [
    'Food',
    'Bitter on the Tongue',
    'A taste of wormwood warns that poison is near, though not which of the dishes hides it.',
    newForm('seek', { what: 'poison', precision: 'vague' }),
  ],
  [
    'Image',
    'Flaw in the Varnish',
    'The nearest illusion glints at the edge of your eye; check before trusting that bridge.',
    newForm('seek', { what: 'illusion', rarity: 'rare' }),
  ],
  [
    'Light',
    'Owl’s Share',
    'Your pupils drink the starlight, so that you can cross the moor with no lantern to betray you.',
    newForm('boon', { grants: 'Night Vision', amount: 5, times: '30' }),
  ],
  [
    'Magic',
    'Pricking Thumbs',
    'The ink bristles towards the nearest enchantment, and picks the real ring out of the hoard.',
    newForm('seek', { what: 'enchantment' }),
  ],
  [
    'Mind',
    'Reading the Margins',
    'Another’s passing thoughts whisper to you; ask about the password, and listen to what goes unsaid.',
    newForm('scry', { reads: 'thoughts' }),
  ],
  [
    'Plant',
    'Herbwife’s Ramble',
    'A green tendril curls across the page, and tells which way and how far the healing herbs grow.',
    newForm('seek', { what: 'healing herb', rarity: 'rare', precision: 'precise' }),
  ],
  [
    'Sound',
    'Ear at the Keyhole',
    'Far voices draw close for whoever leans here; draw it on the gallery above the throne.',
    newForm('boon', { grants: 'another', name: 'Parabolic Hearing 2', points: 8, times: '10' }),
    { trigger: 'someone lays an ear against it' },
  ],
  [
    'Spirit',
    'Cold Spot',
    'Frost furs the edge of the page that lies nearest a ghost, and shows which room not to sleep in.',
    newForm('seek', { what: 'spirit' }),
  ],
  [
    'Water',
    'Hazel Twitch',
    'The page dips like a dowser’s rod towards fresh water, under sand, stone or cellar floor.',
    newForm('seek', { what: 'fresh water' }),
  ],
]);

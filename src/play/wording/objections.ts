import { LOWEST_TARGET } from '../../rules/dice';
import type { RuleObjections } from '../../rules/objections';
import type { Fatigue } from '../../rules/pools';
import type { Inscription } from '../../rules/symbols/spell';
import { span } from '../../rules/time';
import { count, dollars, grouped, levelled, listed } from '../../rules/words';
import { figureText } from '../../rules/working';
import type { Missing, Objection, Objections, PlayObjections } from '../model/objections';
import { runeName } from '../model/symbols';
import { leftText, purseText } from './amounts';
import { type Names, type Sentences, stopText } from './names';

const GONE: Record<Missing, string> = {
  record: 'That is no longer here.',
  task: 'That task is over.',
  step: 'That step is already done.',
  'running-spell': 'That spell has ended.',
  stone: 'That stone is gone.',
  parchment: 'The parchment is gone.',
  rune: 'The rune is gone.',
  loadout: 'That loadout is gone.',
  'known-spell': 'That spell is no longer on the sheet.',
  power: 'That talent is no longer on the sheet.',
  missile: 'No missile is in hand.',
  book: 'The book has left the caster.',
  writing: 'That book is no longer being written.',
  ware: 'That book is no longer for sale.',
  wound: 'That is already settled.',
  time: 'No time is left to pass.',
};

const FATIGUES: Record<Fatigue, string> = {
  fresh: '',
  tired: ': tired',
  exhausted: ': acting will take a Will roll',
  unconscious: ': unconscious',
};

const REIMPORT =
  ' This sheet was imported with no Magery or other power. If the character has one, import the sheet again.';

export const steeringText = ({ form }: { form: string }): string =>
  `A ${form} needs someone to steer it, so it cannot be a rune.`;

const RULES: Sentences<RuleObjections> = {
  'no-mana': () => 'No magic works without mana.',
  'needs-mage': ({ reimport }) => `Only a mage can cast below high mana.${reimport ? REIMPORT : ''}`,
  'target-too-low': () => `There is no roll below a target of ${LOWEST_TARGET}.`,
  'out-of-range': ({ yards }) => `That is out of range: it reaches ${count(yards, 'yard')}.`,
  'not-on-self': () => 'This spell cannot mend its own caster.',
  tires: ({ fp, hurt, fatigue }, names) =>
    `This leaves ${figureText(fp)} ${names.fp}${hurt ? ` and costs ${hurt} ${names.hp}` : ''}${FATIGUES[fatigue]}.`,

  'unknown-symbols': ({ name, lexicon, symbols }) =>
    `${name} does not know the ${lexicon} symbol${symbols.length > 1 ? 's' : ''} ${listed(symbols)}.`,
  'needs-empowerment': ({ name, cost, needed, has }) =>
    `Its full cost of ${cost} needs Empowerment ${needed}; ${name || 'this caster'} has ${has}.`,
  'past-improvising': ({ cost, reach }) =>
    `Not known, and its full cost of ${cost} is past the ${reach} that improvisation reaches.`,
  'above-highest-level': ({ highest }) => `This campaign’s highest level for it is ${highest}.`,
  'needs-steering': steeringText,
  'no-repertoire': () => 'This campaign does not use Inkcast’s own spells.',

  'no-grimoire': () => 'This campaign does not use Inkcast’s own book spells.',
  'spell-not-allowed': () => 'This campaign does not allow that spell in librams.',
  'unusable-book': () => 'The book is unusable.',
  'cannot-read': ({ name, language }) => `${name} cannot read${language === null ? '' : ` ${language}`}.`,
  'needs-magery': ({ level }) => `The spell needs Magery ${level}.`,
  'lacks-path': ({ missing }) => `Needs ${listed(missing)} first.`,
  'doubtful-path': ({ open, unlisted }) =>
    `${unlisted ? 'Its path is not known' : 'The sheet does not say'}: do you have ${listed(open)}?`,
  'no-learning': () => 'In this campaign, spells are not learned.',
  'known-already': () => 'The spell is already known.',
};

const PLAY: Sentences<PlayObjections> = {
  gone: ({ what }) => GONE[what],
  unnamed: ({ what }) => (what === 'person' ? 'Give a name.' : `A ${what} needs a name.`),
  busy: ({ casterId, task }, names) => `${names.caster(casterId)} is busy: ${task}.`,

  fallen: ({ casterId, fall }, names) => `${names.caster(casterId)} is ${fall}.`,
  'cannot-act': ({ casterId, condition, spell }, names) =>
    `${names.caster(casterId)} cannot act: ${condition}, from ${spell}.`,
  'would-collapse': ({ casterId }, names) =>
    `${names.caster(casterId)} would collapse before all that energy was paid.`,
  'burns-hp': ({ hp }, names) => `This burns ${hp} ${names.hp}.`,
  'pool-at-limit': ({ pool, limit, rising }, names) =>
    `${names[pool]} cannot go ${rising ? 'above' : 'below'} ${limit}.`,
  'stone-at-limit': ({ name, full }) => `${name} is ${full ? 'full' : 'empty'}.`,

  'rested-already': () => 'Already fully rested.',
  'ends-rest': () => 'This will end the rest.',
  'whole-days': () => 'Downtime is taken in whole days.',
  'cannot-keep-up': () => 'That spell cannot be kept up.',
  'keep-by-hand': ({ harm }, names) => `${describeObjection(harm, names)} Keep it up by hand.`,
  'keep-up-first': ({ spell }) => `${spell} must be kept up first.`,
  'turn-used': ({ spell, canBeKept }) =>
    `${spell} has had this turn, and ${canBeKept ? 'must be kept up for the next' : 'runs out before the next'}.`,
  'not-yet': ({ spell, seconds }) => `${spell} does not act again for ${span(seconds)}.`,
  'stop-comes-first': ({ stop }, names) => `Something comes before this roll. ${stopText(stop, names)}`,

  'too-late': () => 'It is too late for that choice.',
  'wrong-answer': () => 'That does not answer this step.',
  'impossible-total': ({ dice, total }) => `${dice} dice cannot total ${total}.`,
  'needs-dice': () => 'This needs a roll.',
  'needs-both-sides': () => 'The contest needs both sides’ numbers.',
  'gm-rolls': () => 'The GM makes this roll, and calls the outcome.',
  'gm-calls': () => 'The dice are rolled. The GM calls the outcome.',
  'only-gm-waives': () => 'Only the GM can waive that.',
  'cannot-change-roll': () => 'That roll cannot be changed. Undo takes it back.',

  'too-dear': ({ casterId, points, left }, names) =>
    `It costs ${count(points, 'point')}, and ${names.caster(casterId)} has ${leftText(left)}.`,
  'past-purse': ({ casterId, price, left }, names) =>
    `It costs ${dollars(price)}, and ${names.caster(casterId)} ${left < 0 ? 'is' : 'has'} ${purseText(left)}.`,
  'bad-points': ({ most }) => `Points come in whole numbers, from 1 to ${grouped(most)}.`,
  'bad-dollars': ({ most }) => `A purse holds up to ${dollars(most)}.`,
  'earned-less': ({ casterId, earned }, names) =>
    `${names.caster(casterId)} has earned only ${count(earned, 'point')}.`,
  'no-purse': ({ casterId }, names) => `${names.caster(casterId)} keeps no purse.`,
  'no-change': () => 'That would change nothing.',
  'at-highest': ({ name, highest }) => `${name} cannot go above ${highest}.`,
  'no-prices': ({ of }) =>
    of === 'limited-magery'
      ? 'Limited Magery has a price of its own.'
      : 'Inkcast has no 3rd edition prices for attributes and skills.',

  'must-study': () => 'A carried parchment must be studied first.',
  'symbols-illegible': ({ casterId }, names) => `${names.caster(casterId)} does not know all of its symbols.`,
  'read-already': () => 'That parchment has been read already.',
  unarmed: ({ seconds }) => `It is not armed for another ${span(seconds)}.`,
  'displaces-oldest': ({ spell, place }) =>
    `Success will displace ${runeName({ spell, place })}, your oldest ${spell.kind}, ${displacedTo(spell)}.`,
  'will-displace': ({ spell }) =>
    `This will displace an older ${spell.kind}, ${levelled(spell)}, ${displacedTo(spell)}.`,
  'now-a-rune': () => 'It has since been made into a rune.',
  'all-ready': () => 'Every parchment of it is ready.',
  'bad-loadout': ({ fault }) =>
    ({
      name: 'Another loadout has that name.',
      empty: 'A loadout needs at least one parchment.',
      rune: 'A loadout holds parchments only.',
    })[fault],
  'bad-spell': ({ name, fault }) =>
    `${name} ${{ symbols: 'needs at least two symbols', trigger: 'is a rune, and needs a trigger', cost: 'must cost at least a point' }[fault]}.`,
  'drawing-first': () => 'Symbol Drawing in its lexicon comes first.',
  'knows-already': ({ casterId, spell }, names) => `${names.caster(casterId)} already knows ${levelled(spell)}.`,

  'librams-only': () => 'In this campaign, librams are the only way to cast.',
  'missile-in-hand': ({ spell }) => `Throw or drop the ${spell} in hand first.`,
  'too-much-energy': ({ most, isMissile }) =>
    `${isMissile ? 'A missile holds' : 'It takes'} at most ${count(most, 'point')}.`,
  'missile-full': ({ room }) => `It has room for ${count(room, 'more point')}.`,
  'say-first': ({ lacks }) => `Say its ${listed(lacks)} first.`,
  'needs-materials': ({ materials }) => `The ritual needs ${materials}.`,
  'flawed-book': () => 'This book is flawed: it always backfires.',
  'too-slow-to-block': () => 'A Blocking spell is meant to be instant; a ritual is too slow to block with.',
  'book-changed': () => 'The book has been changed.',
  'knows-book-spell': ({ casterId, spell, level }, names) =>
    `${names.caster(casterId)} already knows ${spell}, at ${level}. Edit that one instead.`,
  'nothing-new': () => 'The list has no spell that is new to this caster.',
  'nothing-to-complete': () => 'No spell here lacks anything that the library has.',
  'shelved-already': () => 'That book is on a shelf already.',
  unpriced: () => 'Enter its price or its prerequisites first.',
  uncounted: () => 'Say how many prerequisites the spell has: the days of work follow from that.',
  'days-left': ({ days }) => `It still needs ${count(days, 'day')} of work.`,
  'writer-lacks-spell': ({ writer, spell }) => `${writer} does not know ${spell || 'the spell'}.`,
  'writer-lacks-skill': ({ copying }) =>
    copying ? `A copy needs ${copying}.` : 'An original needs Writing or Teaching.',
  'writer-lacks-enchantment': ({ enchantment }) => `In this campaign a writer must know ${enchantment}.`,
  'unusable-original': () => 'The book to be copied is unusable.',
  'unfit-language': () => 'A libram cannot be in a pidgin or patois, or a language with no words for magic.',
  'cannot-pursue': ({ casterId }, names) => `${names.caster(casterId)} cannot work on that book.`,

  'needs-caster': () => 'Make a caster first, to receive it.',
  'received-already': ({ kind, taken }) =>
    taken
      ? `This ${kind} has already been received. One hand-over makes one ${kind}.`
      : `This ${kind} is already on this phone.`,
  'older-code': ({ name }) => `This code is older than the last one read from ${name}.`,

  'nothing-to-roll': ({ of }) =>
    ({
      parchment: 'This campaign has no parchment spell.',
      libram: 'There is no book spell to roll. Import a library, or look at the campaign’s settings.',
      stock: 'No spell fits. Choose other colleges or libraries, or look at the limits in the campaign’s settings.',
      'cheap-stock': 'No book of those colleges and libraries is that cheap. Raise the top price.',
    })[of],
  'not-own-shop': () => 'Only the GM’s phone can change this shop.',
  'shop-full': ({ most }) => `A shop holds at most ${most} books.`,

  'nothing-to': ({ move }) => `There is nothing to ${move}.`,
  'other-campaign': () => 'That was meant for a campaign that is no longer open.',
  'cannot-open': () => 'That campaign cannot be opened.',
  'storage-stalled': () => 'That was not done, since storage was not answering.',
  'other-window': () => 'Another window changed this campaign first. Look again, then repeat that.',
  'past-limits': ({ field }) => `That was not saved: “${field}” is past what Inkcast can keep.`,
};

const displacedTo = ({ kind }: Inscription): string => (kind === 'rune' ? 'and end it' : 'to the satchel');

const OBJECTIONS: Sentences<Objections> = { ...RULES, ...PLAY };

/** An objection is only ever given to the sentence that its key names. */
export const describeObjection = (objection: Objection, names: Names): string =>
  (OBJECTIONS[objection.is] as (objection: Objection, names: Names) => string)(objection, names);

/** A few words for a list of spells, or none where the spell could be learned as it is. */
export function briefObjection(objection: Objection): string {
  switch (objection.is) {
    case 'unknown-symbols':
      return `needs ${listed(objection.symbols)}`;
    case 'needs-empowerment':
    case 'past-improvising':
      return objection.needed === null ? '' : `needs Empowerment ${objection.needed}`;
    case 'above-highest-level':
      return `level ${objection.highest} at most`;
    case 'needs-steering':
      return 'cannot be a rune';
    default:
      return 'not in this campaign';
  }
}

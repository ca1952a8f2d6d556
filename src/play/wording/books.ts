import type { Quality } from '../../rules/books/libram';
import type { OwnEffects } from '../../rules/books/spell';
import { describeEffects } from '../../rules/effects/table';
import { HOUR, span } from '../../rules/time';
import { capitalised, count, dollars, few, grouped } from '../../rules/words';
import type { Writing } from '../model/books';
import type { BookFacts } from '../model/facts';
import type { Names, Sentences } from './names';

const BOOK_RESULTS: Partial<Record<Quality, string>> = {
  masterwork: 'A masterwork: it can be cast from without its prerequisites.',
  sound: 'The book is sound.',
  unusable: 'The book is unusable.',
  flawed: 'The book looks sound, but will always backfire.',
};

const hoursText = (hours: number): string =>
  hours < 1 ? span(Math.round(hours * HOUR)) : count(+hours.toFixed(1), 'hour');

function writingText({ writing, wages }: { writing: Writing; wages: number }, names: Names): string {
  const { scribe, ownerId, copy, libram, days, daysDone, wagesPaid } = writing;
  return [
    `${scribe?.name ?? names.caster(ownerId)} ${copy ? 'copies' : 'writes'} ${libram.spell.name}: ${grouped(daysDone)} of ${count(days, 'day')} done.`,
    ...(wages ? [`Wages: ${dollars(wages)}${wagesPaid > wages ? `, and ${dollars(wagesPaid)} in all` : ''}.`] : []),
    ...(daysDone < days ? [] : ['The book awaits its final roll.']),
  ].join(' ');
}

export const perText = (per: number | null): string => (per ? (per > 1 ? `for each ${per} points` : 'a point') : '');

export const ownEffectsText = ({ effects, per }: OwnEffects): string =>
  `${describeEffects(effects, 1).replace(/\.$/, '')} ${perText(per)}`.trim();

export const bookSentences: Sentences<BookFacts> = {
  'save-libram': ({ spell, isNew }) => `${isNew ? 'Shelve' : 'Edit'} the libram of ${spell}`,
  'buy-libram': ({ spell }) => `Buy the libram of ${spell}`,
  'give-libram': ({ spell, toId }, names) =>
    toId === null ? `Part with the libram of ${spell}` : `Give ${spell} to ${names.caster(toId)}`,
  study: ({ spell, hours }) => `Study ${spell} for ${hoursText(hours)}`,
  'learn-with-points': ({ spell, points }) => `Learn ${spell} for ${count(points, 'character point')}`,
  'save-known': ({ spell, level }) => `Know ${spell} at ${level}`,
  'add-known': ({ spells }) => `Add ${count(spells, 'known spell')}`,
  forget: ({ spell }) => `Remove ${spell} from the sheet`,
  'no-refund': () => 'Its points are not refunded.',
  'pick-power': ({ spell, power }) => `Use ${power || 'no talent'} for ${spell}`,
  'pin-spell': ({ spell, pinned }) => `${pinned ? 'Pin' : 'Unpin'} ${spell}`,
  'set-custom-effect': ({ spell, cleared }) => `${cleared ? 'Clear' : 'Say'} what ${spell} does`,
  'custom-effect': ({ spell, own }) => `${spell}, from now on: ${ownEffectsText(own)}.`,
  'complete-weapons': () => 'Take ranges and damage from a library',
  'weapons-completed': ({ spells }) => `The attack of ${few(spells)} is now as the library has it.`,
  'let-go': ({ spell, thrown }) => `${thrown ? 'Throw' : 'Drop'} ${spell}`,
  'start-writing': ({ spell, hired, copy }) =>
    `${hired ? 'Commission' : 'Start'} ${copy ? 'a copy' : 'a libram'} of ${spell}`,
  'log-days': ({ spell, days, lost }) => `${lost ? 'Lose' : 'Write for'} ${count(days, 'day')}: ${spell}`,
  'abandon-writing': ({ spell }) => `Abandon the libram of ${spell}`,
  downtime: ({ seconds }) => `Take ${span(seconds)} of downtime`,
  pursue: ({ spell }) => `In downtime, work on ${spell ?? 'nothing'}`,
  'set-teacher': ({ spell, taught }) => `Study ${spell} ${taught ? 'with a teacher' : 'alone'}`,

  'stock-shop': ({ size }) => `Stock a ${size} bookshop`,
  'change-stock': ({ how, shop }) => `${capitalised(how)} a book: ${shop}`,
  'rename-shop': ({ name }) => `Rename a shop: ${name}`,
  'delete-shop': ({ name }) => `Delete a shop: ${name}`,

  'shop-arrived': () => 'Look for the shop under Downtime.',
  'shop-updated': ({ added, gone }) =>
    `The shop has gained ${count(added, 'book')} and lost ${gone}. What was bought stays bought.`,
  'shop-is-own': () => 'This shop was stocked on this phone, and stays as it is.',
  'tell-of-purchase': (_) => 'Tell the GM that you have bought it.',
  'shop-sold': ({ spells }) => `No longer for sale: ${few(spells)}.`,
  'missile-in-hand': ({ spell, points }) => `${spell} is in hand, with ${count(points, 'point')}.`,
  'missile-grown': ({ spell, points }) => `${spell} now holds ${count(points, 'point')}.`,
  'skill-cuts-cost': ({ by }) => `High skill takes ${by} off the cost.`,
  'language-fails': () => 'The text defeats you. No energy is spent.',
  'book-finished': ({ quality }) => BOOK_RESULTS[quality] ?? '',
  'book-shelved': ({ writerSkill }) => `It goes on the shelf with a writer’s skill of ${writerSkill}.`,
  'now-known': ({ spell, level }) => `${spell} is now known, at ${level}.`,
  studied: ({ casterId, spell, hours, left }, names) =>
    `${names.caster(casterId)} studies ${spell} for ${hoursText(hours)}${left > 0 ? `: ${count(left, 'hour')} to go at this pace` : ''}.`,
  written: writingText,
  'will-take': ({ days }) => `It will take ${count(days, 'day')}.`,
};

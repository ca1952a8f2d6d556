import { expect, test } from 'vitest';
import { breachOf } from '../scripts/eslint-boundaries.js';

test.each([
  ['rules/dice', 'play/play', 'lies below'],
  ['migrations/3/loot', 'rules/words', 'its own copy'],
  ['play/symbols/draw', 'rules/books/spell', 'Neither magic'],
  ['screens/books/libram/edit', 'screens/symbols/refill', 'Neither magic'],
  ['screens/home/home', 'screens/time/rest', 'not another screen'],
  ['screens/books/libram/edit', 'screens/books/known/edit', 'not another screen'],
  ['play/hand-over/receive', 'play/books/shelf', 'lies below'],
  ['play/model/caster', 'play/body/wounds', 'lies below'],
  ['play/tasks/state', 'play/actions', 'lies below'],
  ['play/time/stops', 'play/wording/names', 'lies below'],
  ['play/stray', 'rules/dice', 'its rooms'],
  ['rules/dice', 'content/backfires', 'lies below'],
  ['play/points/sheet-actions', 'rules/symbols/skills', 'its tables'],
  ['screens/home/home', 'screens/symbols/refill', 'its tables'],
  ['screens/home/home', 'ui/symbols/slots', 'its tables'],
  ['screens/settings/settings', 'rules/books/libram', 'its tables'],
  ['ui/form/sheet-fields', 'play/symbols/slots', 'its tables'],
  ['ui/kit/meter', 'storage/store', 'The kit'],
  ['ui/kit/meter', 'rules/dice', 'The kit'],
  ['ui/kit/meter', 'ui/table/act', 'The kit'],
])('the linter stops %s from importing %s', (from, to, reason) => expect(breachOf(from, to, false)).toMatch(reason));

test.each([
  ['play/actions', 'play/books/ritual', false],
  ['play/model/books', 'rules/books/libram', true],
  ['ui/table/glyph', 'rules/symbols/lexicon', true],
  ['ui/magics', 'ui/books/view', false],
  ['ui/kit/search', 'rules/words', false],
  ['screens/books/libram/edit', 'screens/books/paths', false],
])('and lets %s import %s', (from, to, typesOnly) => expect(breachOf(from, to, typesOnly)).toBeUndefined());

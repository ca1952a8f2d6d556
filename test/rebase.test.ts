import { expect, test } from 'vitest';
import { rebased } from '../src/ui/form/rebase';

const stone = (id, charge, name = 'Stone') => ({ id, name, charge });

test.each([
  ['different fields both change', { dx: 10, iq: 10 }, { dx: 12, iq: 10 }, { dx: 10, iq: 13 }, { dx: 12, iq: 13 }],
  ['the edit wins over the same field', { dx: 10 }, { dx: 12 }, { dx: 11 }, { dx: 12 }],
  ['a field can be emptied', { a: 1, b: 1 }, { a: null, b: 1 }, { a: 1, b: 2 }, { a: null, b: 2 }],
  ['one item takes both changes', [stone('a', 4)], [stone('a', 4, 'Opal')], [stone('a', 1)], [stone('a', 1, 'Opal')]],
  ['both additions stay, in order', [], [stone('2', 1)], [stone('1', 1)], [stone('2', 1), stone('1', 1)]],
  ['both removals hold', [stone('a', 1), stone('b', 1)], [stone('a', 1)], [stone('b', 1)], []],
  ['a list with no ids is one value', ['a'], ['a', 'b'], ['c'], ['a', 'b']],
])('%s', (_, from, edited, latest, expected) => expect(rebased(from, edited, latest)).toEqual(expected));

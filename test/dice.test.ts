import { expect, test } from 'vitest';
import { rollDie } from '../src/device/random';
import { readDamage, readNumber } from '../src/rules/typed';
import { oddsOf } from '../src/rules/dice';
import { countdown, span } from '../src/rules/time';

test('every face comes from as many bytes as every other', () => {
  const counts = [0, 0, 0, 0, 0, 0, 0];
  for (let byte = 0; byte < 256; byte++) {
    let asked = 0;
    const face = rollDie(() => (asked++ ? 0 : byte));
    counts[asked > 1 ? 0 : face]++;
  }
  expect(counts).toEqual([4, 42, 42, 42, 42, 42, 42]);
});

test('the odds agree with counting all 216 throws', () => {
  const faces = [1, 2, 3, 4, 5, 6];
  const totals = faces.flatMap((a) => faces.flatMap((b) => faces.map((c) => a + b + c)));
  for (let target = 3; target <= 20; target++) {
    expect(oddsOf(target).successes).toBe(
      totals.filter((total) => total <= 4 || (total <= target && total < 17)).length,
    );
  }
  expect(oddsOf(2).successes).toBe(0);
});

test.each([
  ['3d+2', { dice: 3, adds: 2 }],
  [' 2D6 − 1 ', { dice: 2, adds: -1 }],
  ['d', { dice: 1, adds: 0 }],
  ['0d', null],
  ['101d', null],
  ['3d20', null],
  ['three', null],
])('damage typed as %j', (text, damage) => expect(readDamage(text)).toEqual(damage));

test.each([
  [' 12 ', 12],
  ['+3', 3],
  ['−4', -4],
  ['１２', 12],
  ['1,500', 1500],
  ['$5 000', 5000],
  ['0,5', 0.5],
  ['1/2', 0.5],
  ['1½', 1.5],
  ['+30%', 30],
  ['', null],
  ['12a', null],
  ['1e3', null],
  ['1/0', null],
])('a number typed as %j', (text, number) => expect(readNumber(text)).toBe(number));

test('time is shown as m:ss, h:mm:ss, or in words', () => {
  expect([0, 61, 600, 3600, 432_000].map(countdown)).toEqual(['0:00', '1:01', '10:00', '1:00:00', '120:00:00']);
  expect([0, 90, 432_000, 90_000].map(span)).toEqual(['0 s', '1 min 30 s', '5 days', '1 day 1 h']);
});

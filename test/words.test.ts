import fc from 'fast-check';
import { expect, test } from 'vitest';
import { grouped } from '../src/rules/words';

test('thousands are grouped as the platform groups them', () => {
  expect([999, 1000, -1234567, 1234.5, 0.25].map(grouped)).toEqual(['999', '1,000', '-1,234,567', '1,234.5', '0.25']);
  fc.assert(
    fc.property(fc.integer({ min: -1e14, max: 1e14 }), (cents) => {
      expect(grouped(cents / 100)).toBe((cents / 100).toLocaleString('en-US'));
    }),
    { seed: 1 },
  );
});

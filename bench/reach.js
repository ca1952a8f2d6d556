import { firstOpening } from './opening.js';
import { firstPaint } from './start.js';
import { median, ratio } from './timing.js';

const ROUNDS = Number(process.env.ROUNDS ?? 5);

export async function reach(browser) {
  const times = { picture: [], thousand: [], tenThousand: [] };
  for (let round = 0; round < ROUNDS; round++)
    for (const name of Object.keys(times))
      times[name].push(
        await (name === 'picture'
          ? firstPaint(browser, name)
          : firstOpening(browser, name, '^Books within reach', '#/spells/shelf')),
      );
  const [picture, small, large] = Object.values(times).map(median);
  return [
    ratio('Books within reach among 1,000 spells, against a picture’s start', small, picture, 1),
    ratio('Books within reach, 10,000 spells against 1,000', large, small, 12),
  ];
}

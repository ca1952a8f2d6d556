import { duringActions } from './killed-actions';
import { duringDeskActions } from './killed-desk';
import { duringAnEvening, EVENING } from './killed-evening';
import { duringRestores, duringUpgradesOf } from './killed-rewrites';
import { luckOf } from './luck';
import { HOLD_CLOCK } from './old-data';
import { expect, test } from './phone';

// Kills the browser at seeded random moments. `npm run soak` sets KILLS to 1,000, and SEED picks other moments.
const KILLS = Number(process.env.KILLS ?? 0);
const SEED = Number(process.env.SEED ?? 1);
const MOST_TO_A_PHONE = EVENING.length;

const HAZARDS = ['no hazard', 'full storage', 'a dropped connection', 'a second tab'];

const UPGRADES = { share: 0.07, fewest: 4, before: HOLD_CLOCK };

/** A share of KILLS, the fewest kills that cover the kind, and a first guess in ms at its write, unless it times one. */
const KINDS = [
  {
    during: 'an evening',
    prepare: duringAnEvening,
    share: 0.1,
    fewest: EVENING.length,
    writesAt: 20,
    hazards: ['no hazard'],
  },
  { during: 'actions', prepare: duringActions, share: 0.39, fewest: 12, writesAt: 10 },
  { during: 'desk actions', prepare: duringDeskActions, share: 0.2, fewest: 10, writesAt: 30 },
  { during: 'upgrades from release 1', prepare: duringUpgradesOf('1-evening'), ...UPGRADES },
  { during: 'upgrades from release 2', prepare: duringUpgradesOf('2'), ...UPGRADES },
  { during: 'upgrades from release 3', prepare: duringUpgradesOf('3'), ...UPGRADES },
  { during: 'restores', prepare: duringRestores, share: 0.1, fewest: 4, writesAt: 400 },
];

/** Runs in the page: lets the test cut the app's connections, as iOS does, with or without a write under way. */
function watchConnections() {
  const [connections, { transaction }] = [new Set(), IDBDatabase.prototype];
  IDBDatabase.prototype.transaction = function (...args) {
    connections.add(this);
    return transaction.apply(this, args);
  };
  window.dropConnections = () => connections.forEach((connection) => connection.close());
}

for (const [index, { during, prepare, share, fewest, writesAt, hazards = HAZARDS, before = '' }] of KINDS.entries()) {
  const all = Math.max(fewest, Math.round(KILLS * share));
  for (let first = 0; first < all; first += MOST_TO_A_PHONE) {
    const end = Math.min(first + MOST_TO_A_PHONE, all);
    test(`killed during ${during}, ${first + 1} to ${end}: all that was shown is there, and nothing by half`, async ({
      newPhone,
    }, { annotations }) => {
      test.setTimeout(120_000 + (end - first) * 30_000);
      const phone = await newPhone({ before: `(${watchConnections})(); ${before}` });
      await phone.sees('Offline ready');
      const luck = luckOf(SEED * 1e6 + index * 1e5 + first, writesAt);
      const round = await prepare(phone, luck, newPhone);
      for (let kill = first; kill < end; kill++) {
        const [hazard, browser] = [hazards[kill % hazards.length], phone.processId];
        const outcome = await test.step(`kill ${kill + 1}, with ${hazard}`, () => round(hazard));
        // The kill ended one browser, and another took its place.
        expect(phone.processId).not.toBe(browser);
        luck.learn(hazard === 'full storage' ? 'refused' : outcome);
        annotations.push({ type: during, description: outcome });
      }
    });
  }
}

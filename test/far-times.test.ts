import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { backupText, readBackup, restoredGame, savedCampaign } from '../src/exchange/backup/backup';
import { Unreadable } from '../src/exchange/unreadable';
import { Table } from './support/table';

/** One caster keeps a spell up from a reserve in mid-ritual, and another rests. */
function busyBackup() {
  const table = new Table();
  table.edit({ er: 10 });
  table.play(table.know('Glow', 14, { cost: '1', maintenance: '1', duration: '1 hr' }), 10);
  table.act({ type: 'setUpkeep', effectId: table.caster.effects[0].id, upkeep: 'keep' });
  table.act({ type: 'hurt', hp: 1 });
  table.act({ type: 'adjustStone', stoneId: table.caster.stones[0].id, by: -1 });
  table.begin(table.ritual());
  table.act({ type: 'addSample', casterId: 'second' });
  table.act({ type: 'adjustPool', pool: 'fp', by: -3 });
  table.act({ type: 'rest', seconds: 0 });
  table.act({ type: 'turn' });
  const campaigns = [savedCampaign(table.game, [table.last], table.now)];
  return backupText({ madeAt: 0, campaigns, libraries: [], drafts: [], setAside: [] });
}

const TIMES = /"(clock|since|erSince|until|at|endsAt|startedAt|seconds|secondsPerFp|began|lastTurn)":\d+/g;
const backup = busyBackup();

/** A loop that never ends would otherwise take the test runner with it. */
const unlessHung = (run) => runInNewContext('run()', { run }, { timeout: 10_000 });

const ACTIONS = [{ type: 'turn' }, { type: 'skip', seconds: 3600 }, { type: 'sleep' }, { type: 'skipToEnd' }];

test.each([1_798_276_253_679, -1_798_276_253_679, 1e15, 1e300])(
  'a backup with any one time edited to %d opens and plays, or is refused',
  async (far) => {
    const times = [...backup.matchAll(TIMES)];
    expect(times.map(([, key]) => key)).toEqual(expect.arrayContaining(['clock', 'endsAt', 'erSince', 'since']));
    for (const { 0: whole, 1: key, index } of times) {
      const edited = `${backup.slice(0, index)}"${key}":${far}${backup.slice(index + whole.length)}`;
      const read = await readBackup(new TextEncoder().encode(edited)).catch((error) => error);
      if (read instanceof Unreadable) continue;
      const table = new Table();
      table.game = restoredGame(read.campaigns[0], 'restored', 0).game;
      const casterIds = unlessHung(() => Object.keys(table.campaign.casters));
      expect(casterIds, key).toEqual(['sample', 'second']);
      for (const casterId of casterIds)
        for (const action of ACTIONS)
          expect(
            () => unlessHung(() => table.attempt({ ...action, casterId })),
            `${key}, ${action.type}`,
          ).not.toThrow();
    }
  },
);

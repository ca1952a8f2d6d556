import { runnerImport } from 'vite';

// What one action writes, as JSON: its records, its undo step, its journal entry and the ledger.

const load = async (path) => (await runnerImport(path)).module;

function bytesOf({ changes, entries, step, game }) {
  return Buffer.byteLength(JSON.stringify([changes.map(({ after }) => after), entries, step, game.ledger]));
}

export async function writes() {
  const { Table } = await load('./test/support/table.ts');
  const table = new Table();
  const { spell } = table.libram;
  const spells = Array.from({ length: 300 }, (_, index) => ({
    id: `known${index}`,
    level: 15,
    path: null,
    spell: { ...spell, name: `Spell ${index}`, cost: '0', time: '1 sec', duration: '' },
  }));
  table.edit({ spells });
  for (const { id } of spells.slice(0, 100)) table.play(table.plan('memory', id), 16);
  const spend = (when) => {
    const size = bytesOf(table.act({ type: 'adjustPool', pool: 'fp', by: -1 })) / 1000;
    return {
      measure: `Written by 1 FP with 300 spells and ${table.caster.answers.length} remembered answers, ${when}`,
      result: `${size.toFixed(1)} kB`,
      target: '10 kB',
      met: size <= 10,
    };
  };
  const idle = spend('idle');
  table.begin(table.ritual());
  return [idle, spend('in mid-ritual')];
}

import { readFileSync } from 'node:fs';
import { runnerImport } from 'vite';

// `node scripts/unread.js library.spl` counts the spells whose text leaves something to a stepper.
const load = async (name) => (await runnerImport(`./src/${name}.ts`)).module;
const [{ readFile }, { costOf }, { figuresOf }, { blankSheet }, { DEFAULT_SETTINGS }] = await Promise.all(
  ['exchange/import/read-file', 'rules/books/cost', 'play/books/figures', 'rules/sheet', 'rules/settings'].map(load),
);

const spells = (await readFile(readFileSync(process.argv[2]))).spells.map(({ spell }) => spell);
// Cast on a stranger, at the least amount, with nothing answered.
const terms = { campaign: { casters: {} }, caster: { id: 'reader' }, sheet: blankSheet(), settings: DEFAULT_SETTINGS };
const choices = { subjects: [{ casterId: null, name: '' }], amount: null, radius: 1, castingSeconds: null };
const figures = spells.map((spell) => figuresOf(terms, spell, choices));
const unread = spells.filter((spell) => costOf(spell).kind === 'unread');

console.table({
  Spells: spells.length,
  'Cost on a bare stepper': unread.length,
  'Time on a stepper': figures.filter(({ asks }) => asks.seconds).length,
  'Can be kept up': figures.filter(({ maintenance, duration }) => maintenance !== null && duration !== null).length,
  'Maintenance on a stepper': figures.filter(({ asks }) => asks.maintenance).length,
});
console.log('Costs not read:', [...new Set(unread.map(({ cost }) => cost))].join(' | '));

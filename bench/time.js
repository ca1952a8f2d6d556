import { runnerImport } from 'vite';
import { timeOpening } from './opening.js';
import { goTo, tap } from './subjects.js';
import { median } from './timing.js';

const ROUNDS = Number(process.env.ROUNDS ?? 15);
const load = async (path) => (await runnerImport(path)).module;

/** A caster whose Energy Reserve refills as fast as one spell drains it, so that its upkeep never stops the clock. */
async function backupOf(keeps) {
  const { Table } = await load('./test/support/table.ts');
  const { backupText, savedCampaign } = await load('./src/exchange/backup/backup.ts');
  const table = new Table();
  table.edit({ er: 10 });
  if (keeps) {
    table.play(table.know('Armor', 12, { cost: '1', duration: '10 min', maintenance: '1' }), 10);
    table.act({ type: 'setUpkeep', effectId: table.caster.effects[0].id, upkeep: 'keep' });
    table.act({ type: 'skip', seconds: 30 * 86_400 });
    if (table.campaign.clock < 30 * 86_400 || !table.caster.effects.length) throw new Error('Armor was not kept up.');
  }
  const campaigns = [savedCampaign(table.game, [], table.now)];
  return backupText({ madeAt: 0, campaigns, libraries: [], drafts: [], setAside: [] });
}

async function openOn(browser, keeps) {
  const { page, devtools } = await browser.open('sample', { slowdown: 1, origin: `time-${keeps}` });
  await page.getByRole('meter', { name: 'FP' }).waitFor();
  await goTo(page, 'backup');
  const buffer = Buffer.from(await backupOf(keeps));
  await page.getByLabel('Choose a backup').setInputFiles({ name: 'time.json', mimeType: 'application/json', buffer });
  await tap(page, 'Replace mine');
  await page.getByText('Put away by a restore').waitFor();
  await goTo(page, '');
  await page.getByRole('button', { name: keeps ? /^Armor on me/ : 'Start fight' }).waitFor();
  return { page, devtools, times: [] };
}

export async function time(browser) {
  const subjects = [await openOn(browser, false), await openOn(browser, true)];
  for (let round = 0; round < ROUNDS + 2; round++)
    for (const { page, devtools, times } of subjects) {
      await page.bringToFront();
      await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
      times.push(await page.evaluate(timeOpening, '^Rest, time'));
      await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
      await tap(page, 'Close');
      await page.getByRole('dialog').waitFor({ state: 'detached' });
    }
  for (const { page } of subjects) await page.close();
  const [idle, keeping] = subjects.map(({ times }) => median(times.slice(2)));
  return [
    {
      measure: 'Opening Rest, time with a spell kept up from a reserve, against without',
      result: `${(keeping / idle).toFixed(2)}x (${keeping.toFixed(1)} / ${idle.toFixed(1)} ms)`,
      target: '1.5x',
      met: keeping / idle <= 1.5,
    },
  ];
}

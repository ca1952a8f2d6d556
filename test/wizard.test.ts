// @vitest-environment jsdom
import { beforeEach, expect, test, vi } from 'vitest';
import { dump, newPhone, openApp } from './support/app';

const RUNE = { kind: 'draw', targetId: 'turn-spirit' };
const CHOSEN = { place: 'The gate', permanent: true };
const UNCHOSEN = { place: '', permanent: false };
let app;

/** Closing the app runs no clean-up, so wizards are left as they are. */
async function reload() {
  if (app) await dump(); // Waits for the drafts that are on their way.
  app = {
    ...(await openApp()),
    createRoot: (await import('solid-js')).createRoot,
    ...(await import('../src/screens/wizard/create-wizard')),
    ...(await import('../src/ui/shell/router')),
    ...(await import('../src/ui/wizard/draft-choices')),
  };
}

const mount = (start, taskId) => app.createRoot((close) => ({ ...app.createWizard(start, taskId), close }));
function open(start = RUNE) {
  app.go(start.kind, start.targetId);
  return mount(start);
}
function chosen() {
  const wizard = open();
  wizard.choose(CHOSEN);
  return wizard;
}
const choices = (wizard) => wizard.step().plan.choices;
const roll = async (wizard, total) =>
  expect(await wizard.answer(wizard.step().plan, [{ by: 'player', total }])).not.toBeNull();

beforeEach(async () => {
  newPhone();
  app = undefined;
  vi.stubGlobal('scrollTo', () => {});
  history.replaceState(null, '', '#/');
  await reload();
  await app.perform({ type: 'addSample', casterId: 'a' });
  await app.perform({ type: 'awardPoints', casterId: 'a', points: 1, reason: '' });
});

test('choices survive a reload, and home offers to pick them up', async () => {
  chosen();
  await reload();
  expect(app.campaignDraft('resume').get()).toMatchObject({ path: ['draw', 'turn-spirit'] });
  expect(choices(mount(RUNE))).toMatchObject(CHOSEN);
});

test('choices come back when the first roll is undone, even after a reload', async () => {
  const wizard = chosen();
  await roll(wizard, 9);
  await app.undo();
  expect([wizard.task(), choices(wizard)]).toMatchObject([undefined, CHOSEN]);
  await roll(wizard, 9);
  await reload();
  await app.undo();
  expect(choices(open())).toMatchObject(CHOSEN);
});

test('a look at the guide keeps the choices, and Back drops them', async () => {
  const first = chosen();
  app.go('guide');
  first.close();
  const second = open();
  expect(choices(second)).toMatchObject(CHOSEN);
  const { depth } = app.visit();
  app.back();
  await vi.waitFor(() => expect(app.visit().depth).toBe(depth - 1));
  second.close();
  expect(choices(open())).toMatchObject(UNCHOSEN);
});

test('any other action drops the choices of a closed wizard, but not of an open one', async () => {
  const wizard = chosen();
  await app.perform({ type: 'turn' });
  expect(app.keptChoices(RUNE.kind, RUNE.targetId)).toEqual(CHOSEN);
  wizard.close();
  await app.perform({ type: 'turn' });
  expect(choices(open())).toMatchObject(UNCHOSEN);
});

test('choices are for one caster, one kind of task and one target', async () => {
  await app.perform({ type: 'addSample', casterId: 'b' });
  app.keepChoices('draw', 'haste', { level: 2 });
  const kept = () => [
    app.keptChoices('draw', 'haste'),
    app.keptChoices('draw', 'other'),
    app.keptChoices('study', 'haste'),
  ];
  expect(kept()).toEqual([{ level: 2 }, undefined, undefined]);
  await app.switchCaster('a');
  expect(kept()).toEqual([undefined, undefined, undefined]);
});

test('only the five latest sets of choices are kept', () => {
  const levels = [1, 2, 3, 4, 5, 6];
  for (const level of levels) app.keepChoices('draw', `spell${level}`, { level });
  expect(levels.map((level) => app.keptChoices('draw', `spell${level}`)?.level)).toEqual([undefined, 2, 3, 4, 5, 6]);
});

test('once begun, the address names the task, until that is undone', async () => {
  const wizard = open();
  await roll(wizard, 9);
  await expect.poll(() => location.hash).toBe(`#/task/${wizard.task().id}/draw/turn-spirit`);
  await app.undo();
  await expect.poll(() => location.hash).toBe('#/draw/turn-spirit');
});

test('a running task’s choices show at once, and reach its record without a step to undo', async () => {
  const wizard = open({ kind: 'ritual', targetId: app.caster().books.atHand[0] });
  wizard.choose({ subjects: [{ casterId: null, name: 'Merlin' }], extraEnergy: 0 });
  await app.perform({ type: 'begin', ...wizard.on(wizard.step().plan), seconds: 0 });
  const [{ id }, { done }] = [wizard.task(), app.ledger()];
  wizard.choose({ extraEnergy: 2 });
  wizard.override({ modifier: -1 });
  const changed = { extraEnergy: 2, gm: { modifier: -1 }, subjects: [{ name: 'Merlin' }] };
  expect([choices(wizard), wizard.task().choices]).toMatchObject([changed, { extraEnergy: 0 }]);
  await vi.waitFor(() => expect(wizard.task().choices).toMatchObject(changed));
  await reload();
  expect([choices(mount(undefined, id)), app.ledger().done]).toMatchObject([changed, done]);
});

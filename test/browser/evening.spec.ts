import { expect, test } from './phone';

test('a whole evening offline, on a caster made through the screens', async ({ phone }) => {
  const set = async (levels) => {
    for (const [name, level] of Object.entries(levels))
      await phone.role('spinbutton', new RegExp(`^${name}`)).fill(String(level));
  };
  await phone.tap('Enter my character');
  await phone.type({ Name: 'Scribe' });
  for (const magic of ['Symbol magic', 'Librams']) await phone.tick(magic);
  await set({ IQ: 'thirteen', FP: 12 });
  await phone.tap(/^Next/);
  await expect(phone.role('spinbutton', 'IQ')).toHaveAccessibleDescription('Enter a whole number from 1 to 50.');
  await expect(phone.role('spinbutton', 'IQ')).toHaveValue('thirteen');
  await set({ IQ: ' 13 ' });
  await phone.tap(/^Next/);
  for (const name of ['Haste', 'Turn Spirit']) {
    await phone.role('searchbox').fill(name);
    await phone.tick(new RegExp(`^${name}`));
  }
  await phone.tap(/^Next/);
  await set({ 'Symbol Drawing': 15, Move: 14, Body: 13, Control: 13, Spirit: 12, Empowerment: 4, Magery: 2 });
  await phone.tap('To the table');
  await phone.hasFp(12);
  await phone.add(/^Add a libram/);
  await phone.type({ Spell: 'Far Lantern', Cost: 4, 'Casting time': 10, 'Writer’s skill': 16 });
  await phone.pick('Regular');
  await phone.tap('Save');
  await phone.role('heading', 'Far Lantern').waitFor();
  await phone.home();

  await test.step('draws until the oldest is displaced, then fails a drawing', async () => {
    for (const displaces of [false, false, true]) {
      await phone.within(4, async () => {
        await phone.tap('Draw a parchment');
        await phone.tap(/^Haste/);
        await phone.hasTarget(14);
        await expect(phone.page.getByText(/will displace Haste/)).toHaveCount(Number(displaces));
        await phone.roll(10, 11);
      });
      await expect(phone.status).toContainText(displaces ? 'displaced to the satchel' : 'Haste is ready');
      await phone.done();
    }
    await phone.tap('Draw a parchment');
    await phone.tap(/^Haste/);
    await phone.roll(15);
    await expect(phone.status).toContainText('spoiled');
    await phone.done();
    await expect(phone.pieces('Parchments', /Haste/)).toHaveCount(2);
  });

  await test.step('activates Haste and skips until it ends', async () => {
    await phone.within(3, async () => {
      await phone.tap(/Haste/, phone.region('Parchments'));
      await phone.roll(9);
    });
    await phone.done();
    await phone.hasFp(10);
    await expect(phone.region('Running spells')).toContainText('3:00');
    await phone.within(2, async () => {
      await phone.tap(/^Haste/, phone.region('Running spells'));
      await phone.tap('Skip to end');
    });
    await phone.sees('Haste on Scribe ends.');
    await expect(phone.region('Running spells')).toHaveCount(0);
  });

  await test.step('places and triggers a rune', async () => {
    await phone.within(5, async () => {
      await phone.tap('Place a rune');
      await phone.tap(/^Turn Spirit/);
      await phone.roll(10, 11, 8);
    });
    await phone.done();
    await phone.within(3, async () => {
      await phone.tap(/Turn Spirit/, phone.region('Runes'));
      await phone.tap('Trigger');
      await phone.hasTarget(4);
      await phone.tap('Affected');
    });
    await phone.done();
    await phone.hasFp(8);
    await expect(phone.pieces('Runes', /Turn Spirit/)).toHaveCount(0);
  });

  await test.step('times a ritual across a closed browser, casts, and undoes it', async () => {
    await phone.tap(/Far Lantern/, phone.region('Librams'));
    await phone.pick(/^6 energy/);
    await phone.tap('Run timer');
    await expect(phone.role('button', 'Pause')).toBeVisible();
    const started = Date.now();
    await phone.restart(4 * 60_000);
    await phone.tap('Pause');
    await expect(phone.role('button', 'Run timer')).toBeVisible();
    const [minutes, seconds] = (await phone.timer.textContent()).split(':').map(Number);
    expect(Math.abs(minutes * 60 + seconds - (360 - (Date.now() - started) / 1000))).toBeLessThan(3);
    await phone.tap('Run timer');
    await phone.sees('left');
    await phone.jump(9 * 60_000);
    await phone.sees(/Finished 3 min ago/);
    await phone.hasTarget(10);
    await phone.roll(10);
    await phone.done();
    await phone.hasFp(2);
    await phone.within(1, () => phone.tap('Undo'));
    await phone.hasFp(8);
  });

  await test.step('finds everything as it was left', async () => {
    await phone.settled();
    const left = await phone.main.ariaSnapshot();
    await phone.restart();
    await expect.poll(() => phone.main.ariaSnapshot()).toBe(left);
    await expect(phone.timer).toHaveText('0:00');
    await phone.tap('Redo');
    await phone.hasFp(2);
    await phone.within(2, async () => {
      await phone.tap('Rest, time');
      await phone.tap(/^Rest to full/);
    });
    await phone.hasFp(12);
    await phone.within(3, async () => {
      await phone.tap(/Far Lantern/, phone.region('Librams'));
      await phone.roll(12);
    });
    await expect(phone.status).toContainText('12 against 10');
  });
});

test('the roll panel shows its odds and working, and takes the GM’s modifier, pin and word', async ({
  sample: phone,
}) => {
  await phone.tap(/Haste/, phone.region('Parchments'));
  await phone.pick('Someone');
  await expect(phone.region('Roll')).toContainText('84%');
  await phone.tap('Lower GM’s modifier');
  await phone.tap('Why 12?');
  await expect(phone.role('list', 'Working')).toContainText(/Body, the lowest of 3 skills\s*13.*GM’s modifier\s*−1/);
  await phone.tap('Pin −1 to the scene');
  await expect(phone.role('list', 'Working')).toContainText(/Pinned to the scene\s*−1/);
  await phone.tap('Raise GM’s modifier');
  await phone.tap('Success', phone.role('group', 'GM says'));
  await expect(phone.status).toContainText('GM says');
  await phone.pick(/^10 yards/);
  await phone.hasTarget(7);
  await phone.roll(8);
  await expect(phone.status).toContainText(/miss/);
  await phone.tap('Change Aim');
  await phone.tap('7', phone.role('dialog'));
  await expect(phone.status).toContainText('Haste is on Subject 1');
  await phone.done();
  await phone.sees('−1 to every roll in this scene');
  await phone.tab('Journal');
  await expect(phone.role('listitem').filter({ hasText: /corrected|changed/ })).toContainText(
    'Aim: 8 against 7, failure by 1 (player’s dice)',
  );
});

test('the free roller takes damage, with real dice as one total', async ({ sample: phone }) => {
  await phone.tap('Dice');
  await phone.pick('Damage');
  await phone.unfold('Type it');
  await phone.type({ Damage: '4D + 2' });
  await phone.roll(16);
  await expect(phone.status).toContainText('18 damage');
  await phone.tap('Again');
  await phone.pick('Damage');
  await phone.unfold('Type it');
  await phone.type({ Damage: '12d' });
  await phone.pick('54–72');
  await phone.roll(60);
  await expect(phone.status).toContainText('60 damage');
});

test('a half-finished form and a half-finished wizard are there after a restart', async ({ sample: phone }) => {
  await phone.tap('Add a libram');
  await phone.type({ Spell: 'Half a thought' });
  await phone.page.waitForTimeout(300);
  await phone.restart();
  await phone.follow(/Pick up where you left off/);
  await expect(phone.role('textbox', 'Spell')).toHaveValue('Half a thought');
  await phone.tap('Cancel');
  await phone.tap('Draw a parchment');
  await phone.tap(/^Haste/);
  await phone.pick(/^20 min/);
  await phone.roll(15);
  await phone.restart();
  await phone.tap('Go to the roll');
  await phone.hasTarget(14);
  await expect(phone.region('Roll')).toContainText('Draw Body');
});

test('casters switch in two taps, and campaigns keep apart', async ({ sample: phone }) => {
  await phone.tap('Casters');
  for (const button of ['Ready-made casters', /^Battle mage/, 'Play this one']) await phone.tap(button);
  await phone.hasFp(13);
  await phone.within(2, async () => {
    await phone.tap('Casters');
    await phone.tap(/^Sample caster/);
  });
  await phone.hasFp(11);
  await phone.more(/^Campaigns/);
  await phone.type({ 'Campaign’s name': 'Winter' });
  await phone.tap('Start it');
  await expect(phone.role('button', 'Try a sample caster')).toBeVisible();
  await phone.more(/^Campaigns/);
  await phone.tap(/^Delete this campaign/);
  await phone.tap('Delete for good');
  await phone.hasFp(11);
});

test('Chromium finds nothing in the way of installing it', async ({ newPhone }) => {
  const phone = await newPhone({ wholeBrowser: true });
  await phone.sees('Offline ready');
  const devtools = await phone.context.newCDPSession(phone.page);
  const errors = async () =>
    (await devtools.send('Page.getInstallabilityErrors')).installabilityErrors.map(({ errorId }) => errorId);
  expect(await errors()).toEqual([]);
  await phone.page.goto('about:blank');
  expect(await errors()).not.toEqual([]);
});

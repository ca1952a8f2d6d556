import { expect, test } from './phone';

/** Every choice named lies whole above the roll panel, with no scrolling. */
async function clearOfPad(phone, ...choices) {
  await phone.settled();
  const { y: top } = await phone.page.locator('.page-footer').boundingBox();
  for (const choice of choices) {
    const { y, height } = await choice.boundingBox();
    expect(y + height, String(choice)).toBeLessThanOrEqual(top + 1);
  }
}

test('at 390×844 the pad covers no choice that sets its target', async ({ phone }) => {
  const chips = (name) => phone.role('radiogroup', name);
  const open = async (path) => {
    await phone.home();
    await phone.page.evaluate((path) => (location.hash = `#/${path}`), path);
  };
  await phone.tap('Try a sample caster');
  await phone.tap(/^Haste/);
  await phone.pick('Someone');
  await clearOfPad(phone, chips('Yards away, up to'), chips('On whom?'));
  await open('draw/haste');
  await clearOfPad(phone, chips(/^Time/), phone.role('group', 'Level'));
  await phone.home();
  await phone.tap(/^Warding Flame/);
  await clearOfPad(phone, chips(/^Energy/), chips('On whom?'));

  await open('ready');
  await phone.tap(/^Healer and warder/);
  await phone.tap('Play this one');
  await phone.atHome();
  await phone.tap('Place a rune');
  await phone.role('searchbox').fill('Grave-Cold Vigil');
  await phone.tap(/^Grave-Cold Vigil/);
  await clearOfPad(phone, chips('Energy to improvise it'), chips(/^Time/), phone.role('group', 'Level'));

  await open('ready');
  await phone.tap(/^Goodwife Tansy/);
  await phone.tap('Play this one');
  await phone.tap(/^Chimney Gossip/);
  await clearOfPad(phone, chips(/^If it seeks/), chips('Energy in the spell'), chips('Energy to spend'));
  await phone.home();
  await phone.tap(/^Scarecrow Patient/);
  await phone.pick('Someone');
  await clearOfPad(phone, phone.role('group', /^Yards/), chips('Energy in the spell'), chips('Energy to spend'));
  await phone.roll(7);
  await expect(phone.role('heading', 'Scarecrow Patient')).toBeVisible();
  await phone.done();
  await phone.takeTurns(0);
  await phone.tap(/^Left the Kettle On/);

  await clearOfPad(phone, phone.role('group', /^Yards/), chips('Energy in the spell'));
});

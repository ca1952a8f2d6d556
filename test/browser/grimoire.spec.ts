import { expect, test } from './phone';

async function playReady(phone) {
  await phone.tap('Make a libram wizard');
  await phone.tap('Play this one');
  await phone.atHome();
}

test('from first launch to a ritual rolled takes 5 taps, and no keyboard', async ({ phone }) => {
  await phone.within(5, async () => {
    await playReady(phone);
    await phone.press(phone.pieces('Librams', /Chimney Gossip/));
    await phone.roll(9);
  });
  await phone.sees('You hear the last 5 minutes of talk');
});

test('a blank wizard is picked along the tree, outlasts a reload, and is undone in one step', async ({
  sample: phone,
}) => {
  await phone.page.evaluate(() => (location.hash = '#/casters'));
  await phone.tap('Libram wizard');
  await phone.tap('Start from blank');
  await phone.pick('Tide');
  await phone.tick('Message in a Bottle');
  await expect(phone.role('checkbox', 'Sea Legs')).toBeChecked();
  await phone.page.reload();
  await phone.sees('3 spells and a libram');
  await phone.pick('Sounding Line');
  await phone.tap('Play this one');
  await expect(phone.pieces('Librams', /Sounding Line/)).toBeVisible();
  await expect(phone.pieces('From memory', /Wet Herring/)).toBeVisible();
  await phone.tap('Undo');
  await expect(phone.pieces('Librams', /Warding Flame/)).toBeVisible();
});

test('a spell of the tree is shelved, priced and known', async ({ sample: phone }) => {
  await phone.tab('Spells');
  await phone.pick('Grimoire');
  await phone.pick('Tide');
  await expect(phone.role('link', /^Wet Herring One spell away/)).toBeVisible();
  await phone.follow(/^Sea Legs Learn, or cast/);
  await expect(phone.region('What it does')).toContainText('+4 to keep their footing');
  await phone.tap(/Add it as known/);
  await expect(phone.role('button', /Cast it from memory/)).toBeVisible();
  await phone.tap(/Put its libram on the shelf/);
  await expect(phone.pieces('On the shelf', /Sea Legs/)).toBeVisible();
  await phone.tap('Back');
  await expect(phone.role('link', /^Sea Legs Known at 13/)).toBeVisible();
  await phone.follow(/^Wet Herring Learn, or cast/);
  await phone.tap(/Price another copy/);
  await expect(phone.role('textbox', 'Spell')).toHaveValue('Wet Herring');
  await expect(phone.region('Price')).toContainText('$6,000');
});

test('books within reach have a price, a length and a chance', async ({ phone }) => {
  await playReady(phone);
  await phone.tab('Spells');
  await phone.pick('Books within reach');
  await phone.page.reload();
  await phone.choose('Theme', 'Tide');
  await expect(phone.role('link', /^Wet Herring/, phone.region('Within reach'))).toContainText(
    /\$6,000.*1 min ritual · \d+% at \d energy.*opens 1 book/,
  );
  await phone.choose('Theme', 'Hearth');
  await expect(phone.role('link', /^Guest-Right/, phone.region('One spell away'))).toContainText(
    'Needs Chimney Gossip',
  );
});

test('a rulebook’s name is not taken for a grimoire spell that contains it', async ({ sample: phone }) => {
  await phone.tap('Add a libram');
  const field = phone.role('textbox', 'Spell');
  for (const [typed, name] of [
    ['Light', 'Light'],
    ['sea l', 'Sea Legs'],
  ]) {
    await field.fill(typed);
    await expect(phone.role('group', 'Spells in your libraries')).toBeVisible();
    await field.press('Enter');
    await expect(field).toHaveValue(name);
  }
});

test('the libram form offers a grimoire spell’s path, as it does a library’s', async ({ sample: phone }) => {
  await phone.tap('Add a libram');
  await phone.type({ Spell: 'wet herring' });
  await expect(phone.role('radio', /^1 prerequisite · \$6,000/)).toBeChecked();
});

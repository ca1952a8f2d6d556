import { expect, test } from './phone';

async function playReady(phone) {
  await phone.tap('Ready-made casters');
  await phone.tap(/^Goodwife Tansy/);
  await phone.tap('Play this one');
  await phone.atHome();
}

test('from first launch to a ritual rolled takes 5 taps, and no keyboard', async ({ phone }) => {
  await phone.within(5, async () => {
    await playReady(phone);
    await phone.press(phone.pieces('Librams', /^Chimney Gossip/));
    await phone.roll(9);
  });
  await phone.sees('You hear the last 5 minutes of talk');
});

test('a new wizard’s picked spell brings its path, outlasts a reload, and is undone in one step', async ({
  sample: phone,
}) => {
  await phone.page.evaluate(() => (location.hash = '#/casters'));
  await phone.tap('Enter a character');
  await phone.type({ Name: 'Marin' });
  await phone.tick('Librams');
  await phone.tap(/^Next/);
  await phone.unfold('Or pick them');
  await phone.role('searchbox').fill('bottle');
  await phone.tap(/^Message in a Bottle/);
  const picked = phone.region('To add').getByRole('listitem');
  await expect(picked).toHaveText([/^Sea Legs/, /^Wet Herring/, /^Message in a Bottle/]);
  await expect.poll(async () => JSON.stringify((await phone.dump()).drafts)).toContain('Bottle');
  await phone.page.reload();
  await expect(picked).toHaveCount(3);
  await phone.type({ Spell: 'Sounding Line' });
  await phone.tap(/^Next/);
  await phone.tap('To the table');
  await expect(phone.pieces('Librams', /Sounding Line/)).toBeVisible();
  await expect(phone.pieces('From memory', /Wet Herring/)).toBeVisible();
  await phone.tap('Undo');
  await expect(phone.pieces('Librams', /Warding Flame/)).toBeVisible();
});

test('a spell of the tree is shelved, priced and known', async ({ sample: phone }) => {
  await phone.tab('Spells');
  await phone.pick(/^To learn/);
  await phone.unfold('Inkcast’s own colleges');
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
  await expect(phone.region('Price')).toContainText('$6,000');
});

test('books within reach have a price, a length and a chance', async ({ phone }) => {
  await playReady(phone);
  await phone.tab('Spells');
  await phone.pick('Librams');
  await phone.page.reload();
  await phone.unfold('Books within reach');
  await phone.tap(/^Show more/);
  await expect(phone.role('link', /^Wet Herring/)).toContainText(
    /\$6,000.*1 min ritual · \d+% at \d energy.*opens 1 book/,
  );
  await expect(phone.role('link', /^Guest-Right \$9,000/)).toContainText('Needs Chimney Gossip');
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
  await phone.unfold('Prerequisites and price');
  await expect(phone.role('radio', /^1 prerequisite · \$6,000/)).toBeChecked();
});

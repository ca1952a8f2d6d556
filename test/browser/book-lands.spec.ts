import { expect, test } from './phone';

async function addKnown(phone, fields, more = async () => {}) {
  await phone.add(/^Add a known spell/);
  await phone.type({ Skill: 14, 'Casting time': 1, ...fields });
  await more();
  await phone.tap('Save');
  await phone.follow(new RegExp(`^${fields.Spell} .*Skill 14`));
  await phone.tap(/^Cast it from memory/);
}

test('a spell is told what it does in three taps, and then plays so', async ({ sample: phone }) => {
  await phone.tap('I’m hurt');
  await phone.tap('5', phone.role('group', 'HP lost'));
  await phone.takeTurns(2);
  await addKnown(phone, { Spell: 'Salve', Cost: '1-3' });
  await phone.pick('2');
  await phone.roll(10);
  await expect(phone.status).toContainText('Salve takes effect');
  await expect(phone.page).toHaveURL(/#\/task\//);
  await phone.page.reload();
  await phone.unfold('Say what it does');
  await phone.pick('Heals');
  await phone.tap('2 HP a point');
  await expect(phone.status).toContainText('4 HP');
  await phone.done();
  await expect(phone.role('button', /Salve Heals 4/)).toBeVisible();

  await phone.tap(/Salve/);
  await phone.moreOptions();
  await phone.unfold(/^Change what it does/);
  await phone.tap('Clear what it does');
  await phone.roll(10);
  await expect(phone.status).toContainText('Salve takes effect');
});

test('the subject’s size and Magic Resistance change the cost and the roll', async ({ sample: phone }) => {
  await phone.tap(/Warding Flame/);
  await phone.pick('Someone');
  await phone.moreOptions();
  await phone.tap('Raise Size modifier');
  await phone.tap('Raise Magic Resistance');
  await expect(phone.main).toContainText(/Cost\s*10/);
  await phone.tap(/^Why/);
  await expect(phone.role('list', 'Working')).toContainText(/Magic Resistance\s*−1/);
});

test('nonsense in a range is refused beside it, and a good one reaches the cast’s chips', async ({ sample: phone }) => {
  await addKnown(phone, { Spell: 'Ember', Cost: '1-3' }, async () => {
    await phone.unfold('More about the spell');
    await phone.type({ Damage: '1d' });
    await phone.pick('Beam');
    await phone.type({ Range: '50/25' });
    await phone.tap('Save');
    await phone.sees('The half-damage range comes first');
    await expect(phone.role('textbox', 'Range')).toHaveValue('50/25');
    await phone.type({ Range: '25/50' });
  });
  for (const name of [
    '24 yards, −7 to the roll',
    '30 yards, −7 to the roll, half damage',
    '50 yards, −8 to the roll, half damage',
  ])
    await expect(phone.role('radio', name)).toBeAttached();
  await expect(phone.role('radio', /^70 yards/)).toHaveCount(0);
});

test('a jet’s next attack is paid for where it is asked for, and passes its second', async ({ sample: phone }) => {
  await addKnown(phone, { Spell: 'Gush', Cost: '2', Lasts: '1 sec', Maintenance: 'same' }, async () => {
    await phone.unfold('More about the spell');
    await phone.type({ Damage: '1d' });
    await phone.pick('Beam');
  });
  await phone.roll(10, 16);
  await phone.done();
  await phone.tap('Attack: Gush');
  await phone.sees('Gush has had this turn');
  await phone.tap('Maintain for 2 energy');
  await phone.roll(16);
  await phone.done();
  await phone.hasFp(7);
  await phone.sees(/0:00:02/);
});

test('an Information spell that the GM rolls shows no pad', async ({ sample: phone }) => {
  await addKnown(phone, { Spell: 'Dowse', Cost: '2' }, () => phone.pick('Information'));
  await phone.moreOptions();
  await phone.tick(/The GM rolls it in secret/);
  await expect(phone.role('group', 'Dice total')).toBeHidden();
  await phone.tap('Success');
  await expect(phone.status).toContainText('Dowse takes effect');
});

import { expect, test } from './phone';

async function addKnown(phone, fields, more = async () => {}) {
  await phone.tab('Spells', /^Known spells/);
  await phone.tap('Add a known spell');
  await phone.type({ Skill: 14, 'Casting time': 1, ...fields });
  await more();
  await phone.tap('Save');
  await phone.sees('Writer’s skill 14');
}

test('a spell is told what it does in three taps, and then plays so', async ({ sample: phone }) => {
  await addKnown(phone, { Spell: 'Salve', Cost: '1-3' });
  await phone.tap(/^Salve/);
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
  await expect(phone.role('button', /Salve.*heals 4/)).toBeVisible();

  await phone.tap(/Salve/);
  await phone.unfold(/^Change what it does/);
  await phone.tap('Clear what it does');
  await phone.roll(10);
  await expect(phone.status).toContainText('Salve takes effect');
});

test('a fold states the subject’s size, Magic Resistance and being unseen', async ({ sample: phone }) => {
  await phone.tap(/Warding Flame/);
  await phone.pick('Someone');
  await phone.unfold('Size, Magic Resistance, unseen');
  await phone.tap('Raise Size modifier');
  await phone.tap('Raise Magic Resistance');
  await phone.sees('SM +1, cost ×2 · Magic Resistance 1');
});

test('nonsense in a range is refused beside it, and a good one reaches the spell’s sentence', async ({
  sample: phone,
}) => {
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
  await phone.tap(/^Ember/);
  await phone.sees(/hal(f|ved).* 25 yards/);
});

import { expect, test } from './phone';

test('a night, a month of study beside a hired scribe, and the rest paid in points', async ({ sample: phone }) => {
  await phone.tap('Spend 1 FP');
  await phone.hasFp(10);
  await phone.within(2, async () => {
    await phone.tap('Rest, time');
    await phone.tap(/^Sleep/);
  });
  await phone.hasFp(11);
  await phone.tap('Spend 1 FP');
  await phone.hasFp(10);

  await phone.tab('Downtime');
  await phone.press(phone.role('link', /^Write a libram/).or(phone.role('button', /^Write a libram/)));
  await phone.type({ Spell: 'Far Lantern', Cost: 2, 'Casting time': 2, Prerequisites: 'None' });
  await phone.pick('Regular');
  await phone.pick('A hired scribe');
  await expect(phone.region('The final roll')).toContainText(/Sound.*74%.*Failed.*24%.*Treacherous.*2%/);
  await phone.tap('Begin the work');
  await phone.sees('Days written');
  await phone.home();

  await phone.tap('Rest, time');
  await phone.unfold('Mana, and more options');
  await phone.tap(/^Take days of downtime/);
  await phone.within(3, async () => {
    await phone.pick('30');
    await phone.pick(/^Studying Warding Flame/);
    await phone.tap('Take 30 days');
  });
  const report = phone.region('Report');
  await expect(report).toContainText('240 hours: 160 hours to go');
  await expect(report).toContainText('30 of 200 days done. Wages: $750.');
  await expect(report).toContainText(/FP 10 to 11|\+1 FP/);
  await phone.tap('Undo', report);
  await expect(phone.region('In progress')).toContainText('0 of 200 days · $0');

  await phone.page.reload();
  await phone.tap('Take 30 days');
  await phone.tap(/Studying Warding Flame.*240 of 400 hours/);
  await phone.tap('Learn it now for 1 point');
  await phone.sees('It costs 1 point, and Sample caster has no points left.');
  await phone.tick('GM allows it');
  await phone.tap('Learn it now for 1 point');
  await phone.sees('Known, at skill 13');
});

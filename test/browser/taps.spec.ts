import { expect, test } from './phone';

test('every row of the tap table, with no keyboard', async ({ sample: phone }) => {
  const row = async (action, most, play, result) => {
    await test.step(action, async () => {
      await phone.within(most, play);
      await phone.sees(result);
      await phone.home();
    });
  };
  const taps =
    (...names) =>
    async () => {
      for (const name of names) await phone.tap(name);
    };

  await phone.tap('Start fight');
  await row('next turn', 1, taps('Next turn'), 'Turn 2');
  await phone.tap('End fight');
  await row('spend 1 FP', 1, taps('Spend 1 FP'), '10 / 11');
  await row('undo', 1, taps('Undo'), 'Undone');
  await row('activate on oneself', 2, taps(/^Haste/, '9'), 'Haste is on Sample caster');
  await row('rest to full', 2, taps('Rest, time', /^Rest to full/), 'Rest 20 min');
  await row('be hurt', 2, taps('I’m hurt', '2'), /2 HP/);
  await row('be healed', 2, taps('Heal or set HP', '2'), '10 / 10');
  await expect(phone.role('meter', 'HP')).toHaveAttribute('aria-valuenow', '10');
  await row('pass time', 2, taps('Rest, time', '+10 min'), 'Pass 10 min');
  await row('sleep', 2, taps('Rest, time', /^Sleep/), /Day 1 · 8:30/);
  await row('a plain 3d6 roll', 2, taps('Dice', 'Roll for me'), 'against 10');
  await row('cast from a libram', 3, taps(/^Warding Flame/, '7'), 'Warding Flame is on');
  await row('refill', 2, taps('Refill', 'Roll for me'), /1 parchment drawn|1 spoiled/);
  await row('draw with the app’s dice', 3, taps('Draw a parchment', /^Haste/, 'Roll for me'), /Haste is ready|spoiled/);
  for (let piece = 0; piece < 3; piece++) {
    await row(
      'draw with real dice',
      4,
      async () => {
        await taps('Draw a parchment', /^Haste/)();
        await phone.roll(10, 11);
      },
      'Haste is ready',
    );
  }
  await row('study a carried parchment', 3, taps(/^Haste Study/, '10'), 'Haste is ready');
  await taps('Rest, time', /^Rest to full/)();
  for (let rune = 0; rune < 3; rune++) {
    await row(
      'place a rune, also when the slots are full',
      5,
      async () => {
        await taps('Place a rune', /^Turn Spirit/)();
        await phone.roll(10, 11, 8);
      },
      'rune waits',
    );
  }
  await row('trigger a rune', 3, taps(/^Turn Spirit When/, 'Trigger', 'Affected'), 'Turn Spirit is on');
  await row(
    'activate, and aim at someone',
    4,
    async () => {
      await phone.tap(/^Haste/, phone.region('Parchments'));
      // The count is for repeating the last choices, and this tap changes one.
      await phone.pick('Someone');
      await phone.roll(9, 8);
    },
    /Haste is on/,
  );
});

test('a bolt is activated, aimed and rolled for damage in four taps', async ({ phone }) => {
  await phone.tap('Ready-made casters');
  await phone.tap('Play this one');
  await phone.tap('Draw a parchment');
  await phone.tap(/^Cinder Dart/);
  await phone.roll(5, 5);
  await phone.done();
  await phone.within(4, async () => {
    await phone.tap(/^Cinder Dart/, phone.region('Parchments'));
    await phone.roll(8, 7, 12);
  });
  await expect(phone.status).toContainText('takes 12 burning');
});

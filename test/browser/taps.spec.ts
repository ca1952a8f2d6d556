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

  await row('next turn', 1, taps('Next turn'), 'Turn 2');
  await row('FP −1', 1, taps('Spend 1 FP'), 'FP 11 to 10');
  await row('FP +1', 1, taps('Regain 1 FP'), 'FP 10 to 11');
  await row('undo', 1, taps('Undo'), 'Undone');
  await phone.within(2, taps(/^Haste/, '9'));
  await expect(phone.status).toContainText('Activate');
  await row('aim', 1, taps('10'), 'Haste is on someone');
  await row('correct the last roll', 2, taps('Correct', '13'), 'Corrected');
  await row('rest to full', 2, taps('Rest', /^Rest to full/), 'is rested');
  await row('take a hit', 2, taps('Hit', '1'), /loses 1 HP|1 HP/);
  await row('pass time', 2, taps('Time', '+10 min'), 'Pass 10 min');
  await row('a plain 3d6 roll', 2, taps('Dice', 'Roll for me'), 'against 10');
  await row('cast from a libram', 3, taps(/^Warding Flame/, 'Skip to end', '7'), 'Warding Flame is on');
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
  await row('study a carried parchment', 3, taps(/^Haste Study/, 'Skip to end', '10'), 'Haste is ready');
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
    await phone.tap('Regain 1 FP');
  }
  await row('trigger a rune', 3, taps(/^Turn Spirit When/, 'Trigger', 'Affected'), 'Turn Spirit is on');
});

import { expect } from './phone';

export const pad = (total) => (phone) => phone.role('button', String(total), phone.role('group', 'Dice total'));
const button = (name) => (phone) => phone.role('button', name).first();

const moreOptions = (phone) => phone.moreOptions();
const OPEN = /^(Open|Go to the roll)$/;

/** Each step is the way there from home, and then the one tap that acts. */
export const DRAW = ['Draw a parchment', /^Haste/];
export const EVENING = [
  [DRAW, pad(10)],
  [['Go to the roll'], pad(11)],
  [DRAW, pad(9)],
  [['Go to the roll'], pad(8)],
  [DRAW, pad(16)],
  [[], button('Start fight')],
  [[/^Haste/], button(/^Take \d turns$/)],
  [[], button('Next turn')],
  [[], button('Next turn')],
  [['Go to the roll', (phone) => phone.pick('Someone')], pad(9)],
  [[/Haste.*A roll is waiting/], pad(8)],
  [[], button('End fight')],
  [['Place a rune', /^Turn Spirit/], pad(10)],
  [['Go to the roll'], pad(11)],
  [[OPEN], pad(8)],
  [[/^Turn Spirit When/], button('Trigger')],
  [[/Turn Spirit.*A roll is waiting/], button('Affected')],
  [[], button('Spend 1 FP')],
  [['Rest, time'], button(/^Rest to full/)],
  [[/^Warding Flame/, moreOptions], button('Begin, and roll later')],
  [['Rest, time'], button('+1 min')],
  [[OPEN, moreOptions], button(/^I’m distracted/)],
  [[OPEN], pad(7)],
  [[OPEN], pad(15)],
  [[(phone) => phone.tab('Journal'), 'Change Cast'], pad(6)],
  [[], button('Undo')],
  [[], button('Redo')],
  [[/^Haste Study/], pad(10)],
];

async function homeOf(phone) {
  // A changed roll closes its drawer by going back, which would overtake a move to the table.
  await expect(phone.role('dialog', /^Change/)).toHaveCount(0);
  await phone.home();
  await phone.settled();
  return phone.main.ariaSnapshot();
}

export async function reach(phone, [way, last]) {
  for (const step of way) await (typeof step === 'function' ? step(phone) : phone.tap(step));
  await expect(last(phone)).toBeEnabled();
  await phone.settled();
  return last(phone);
}

/** Taps, and resolves as soon as the page shows the result. */
const tapUntilShown = (control) =>
  control.evaluate(
    (element) =>
      new Promise((resolve) => {
        const before = document.body.textContent;
        new MutationObserver(() => document.body.textContent !== before && resolve()).observe(document.body, {
          subtree: true,
          childList: true,
          characterData: true,
        });
        element.click();
      }),
  );

/** One kill to a step. A second phone, which is never killed, says what each step must come to. */
export async function duringAnEvening(phone, luck, newPhone) {
  const reference = await newPhone();
  for (const each of [reference, phone]) await each.tap('Try a sample caster');
  const titles = async (each) => (await each.dump()).journal.map(([, { title, fate }]) => [title, fate]);
  const steps = EVENING.values();
  let after = await homeOf(reference);
  await homeOf(phone);
  return async () => {
    const [step, before] = [steps.next().value, after];
    const [theirs, own] = await Promise.all([reach(reference, step), reach(phone, step)]);
    await tapUntilShown(theirs);
    after = await homeOf(reference);
    expect(after).not.toBe(before);

    // Around the write either state is right. Once the result has shown, only one is.
    const shown = luck.below(2);
    if (shown) await tapUntilShown(own);
    else await luck.tapAndWait(own);
    await phone.kill();
    const found = await homeOf(phone);
    expect(shown ? [after] : [before, after]).toContain(found);
    if (found === before) {
      await tapUntilShown(await reach(phone, step));
      expect(await homeOf(phone)).toBe(after);
    }
    expect(await titles(phone)).toEqual(await titles(reference));
    return shown ? 'shown' : found === after ? 'landed' : 'did not land';
  };
}

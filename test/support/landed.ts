import { factsOf } from '../../src/play/model/facts';
import { NO_OVERRIDES } from '../../src/play/model/task';
import { withChoices } from '../../src/play/tasks/remembered';
import { sum } from '../../src/rules/working';
import { opened, playOut, takeOffer } from './played';
import { Table } from './table';

/** Casts the spell by the GM's word, and takes up its attack. */
function castAndLoose(table, plan) {
  table.play(plan, 'success');
  if (table.caster.books.missile) table.act({ type: 'letGo', taskId: table.taskId, thrown: true });
}

const nextStage = (table) => table.task && table.state(table.task).remaining[0];

/** Where a book spell lands: each makes a player's actions, and reads what came of them. */
export const LANDED = {
  async 'book.hit'({ yards = 2, aimed = false, pips, dr = -1, ...given }) {
    const { table, plan } = await opened(given);
    castAndLoose(table, plan);
    if (!table.task) takeOffer(table);
    table.choose({ answers: { yards, aimed: Number(aimed), dr }, gm: NO_OVERRIDES });
    const { objections, remaining } = table.state(table.task);
    if (objections.length) return { inRange: false };
    const modifiers =
      remaining.find(({ key }) => key === 'aim')?.target.working.filter(({ role }) => role === 'modifier') ?? [];
    const aim = { inRange: true, aimModifier: sum(modifiers.map(({ value }) => value)) };
    while (nextStage(table) && nextStage(table).type !== 'damage')
      table.answer(nextStage(table).type === 'tap' ? 'tap' : 'success');
    if (pips === undefined || !table.task) return aim;
    const answers = [{ by: 'player', total: pips }];
    const { outcome } = table.act({ type: 'answer', taskId: table.taskId, plan: withChoices(table.task), answers });
    const { damage, injury, nearby } = factsOf(outcome, 'effect').find(
      ({ effect }) => effect.kind === 'damage',
    ).figures;
    return { ...aim, damage, injury, oneYardAway: nearby?.[0] };
  },

  async 'book.grants'(given) {
    const { table, plan } = await opened(given);
    castAndLoose(table, plan);
    playOut(table);
    return {
      rollsDamage: [...table.journal.values()].some(({ rolls }) => rolls.some(({ type }) => type === 'damage')),
    };
  },

  'roll.longDistance'({ yards }) {
    const table = new Table();
    table.play(withChoices(table.know('Seek', 12, { classes: ['Information'] }), { distance: yards }), 'success');
    return { modifier: table.last.rolls[0].target.value - 12 };
  },
};

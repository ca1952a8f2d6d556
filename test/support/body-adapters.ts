import { readFileSync } from 'node:fs';
import { factsOf } from '../../src/play/model/facts';
import { withChoices } from '../../src/play/tasks/remembered';
import { importedTable } from './imported';
import { ALLOWED, Table } from './table';

/** The target of each HT roll, for a caster brought to minus their full HP by one blow. */
function woundTargets(table) {
  table.act({ type: 'hurt', hp: table.caster.hp + table.caster.sheet.hp });
  // Low HP are a line of their own, which the cases leave out.
  const targetOf = (roll) => {
    const { value, working } = table.state(table.plan('wound', roll)).remaining[0].target;
    return value - (working.find(({ label }) => label.startsWith('At '))?.value ?? 0);
  };
  return { stun: targetOf('major'), conscious: targetOf('conscious'), death: targetOf('death') };
}

export const BODY = {
  'body.shock'({ fullHp, traits, steps }) {
    const table = new Table();
    table.edit({ hp: fullHp, traits });
    const casting = table.know('Snap', 20, { time: '1 sec' });
    for (const step of steps) table.act(step === 'turn' ? { type: 'turn' } : { type: 'hurt', hp: step });
    table.play(withChoices(casting, ALLOWED), 10);
    return { shock: table.last.rolls[0].target.working.find(({ label }) => label === 'Shock')?.value ?? 0 };
  },

  async 'body.rolls'({ file, ht, traits }) {
    const table = file ? await importedTable(readFileSync(file)) : new Table();
    if (!file) table.edit({ ht, traits });
    return woundTargets(table);
  },
  'body.hit'({ fullHp, hp, lost }) {
    const table = new Table();
    table.edit({ hp: fullHp });
    if (hp < fullHp) table.act({ type: 'adjustPool', pool: 'hp', by: hp - fullHp });
    const { outcome } = table.act({ type: 'hurt', hp: lost });
    const told = (key) => factsOf(outcome, key).length > 0;
    const conscious = table.plan('wound', 'conscious');
    const consciousModifier = conscious ? table.targets(conscious)[0] - table.caster.sheet.ht : null;
    const majorWound = told('major-wound');
    let deathRolls = 0;
    for (; table.plan('wound', 'death'); deathRolls++) table.play(table.plan('wound', 'death'), 'success');
    const state = told('falls') ? 'dead' : (['failing', 'reeling'].find(told) ?? 'well');
    return { state, majorWound, deathRolls, consciousModifier };
  },
};

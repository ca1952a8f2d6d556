import { factsOf } from '../../src/play/model/facts';
import { Table } from './table';

export const BODY = {
  'body.hit'({ fullHp, hp, lost }) {
    const table = new Table();
    table.edit({ hp: fullHp });
    if (hp < fullHp) table.act({ type: 'adjustPool', pool: 'hp', by: hp - fullHp });
    const { outcome } = table.act({ type: 'hit', hp: lost });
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

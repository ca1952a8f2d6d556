import type { NewWizard } from '../../content/books/ready-wizards';
import { casterActions } from '../points/sheet-actions';
import type { Play } from '../model/play';
import { shelve } from './shelf';

export const wizardActions = {
  /** A caster joins with a full powerstone and a shelf. */
  addWizard(play: Play, { casterId, wizard, rival }: { casterId: string; wizard: NewWizard; rival?: true }): void {
    const stone = {
      id: play.newId(),
      name: 'Powerstone',
      capacity: wizard.stone,
      charge: wizard.stone,
      recharges: true,
    };
    // Home shows the last of a sheet's spells until others have been cast, so the best go last.
    const spells = wizard.sheet.spells
      .toSorted((a, b) => a.level - b.level)
      .map((known) => ({ ...known, id: play.newId() }));
    casterActions.saveCaster(play, { casterId, sheet: { ...wizard.sheet, spells }, stones: [stone], rival });
    for (const libram of wizard.librams) shelve(play, play.as(casterId).caster, { ...libram, id: play.newId() });
  },
};

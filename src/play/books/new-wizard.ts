import type { NewWizard } from '../../content/books/ready-wizards';
import type { Libram } from '../../rules/books/libram';
import { asEntered } from '../../rules/books/typed-spell';
import type { Play } from '../model/play';
import { casterActions } from '../points/sheet-actions';
import { shelve } from './shelf';

type NewCaster = Parameters<typeof casterActions.saveCaster>[1];

export const wizardActions = {
  /** A caster joins with their shelf. */
  addCaster(play: Play, { librams, ...args }: NewCaster & { librams: Libram[] }): void {
    const spells = args.sheet.spells.map((known) => ({ ...known, id: play.newId(), spell: asEntered(known.spell) }));
    casterActions.saveCaster(play, { ...args, sheet: { ...args.sheet, spells } });
    for (const libram of librams) shelve(play, play.as(args.casterId).caster, { ...libram, id: play.newId() });
  },

  /** A ready wizard joins with a full powerstone. */
  addWizard(play: Play, { casterId, wizard, rival }: { casterId: string; wizard: NewWizard; rival?: true }): void {
    const stone = {
      id: play.newId(),
      name: 'Powerstone',
      capacity: wizard.stone,
      charge: wizard.stone,
      recharges: true,
    };
    wizardActions.addCaster(play, { casterId, sheet: wizard.sheet, stones: [stone], librams: wizard.librams, rival });
  },
};

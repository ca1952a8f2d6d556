import { READY_WIZARDS, wizardOf } from '../../content/books/ready-wizards';
import type { ReadyCaster } from '../party/ready-caster';

export const readyWizards = (): ReadyCaster[] =>
  READY_WIZARDS.map((recipe) => wizardOf(recipe)).map((wizard) => ({
    name: wizard.sheet.name,
    spells: [...wizard.librams, ...wizard.sheet.spells].map(({ spell }) => spell.name),
    joinAsRival: (casterId, name) => ({
      type: 'addWizard',
      casterId,
      wizard: { ...wizard, sheet: { ...wizard.sheet, name } },
      rival: true,
    }),
  }));

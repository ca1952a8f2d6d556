import type { SheetForm } from '../../exchange/import/newer-sheet';
import type { Action } from '../../play/actions';
import type { Caster } from '../../play/model/caster';
import { spellsToAddWith } from '../../ui/magics';

export const formOf = ({ sheet, stones }: Pick<Caster, 'sheet' | 'stones'>): SheetForm => ({
  sheet,
  stones: stones.map(({ since, gathered, ...details }) => details),
});

export const saving = (casterId: string, { sheet, stones }: SheetForm): Extract<Action, { type: 'saveCaster' }> => ({
  type: 'saveCaster',
  casterId,
  sheet,
  stones,
  spells: spellsToAddWith(sheet),
});

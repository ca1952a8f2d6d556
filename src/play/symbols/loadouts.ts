import { slotsOf } from '../../rules/symbols/skills';
import type { Inscription } from '../../rules/symbols/spell';
import type { Caster } from '../model/caster';
import type { Loadout } from '../model/symbols';
import { lacking, missingFromLoadout, readySpells } from './slots';

/** The id of the loadout that the app keeps by itself. */
export const AS_BEFORE = '';

export const asBefore = (caster: Caster): Loadout => ({
  id: AS_BEFORE,
  name: 'As before',
  spells: [...readySpells(caster), ...missingFromLoadout(caster)],
});

export const loadoutsOf = (caster: Caster): Loadout[] => [asBefore(caster), ...caster.symbols.loadouts];

/** As many of a loadout's spells as the slots hold, in its order. */
export const slottedSpells = (caster: Caster, { spells }: Loadout): Inscription[] =>
  spells.slice(0, slotsOf(caster.sheet));

export const stillToDraw = (caster: Caster, loadout: Loadout): Inscription[] =>
  lacking(slottedSpells(caster, loadout), readySpells(caster));

import { energyIn } from '../../play/forecasts/tasks';
import type { Scene } from '../../play/model/campaign';
import type { Parchment } from '../../play/model/symbols';
import { activation, drawing, skillsFor, symbolNames } from '../../rules/symbols/skills';
import { briefSpell, type Inscription } from '../../rules/symbols/spell';
import { span } from '../../rules/time';
import { levelled } from '../../rules/words';
import type { Candidate, ReferenceRow } from '../magic-view';
import { askedIn, openingState } from '../table/figures';
import { symbolEffect } from './figures';

function symbolSpells({ caster, campaign }: Scene): Candidate[] {
  const { sheet } = caster;
  const { settings } = campaign.header;
  const known = sheet.symbolSpells.flatMap(({ id, level }) =>
    campaign.spells[id] ? { ...campaign.spells[id], level } : [],
  );
  const own = caster.symbols.ready.filter(({ maker }) => maker.id === caster.id).map(({ spell }) => spell);
  const rowOf = (spell: Inscription): ReferenceRow => {
    const skills = skillsFor(sheet, spell);
    const { target, fp, seconds } = activation(skills, true, 'normal', settings);
    const draws = drawing(skills, { timePercent: 100, materials: 0 }, settings).targets.map(({ value }) => value);
    return {
      name: levelled(spell),
      target: String(target.value),
      effect: briefSpell(spell, spell.level, settings),
      cost: `${fp} · ${span(seconds)}`,
      drawn: `A ${spell.kind}: ${symbolNames(spell)}, drawn at ${draws.join(', ')}`,
    };
  };
  const spells = new Map([...known, ...own].map((spell) => [levelled(spell), spell]));
  return [...spells].map(([name, spell]) => ({ name, lines: 2, row: () => rowOf(spell) }));
}

function othersParchments(scene: Scene): Candidate[] {
  const rowOf = ({ id, spell }: Parchment): ReferenceRow => {
    const state = openingState(scene, 'activate', id);
    const cost = `${energyIn(state)} · ${span(state?.seconds ?? 0)}`;
    return { ...askedIn(state, symbolEffect), name: levelled(spell), cost };
  };
  return scene.caster.symbols.ready
    .filter(({ maker }) => maker.id !== scene.caster.id)
    .map((parchment) => ({ name: parchment.spell.name, lines: 1, row: () => rowOf(parchment) }));
}

export const symbolReference = (scene: Scene): Record<string, Candidate[]> => ({
  'Symbol spells': symbolSpells(scene),
  'Parchments by others': othersParchments(scene),
});

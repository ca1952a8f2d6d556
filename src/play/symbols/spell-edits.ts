import { empowermentObjections } from '../../rules/symbols/budget';
import { knownLevel, withKnown } from '../../rules/symbols/improvisation';
import { knownCost } from '../../rules/symbols/points';
import { skillsFor, unknownSymbols } from '../../rules/symbols/skills';
import { fullCost, type SymbolSpell } from '../../rules/symbols/spell';
import { sameTrigger } from '../../rules/symbols/triggers';
import type { Play } from '../model/play';

const substanceOf = ({ kind, form, accessibility, modifiers, symbols }: SymbolSpell): string =>
  JSON.stringify([kind, form, accessibility, modifiers, symbols.map(({ id }) => id)]);

/** Records what putting `spell` in the place of `old` does to each caster who knows it. A new trigger holds for them all. */
export function recordEditForKnowers(play: Play, old: SymbolSpell | undefined, spell: SymbolSpell): void {
  for (const { id: casterId, sheet } of Object.values(play.campaign.casters)) {
    const level = knownLevel(sheet, spell);
    if (!level) continue;
    const points = (each: SymbolSpell): number => knownCost(fullCost(each, level));
    const lowest = (each: SymbolSpell): number => Math.min(...skillsFor(sheet, each).symbols.map(({ level }) => level));
    if (old && substanceOf(old) !== substanceOf(spell))
      play.record({
        is: 'known-edited',
        casterId,
        name: spell.name,
        points: [points(old), points(spell)],
        lowestSymbol: [lowest(old), lowest(spell)],
        unknown: unknownSymbols(sheet, spell).filter((name) => !unknownSymbols(sheet, old).includes(name)),
        becomes: old.kind === spell.kind ? null : spell.kind,
      });
    if (old && spell.kind === 'rune' && !sameTrigger(old.trigger, spell.trigger)) {
      play.sheetOf(casterId).symbolSpells = withKnown(sheet, spell, level, spell.trigger);
      play.record({ is: 'trigger-changed', casterId, name: spell.name, trigger: spell.trigger });
    }
    for (const objection of empowermentObjections(sheet, spell, level))
      play.record({ is: 'beyond-empowerment', objection });
  }
}

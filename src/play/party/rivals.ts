import { sameName } from '../../rules/words';
import type { Campaign } from '../campaign';

/** "Battle mage", and then "Battle mage 2". */
export function unusedName({ casters }: Campaign, name: string): string {
  const isTaken = (wanted: string): boolean => Object.values(casters).some(({ sheet }) => sameName(sheet.name, wanted));
  let numbered = name;
  for (let number = 2; isTaken(numbered); number++) numbered = `${name} ${number}`;
  return numbered;
}

/** Whether a spell of the repertoire is in the campaign only because a rival knows it. */
export function isRivalsAlone({ casters, spells }: Campaign, spellId: string): boolean {
  const knowers = Object.values(casters).filter(({ sheet }) => sheet.symbolSpells.some(({ id }) => id === spellId));
  return spells[spellId]?.origin === 'inkcast' && knowers.length > 0 && knowers.every(({ rival }) => rival);
}

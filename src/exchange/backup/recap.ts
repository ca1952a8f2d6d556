import { type JournalEntry, ROLLERS, rollText } from '../../play/history/journal';
import { gameTime } from '../../rules/time';
import { workingText } from '../../rules/working';

function linesOf({ clock, casterName, title, rolls, notes, fate, reroll }: JournalEntry): string[] {
  const marks = [fate !== 'stands' && fate, reroll && 'reroll']
    .filter(Boolean)
    .map((mark) => ` [${mark}]`)
    .join('');
  return [
    `${[gameTime(clock), casterName, title].filter(Boolean).join(' · ')}${marks}`,
    ...rolls.map(
      (roll) => `  ${rollText(roll)} (${ROLLERS[roll.by]}${roll.target ? `; ${workingText(roll.target)}` : ''})`,
    ),
    ...(notes.length ? [`  ${notes.join(' ')}`] : []),
  ];
}

/** The journal as plain text, oldest first. */
export const recapOf = (campaignName: string, entries: JournalEntry[]): string =>
  [campaignName, '', ...entries.flatMap(linesOf), ''].join('\n');

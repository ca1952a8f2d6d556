import type { OutgoingEntries } from '../../play/hand-over/outgoing';
import { eveningsOf } from '../../play/history/journal-reading';
import type { JournalEntry } from '../../play/model/journal';
import { ROLLERS, rollText } from '../../play/wording/journal';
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

/** Such as "Friday 6 March 2026", in the phone's time zone. */
export const fullDate = (at: number): string =>
  new Date(at).toLocaleDateString('en-GB', { dateStyle: 'full' }).replace(',', '');

/** The journal as plain text, oldest first, with each evening under its date. */
export function recapOf(campaignName: string, entries: OutgoingEntries): string {
  const evenings = eveningsOf(entries).map((evening) => [fullDate(evening[0]?.at ?? 0), ...evening.flatMap(linesOf)]);
  return `${[campaignName, ...evenings.map((lines) => lines.join('\n'))].join('\n\n')}\n`;
}

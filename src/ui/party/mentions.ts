import type { Lists, Mention } from '../../play/model/followed';
import { countdown, DAY, HOUR, span } from '../../rules/time';

const timeText = (left: number): string => (left >= DAY ? span(left - (left % HOUR)) : countdown(left));

/** Those that are alike are counted. `timed` words one that is counting down. */
function joined(mentions: Mention[], timed: (name: string, left: number) => string = (name) => name): string {
  const counts = new Map<string, number>();
  for (const { name, left } of mentions) {
    const text = left === null ? name : timed(name, left);
    counts.set(text, (counts.get(text) ?? 0) + 1);
  }
  return [...counts].map(([text, times]) => (times > 1 ? `${text} ×${times}` : text)).join(', ');
}

/** Each list in a line, by its label. */
export const linesOf = ({ tasks, effects, ready, runes, carried }: Lists): Record<string, string> => ({
  OwnEffects: joined(tasks, (name, left) => `${name}: ${left ? `${timeText(left)} left` : 'awaits its roll'}`),
  Effects: joined(effects, (name, left) => `${name} (${left ? timeText(left) : 'due'})`),
  Parchments: joined(ready),
  Runes: joined(runes, (name, left) => `${name} (armed in ${timeText(left)})`),
  Satchel: joined(carried),
});

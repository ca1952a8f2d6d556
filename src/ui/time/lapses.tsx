import type { JSX } from 'solid-js';
import { Notes } from '../kit/blocks';
import { lapsesIn } from './passing-time';

/** The spells that going on with a night or with downtime would let run out. */
export default function Lapses(): JSX.Element {
  const notes = (): string[] => lapsesIn({ type: 'goOn', stay: false }).map((note) => `If time goes on, ${note}`);
  return <Notes kind="warning" notes={notes()} />;
}

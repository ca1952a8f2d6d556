import { levelled } from '../../rules/words';
import { factsOf, type Outcome } from '../outcome';

/** The pieces that an outcome takes out of their slots, in words for beforehand. */
export const displacementWarnings = (outcome: Pick<Outcome, 'facts'>): string[] =>
  factsOf(outcome, 'displaced').map(
    ({ spell }) =>
      `This will displace an older ${spell.kind}, ${levelled(spell)}, ${spell.kind === 'rune' ? 'and end it' : 'to the satchel'}.`,
  );

import type { Pools } from '../../rules/pools';
import type { SentenceTable } from '../names';

type Whose = { casterId: string };
type PoolChange = { pool: keyof Pools; from: number; to: number };

export const partySentences = {
  standingRead: ({ name }: { name: string }) => `Read how ${name} stands`,
  joinsParty: ({ casterId }: Whose, names) => `${names.caster(casterId)} joins the party.`,
  followed({ casterId, changes }: Whose & { changes: PoolChange[] }, names) {
    const pools = changes.map(({ pool, from, to }) => `${names[pool]} from ${from} to ${to}`).join(', ');
    return `${names.caster(casterId)}: ${pools || `no change to ${names.fp} or ${names.hp}`}.`;
  },
  standingForgotten: ({ casterId }: Whose, names) => `Forget how ${names.caster(casterId)} stood`,
} satisfies SentenceTable;

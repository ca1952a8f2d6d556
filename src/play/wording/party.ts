import type { PartyFacts } from '../model/facts';
import type { Sentences } from './names';

export const partySentences: Sentences<PartyFacts> = {
  'standing-read': ({ name }) => `Read how ${name} stands`,
  'joins-party': ({ casterId }, names) => `${names.caster(casterId)} joins the party.`,
  followed({ casterId, changes }, names) {
    const pools = changes.map(({ pool, from, to }) => `${names[pool]} from ${from} to ${to}`).join(', ');
    return `${names.caster(casterId)}: ${pools || `no change to ${names.fp} or ${names.hp}`}.`;
  },
  'standing-forgotten': ({ casterId }, names) => `Forget how ${names.caster(casterId)} stood`,
};

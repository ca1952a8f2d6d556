import type { Inscription } from '../../rules/symbols/spell';
import type { RunningEffect } from './caster';
import type { Fact } from './facts';
import type { Stop } from './running-spells';
import type { Subject } from './subject';

/** The fields in which any fact names a caster, a spell or a thing. */
interface Naming {
  casterId?: string;
  toId?: string | null;
  subject?: Subject | null;
  spell?: string | null | Pick<Inscription, 'id'>;
  parchment?: { id?: string; spell: Inscription };
  rune?: { spell: Inscription };
  effect?: Partial<RunningEffect>;
  stop?: Stop;
}

/** The ids of what some facts are about. */
export function idsIn(facts: Fact[]): string[] {
  const idsOf = ({ casterId, toId, subject, spell, parchment, rune, effect, stop }: Naming): unknown[] => [
    [casterId, toId, subject?.casterId, typeof spell === 'object' && spell?.id],
    [parchment?.id, parchment?.spell.id, rune?.spell.id],
    [effect?.id, ...(effect?.subjects ?? []).map(({ casterId }) => casterId), ...(effect?.spellIds ?? [])],
    stop ? idsOf(stop).flat() : [],
  ];
  return [...new Set((facts as Naming[]).flatMap(idsOf).flat())].filter((id) => typeof id === 'string');
}

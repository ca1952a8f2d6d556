import { readerOf } from '../../play/books/shelf';
import { energyIn } from '../../play/forecasts/tasks';
import { type Scene, shelfOf } from '../../play/model/campaign';
import { costOf } from '../../rules/books/cost';
import { castObjections } from '../../rules/books/libram';
import { type BookSpell, isOfClass } from '../../rules/books/spell';
import { span } from '../../rules/time';
import { readSeconds } from '../../rules/typed';
import type { Candidate, ReferenceRow } from '../magic-view';
import { askedIn, openingState, type Use } from '../table/figures';
import { bookEffect } from './figures';

interface Castable {
  id: string;
  title?: string;
  spell: BookSpell;
}

/** A cost that the caster picks at each casting is given in the book's words, since any one figure would mislead. */
function energyText(spell: BookSpell, energy: number): string {
  const cost = costOf(spell);
  const isFixed = cost.kind === 'listed' && cost.options.length === 1 && !isOfClass(spell, 'Area');
  return isFixed ? String(energy) : `[${spell.cost || 'varies'}]`;
}

function rowFor(scene: Scene, use: Use, { id, title, spell }: Castable): ReferenceRow {
  const state = openingState(scene, use, id);
  const { target, effect } = askedIn(state, bookEffect);
  const time = readSeconds(spell.time) === null ? `[${spell.time || 'varies'}]` : span(state?.seconds ?? 0);
  return {
    name: title ? `${spell.name}, “${title}”` : spell.name,
    target,
    effect: [effect, spell.reference].filter(Boolean).join(' · '),
    cost: `${energyText(spell, energyIn(state))} · ${time}`,
  };
}

export function bookReference(scene: Scene): Record<string, Candidate[]> {
  const { settings } = scene.campaign.header;
  const used = (things: Castable[], use: Use): Candidate[] =>
    things.map((thing) => ({ name: thing.spell.name, lines: 1, row: () => rowFor(scene, use, thing) }));
  const librams = shelfOf(scene).filter(
    (libram) => !castObjections(readerOf(scene), libram, 'normal', settings).length,
  );
  return {
    Librams: used(librams, 'ritual'),
    'From memory': settings.libramsOnly ? [] : used(scene.caster.sheet.spells, 'memory'),
  };
}

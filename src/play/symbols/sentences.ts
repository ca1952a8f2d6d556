import type { PieceKind } from '../../rules/symbols/points';
import { describeSpell, type Inscription } from '../../rules/symbols/spell';
import { waitsFor } from '../../rules/symbols/triggers';
import { span } from '../../rules/time';
import { count, levelled, listed, stopped } from '../../rules/words';
import { parchmentName } from '../hand-over/parcel';
import type { Roll } from '../history/journal';
import type { SentenceTable } from '../names';
import { type Parchment, type Rune, runeName } from './belongings';

type OfSpell = { spell: Inscription };
type OfParchment = { parchment: Pick<Parchment, 'spell' | 'unread'> };
type OfRune = { rune: Omit<Rune, 'maker'> };
type Name = { name: string };

/** One parchment's turn in preparing a loadout. */
export interface Drawing extends OfSpell {
  fate: 'ready' | 'spoiled' | 'barred' | 'under-way';
  /** Why it cannot be drawn, if it cannot. */
  bar: string | undefined;
  /** What the GM could waive. */
  objections: string[];
  chance: number;
  seconds: number;
  energy: number;
  /** How many rolls it can take, and those that it took. */
  stages: number;
  rolls: Roll[];
}

/** What an edit changes for one who knows the spell. Each pair is before and after. */
interface KnownEdit {
  casterId: string;
  name: string;
  points: [number, number];
  lowestSymbol: [number, number];
  /** The symbols that it now needs, and that the caster does not know. */
  unknown: string[];
  becomes: PieceKind | null;
}

export const symbolSentences = {
  'add-piece': (piece: OfSpell & { place?: string }) => `Add ${runeName(piece)}`,
  'give-parchment': ({ parchment, toId }: OfParchment & { toId: string | null }, names) =>
    `Give ${parchmentName(parchment)} ${toId === null ? 'away' : `to ${names.caster(toId)}`}`,
  'discard-parchment': ({ parchment }: OfParchment) => `Discard ${parchmentName(parchment)}`,
  'reveal-parchment': ({ spell }: OfSpell) => `The parchment is ${levelled(spell)}`,
  'erase-rune': ({ rune }: OfRune) => `Erase ${runeName(rune)}`,
  'change-rune': ({ rune }: OfRune) => `Change ${runeName(rune)}`,
  prepare: ({ name }: { name: string | null }) => (name === null ? 'Prepare as before' : `Prepare “${name}”`),
  'save-loadout': ({ name }: Name) => `Save the loadout “${name}”`,
  'delete-loadout': ({ name }: Name) => `Delete the loadout “${name}”`,
  'save-spells': ({ spells }: { spells: string[] }) =>
    `Save ${spells.length === 1 ? spells.join() : count(spells.length, 'spell')}`,
  'learn-symbol-spell': ({ spell }: OfSpell) => `Learn ${levelled(spell)}`,
  'learned-trigger': ({ trigger }: { trigger: string }) => `It goes off when ${trigger}.`,
  'save-lexicon': ({ name }: Name) => `Save ${name}`,
  'save-place': ({ name, was }: Name & { was: string | null }) =>
    was === null ? `Add ${name}` : `Rename ${was} to ${name}`,
  'delete-listed': ({ name }: Name) => `Delete ${name}`,

  'parchment-ready': ({ spell }: OfSpell) => `${levelled(spell)} is ready.`,
  'rune-placed': ({ rune: { spell, place } }: OfRune) =>
    stopped(`${levelled(spell)} is in place${place && `: ${place}`}`),
  'rune-waits': ({ rune }: OfRune) =>
    stopped(
      `The rune waits until ${waitsFor(rune) || 'it is triggered'}${rune.exempt && `. Not set off by: ${rune.exempt}`}`,
    ),
  displaced: ({ spell, place }: OfSpell & { casterId: string; place?: string }) =>
    `An older ${spell.kind}, ${runeName({ spell, place })}, is displaced ${spell.kind === 'rune' ? 'and ends' : 'to the satchel'}.`,
  spoiled: ({ spell }: OfSpell) => `${levelled(spell)} is spoiled. Only the time is lost.`,
  'no-rune': () => 'No rune is left.',
  'rune-is-dud': () => 'Nothing happens: the rune never took, and is gone.',
  'made-permanent': () => 'The rune is permanent.',
  'gm-improvising-cost': ({ fp }: { fp: number }) => `The GM sets the improvisation’s cost at ${fp}.`,
  'improvising-refunded': () => 'The critical success refunds the energy.',
  'improvising-fails': ({ critical }: { critical: boolean }) =>
    `The improvisation fails, and nothing is drawn.${critical ? ' What else goes wrong is the GM’s call.' : ''}`,
  'activation-fails': ({ usedUp }: { usedUp: boolean }) => `The parchment is ${usedUp ? 'used up' : 'still ready'}.`,
  'activation-broken': ({ kept }: { kept: boolean }) => `It costs nothing${kept ? ', and the parchment is kept' : ''}.`,
  'study-fails': () => 'It stays in the satchel. Only the time is lost.',
  'parchment-read': ({ spell }: OfSpell) => `It is ${levelled(spell)}.`,
  'spell-does': ({ spell }: OfSpell, { settings }) => describeSpell(spell, settings),
  'in-satchel': () => 'It is in the satchel, to be studied.',
  'rune-discharged': ({ rearms, place }: { rearms: boolean; place: string }) =>
    `The rune${place && ` (${place})`} ${rearms ? 'will be armed again in an hour' : 'is spent'}.`,
  drawing: ({ spell, bar }: Drawing) => (bar ? `${levelled(spell)} is left out. ${bar}` : ''),
  took: ({ seconds }: { seconds: number }) => `It took ${span(seconds)}.`,
  'known-edited': ({ casterId, name, points, lowestSymbol, unknown, becomes }: KnownEdit, names) => {
    const changes = [
      becomes && `it becomes a ${becomes}`,
      points[0] !== points[1] && `it costs ${count(points[1], 'point')} in place of ${points[0]}`,
      unknown.length > 0 && `they do not know ${listed(unknown)}`,
      lowestSymbol[0] !== lowestSymbol[1] && `its lowest symbol is ${lowestSymbol[1]} in place of ${lowestSymbol[0]}`,
    ].filter(Boolean);
    return `${names.caster(casterId)} knows ${name}: ${changes.join('; ') || 'it changes at the same price'}.`;
  },
  'beyond-empowerment': ({ objection }: { objection: string }) => objection,
  'spells-lost': ({ casterId, symbols, spells }: { casterId: string; symbols: string[]; spells: string[] }, names) =>
    `Without ${listed(symbols)}, ${names.caster(casterId)} cannot draw ${listed(spells)}.`,
  'symbol-removed': ({ symbol, spells }: { symbol: Name; spells: string[] }) =>
    spells.length
      ? `Without ${symbol.name}, only a caster who already knows that symbol can draw ${listed(spells)}.`
      : '',
  'symbols-repriced': ({ casterId, from, to }: { casterId: string; from: number; to: number }, names) =>
    `${names.caster(casterId)}’s symbols in it keep their levels, and are now worth ${count(to, 'point')}, not ${from}.`,
  'no-longer-known': ({ casterId }: { casterId: string }, names) => `${names.caster(casterId)} no longer knows it.`,
  'lexicon-deleted': () => 'Its spells, its parchments and runes, and the casters’ skills in it are kept.',
} satisfies SentenceTable;

import { describeSpell } from '../../rules/symbols/spell';
import { waitsFor } from '../../rules/symbols/triggers';
import { span } from '../../rules/time';
import { count, levelled, listed, stopped } from '../../rules/words';
import type { SymbolFacts } from '../model/facts';
import { parchmentName } from '../model/parcel';
import { runeName } from '../model/symbols';
import type { Sentences } from './names';
import { describeObjection } from './objections';

export const symbolSentences: Sentences<SymbolFacts> = {
  'add-piece': (piece) => `Add ${runeName(piece)}`,
  'give-parchment': ({ parchment, toId }, names) =>
    `Give ${parchmentName(parchment)} ${toId === null ? 'away' : `to ${names.caster(toId)}`}`,
  'discard-parchment': ({ parchment }) => `Discard ${parchmentName(parchment)}`,
  'reveal-parchment': ({ spell }) => `The parchment is ${levelled(spell)}`,
  'erase-rune': ({ rune }) => `Erase ${runeName(rune)}`,
  'change-rune': ({ rune }) => `Change ${runeName(rune)}`,
  refill: ({ name }) => (name === null ? 'Refill as before' : `Refill with “${name}”`),
  'save-loadout': ({ name }) => `Save the loadout “${name}”`,
  'delete-loadout': ({ name }) => `Delete the loadout “${name}”`,
  'save-spells': ({ spells }) => `Save ${spells.length === 1 ? spells.join() : count(spells.length, 'spell')}`,
  'learn-symbol-spell': ({ spell }) => `Learn ${levelled(spell)}`,
  'learned-trigger': ({ trigger }) => `It goes off when ${trigger}.`,
  'save-lexicon': ({ name }) => `Save ${name}`,
  'save-place': ({ name, was }) => (was === null ? `Add ${name}` : `Rename ${was} to ${name}`),
  'delete-listed': ({ name }) => `Delete ${name}`,

  'parchment-ready': ({ spell }) => `${levelled(spell)} is ready.`,
  'rune-placed': ({ rune: { spell, place } }) => stopped(`${levelled(spell)} is in place${place && `: ${place}`}`),
  'rune-waits': ({ rune }) =>
    stopped(
      `The rune waits until ${waitsFor(rune) || 'it is triggered'}${rune.exempt && `. Not set off by: ${rune.exempt}`}`,
    ),
  displaced: ({ spell, place }) =>
    `An older ${spell.kind}, ${runeName({ spell, place })}, is displaced ${spell.kind === 'rune' ? 'and ends' : 'to the satchel'}.`,
  spoiled: ({ spell }) => `${levelled(spell)} is spoiled. Only the time is lost.`,
  'no-rune': () => 'No rune is left.',
  'rune-is-dud': () => 'Nothing happens: the rune never took, and is gone.',
  'made-permanent': () => 'The rune is permanent.',
  'gm-improvising-cost': ({ fp }) => `The GM sets the improvisation’s cost at ${fp}.`,
  'improvising-refunded': () => 'The critical success refunds the energy.',
  'improvising-fails': ({ critical }) =>
    `The improvisation fails, and nothing is drawn.${critical ? ' What else goes wrong is the GM’s call.' : ''}`,
  'activation-fails': ({ usedUp }) => `The parchment is ${usedUp ? 'used up' : 'still ready'}.`,
  'activation-broken': ({ kept }) => `It costs nothing${kept ? ', and the parchment is kept' : ''}.`,
  'study-fails': () => 'It stays in the satchel. Only the time is lost.',
  'parchment-read': ({ spell }) => `It is ${levelled(spell)}.`,
  'spell-does': ({ spell }, { settings }) => describeSpell(spell, settings),
  'in-satchel': () => 'It is in the satchel, to be studied.',
  'rune-discharged': ({ rearms, place }) =>
    `The rune${place && ` (${place})`} ${rearms ? 'will be armed again in an hour' : 'is spent'}.`,
  drawing: ({ spell, bar }, names) => (bar ? `${levelled(spell)} is left out. ${describeObjection(bar, names)}` : ''),
  took: ({ seconds }) => `It took ${span(seconds)}.`,
  'known-edited': ({ casterId, name, points, lowestSymbol, unknown, becomes }, names) => {
    const changes = [
      becomes && `it becomes a ${becomes}`,
      points[0] !== points[1] && `it costs ${count(points[1], 'point')} in place of ${points[0]}`,
      unknown.length > 0 && `they do not know ${listed(unknown)}`,
      lowestSymbol[0] !== lowestSymbol[1] && `its lowest symbol is ${lowestSymbol[1]} in place of ${lowestSymbol[0]}`,
    ].filter(Boolean);
    return `${names.caster(casterId)} knows ${name}: ${changes.join('; ') || 'it changes at the same price'}.`;
  },
  'beyond-empowerment': ({ objection }, names) => describeObjection(objection, names),
  'spells-lost': ({ casterId, symbols, spells }, names) =>
    `Without ${listed(symbols)}, ${names.caster(casterId)} cannot draw ${listed(spells)}.`,
  'symbol-removed': ({ symbol, spells }) =>
    spells.length
      ? `Without ${symbol.name}, only a caster who already knows that symbol can draw ${listed(spells)}.`
      : '',
  'symbols-repriced': ({ casterId, from, to }, names) =>
    `${names.caster(casterId)}’s symbols in it keep their levels, and are now worth ${count(to, 'point')}, not ${from}.`,
  'no-longer-known': ({ casterId, points }, names) =>
    `${names.caster(casterId)} no longer knows it, and its ${count(points, 'point')} ${points === 1 ? 'is' : 'are'} not refunded.`,
  'original-stays': () => 'The original can still be found in Spells, and learned again.',
  'symbol-learned': ({ name }) => `The symbol ${name} is learned with it.`,
  'trigger-changed': ({ casterId, name, trigger }, names) =>
    `${names.caster(casterId)} now knows ${name} to go off when ${trigger}.`,
  'lexicon-deleted': ({ shipped }) =>
    `The spells that the campaign holds, the parchments and runes, and the casters’ skills in it are kept. Inkcast’s own spells are no longer offered in it${shipped ? ', until it is brought back under Lexicons' : ''}.`,
};

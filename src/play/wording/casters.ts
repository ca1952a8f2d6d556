import { typeText } from '../../rules/damage-types';
import type { Spoilable } from '../../rules/effects/effect';
import { settingText } from '../../rules/setting-text';
import { SETTINGS } from '../../rules/settings';
import { span } from '../../rules/time';
import { capitalised, count, few, grouped, listed } from '../../rules/words';
import { figureText, signed } from '../../rules/working';
import type { WoundRoll } from '../../rules/wounds';
import { type Peril, UPKEEP_NAMES } from '../model/caster';
import type { CasterFacts } from '../model/facts';
import { paymentText } from './amounts';
import type { Sentences } from './names';
import { describeObjection } from './objections';

const PERILS: Record<Peril, string> = {
  death: 'a roll to stay alive',
  major: 'the major wound',
  conscious: 'the rolls to stay conscious, until the next wound',
  stun: 'the stun',
  unconscious: 'unconsciousness',
  dead: 'death',
};

const SURVIVALS: Record<WoundRoll, string> = {
  death: 'clings to life',
  major: 'stays on their feet',
  conscious: 'stays conscious for this turn',
  stun: 'shakes off the stun',
};

const SPOILABLES: Record<Spoilable, string> = {
  stone: 'charged stone',
  parchment: 'ready parchment',
  parchments: 'ready parchment',
  spells: 'running spell',
};

export const casterSentences: Sentences<CasterFacts> = {
  joins: ({ casterId }, names) => `${names.caster(casterId)} joins the table`,
  'edit-caster': ({ casterId }, names) => `Edit ${names.caster(casterId)}`,
  'delete-caster': ({ casterId }, names) => `Delete ${names.caster(casterId)}`,
  'set-pool': ({ pool, from, to }, names) => `${names[pool]} ${from} to ${to}`,
  'set-stone': ({ name, from, to }) => `${name} ${from} to ${to}`,
  'spare-reserve': ({ spares }) => (spares ? 'Keep the reserve' : 'Spend the reserve first'),
  hurt: ({ casterId, pool, injury, blow, dr }, names) =>
    `${names.caster(casterId)} loses ${injury || 'no'} ${names[pool]}${blow ? `: ${blow.damage} ${typeText(blow)}, against DR ${dr}` : ''}`,
  heal: ({ casterId, pool, amount }, names) => `${names.caster(casterId)} regains ${amount} ${names[pool]}`,
  'spend-fp': ({ fp }, names) => `Spend ${fp} ${names.fp}`,
  'missile-lost': ({ casterId, spell }, names) => `${names.whose(casterId) || 'The '}${spell} in hand is lost.`,
  'end-effect': ({ effect }, names) => `End ${names.effect(effect)}`,
  maintain: ({ effect }) => `Maintain ${effect.name} for ${span(effect.seconds)}`,
  'set-upkeep': ({ effect }, names) => `${names.effect(effect)}: ${UPKEEP_NAMES[effect.upkeep].toLowerCase()}`,
  'change-settings': () => 'Change the campaign’s settings',

  'gm-allows': ({ objection }, names) => `GM allows it: ${describeObjection(objection, names)}`,
  paid: ({ payment }, names) => `Paid ${paymentText(payment, names)}.`,
  overdrawn: ({ hp }, names) => `Spending below 0 ${names.fp} costs ${hp} ${names.hp}.`,
  refunded: (_, names) => `In very high mana a mage’s ${names.fp} come back.`,
  fatigue: ({ casterId, fatigue }, names) => `${names.caster(casterId)} is ${fatigue}.`,
  'pool-left': ({ casterId, pool, left }, names) =>
    `${names.caster(casterId)} has ${figureText(left)} ${names[pool]} left.`,
  shock: ({ casterId, penalty }, names) =>
    `${capitalised(`${names.whose(casterId)}shock`)} is −${penalty} on the next turn.`,
  reeling: ({ casterId }, names) => `${names.caster(casterId)} is reeling.`,
  'major-wound': ({ casterId }, names) => `A major wound: ${names.caster(casterId)} must roll HT or be stunned.`,
  failing: ({ casterId, modifier }, names) =>
    `${names.caster(casterId)} must roll HT${modifier ? signed(modifier) : ''} each turn to stay conscious.`,
  'death-rolls': ({ casterId, rolls }, names) =>
    `${names.caster(casterId)} must make ${rolls > 1 ? `${rolls} HT rolls` : 'an HT roll'} to stay alive.`,
  falls: ({ casterId, fall }, names) => `${names.caster(casterId)} is ${fall}.`,
  survives: ({ casterId, roll }, names) => `${names.caster(casterId)} ${SURVIVALS[roll]}.`,
  'comes-round': ({ casterId }, names) => `${names.caster(casterId)} comes round.`,
  'skip-peril': ({ peril }) => `Skip ${PERILS[peril]}`,
  convalesces: ({ casterId, ht, rolls, made, healed, down }, names) =>
    `${names.caster(casterId)} makes ${grouped(made)} of ${count(rolls, 'daily roll')} against HT ${ht}, heals ${healed ? `${healed} ${names.hp}` : 'nothing'}, and is ${down ? `still ${down} ${names.hp} down` : 'whole again'}.`,
  'stone-drained': ({ casterId, name, points }, names) =>
    `${names.whose(casterId)}${name} is drained of ${count(points, 'point')}.`,
  blotted: ({ casterId, spells }, names) =>
    `${names.whose(casterId)}${listed(spells)} ${spells.length > 1 ? 'are' : 'is'} blotted, and must be studied again from the satchel.`,
  'nothing-to-spoil': ({ what, fp }, names) => `Finding no ${SPOILABLES[what]}, it takes ${fp} ${names.fp}.`,
  distracted: ({ casterId }, names) => `${names.caster(casterId)} must roll Will to keep on.`,
  'levels-follow': ({ spells }) =>
    `Known spells follow IQ and talent: ${few(spells.map(({ name, level }) => `${name} ${level}`))}.`,
  'listed-twice': ({ spells }) => `Listed more than once, and kept at the best level: ${few(spells)}.`,
  'campaign-renamed': ({ name }) => `The campaign is now called ${name}.`,
  'setting-changed': ({ key, from, to }) =>
    `${SETTINGS[key].label}: ${settingText(key, from)} → ${settingText(key, to)}.`,
  'failure-line-changed': ({ total, line }) =>
    `The critical failure line on ${total} is ${line ? `now “${line}”` : 'erased'}.`,
  'house-rules-changed': ({ erased }) => `The house rules are ${erased ? 'erased' : 'written anew'}.`,
};

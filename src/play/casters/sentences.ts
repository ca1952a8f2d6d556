import type { Spoilable } from '../../rules/effects/effect';
import type { Fatigue, Payment } from '../../rules/energy';
import type { Pools } from '../../rules/pools';
import { settingText } from '../../rules/setting-text';
import { type SettingKey, type Settings, SETTINGS } from '../../rules/settings';
import { span } from '../../rules/time';
import { count, few, grouped, listed } from '../../rules/words';
import { figureText, signed } from '../../rules/working';
import type { SentenceTable } from '../names';
import type { Fall, WoundRoll } from './body';
import { type RunningEffect, UPKEEP_NAMES } from './caster';
import { paymentText } from './payment-text';
import type { Peril } from './perils';

type Whose = { casterId: string };
type Change = { from: number; to: number };

type Convalescence = Whose & Record<'ht' | 'rolls' | 'made' | 'healed' | 'down', number>;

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

export const casterSentences = {
  joins: ({ casterId }: Whose, names) => `${names.caster(casterId)} joins the table`,
  'edit-caster': ({ casterId }: Whose, names) => `Edit ${names.caster(casterId)}`,
  'delete-caster': ({ casterId }: Whose, names) => `Delete ${names.caster(casterId)}`,
  'set-pool': ({ pool, from, to }: Change & { pool: keyof Pools }, names) => `${names[pool]} ${from} to ${to}`,
  'set-stone': ({ name, from, to }: Change & { name: string }) => `${name} ${from} to ${to}`,
  'spare-reserve': ({ spares }: { spares: boolean }) => (spares ? 'Keep the reserve' : 'Spend the reserve first'),
  hit: ({ hp }: { hp: number }, names) => `Hit for ${hp} ${names.hp}`,
  'end-effect': ({ effect }: { effect: RunningEffect }, names) => `End ${names.effect(effect)}`,
  maintain: ({ effect }: { effect: RunningEffect }) => `Maintain ${effect.name} for ${span(effect.seconds)}`,
  'set-upkeep': ({ effect }: { effect: RunningEffect }, names) =>
    `${names.effect(effect)}: ${UPKEEP_NAMES[effect.upkeep].toLowerCase()}`,
  'change-settings': () => 'Change the campaign’s settings',

  'gm-allows': ({ objection }: { objection: string }) => `GM allows it: ${objection}`,
  paid: ({ payment }: { payment: Payment }, names) => `Paid ${paymentText(payment, names)}.`,
  overdrawn: ({ hp }: { hp: number }, names) => `Spending below 0 ${names.fp} costs ${hp} ${names.hp}.`,
  refunded: (_: unknown, names) => `In very high mana a mage’s ${names.fp} come back.`,
  fatigue: ({ casterId, fatigue }: Whose & { fatigue: Fatigue }, names) => `${names.caster(casterId)} is ${fatigue}.`,
  'pool-left': ({ casterId, pool, left }: Whose & { pool: keyof Pools; left: number }, names) =>
    `${names.caster(casterId)} has ${figureText(left)} ${names[pool]} left.`,
  shock: ({ penalty }: { penalty: number }) => `Shock is −${penalty} on the next turn.`,
  reeling: ({ casterId }: Whose, names) => `${names.caster(casterId)} is reeling.`,
  'major-wound': ({ casterId }: Whose, names) => `A major wound: ${names.caster(casterId)} must roll HT or be stunned.`,
  failing: ({ casterId, modifier }: Whose & { modifier: number }, names) =>
    `${names.caster(casterId)} must roll HT${modifier ? signed(modifier) : ''} each turn to stay conscious.`,
  'death-rolls': ({ casterId, rolls }: Whose & { rolls: number }, names) =>
    `${names.caster(casterId)} must make ${rolls > 1 ? `${rolls} HT rolls` : 'an HT roll'} to stay alive.`,
  falls: ({ casterId, fall }: Whose & { fall: Fall }, names) => `${names.caster(casterId)} is ${fall}.`,
  survives: ({ casterId, roll }: Whose & { roll: WoundRoll }, names) => `${names.caster(casterId)} ${SURVIVALS[roll]}.`,
  'comes-round': ({ casterId }: Whose, names) => `${names.caster(casterId)} comes round.`,
  'wave-away': ({ peril }: { peril: Peril }) => `The table waves away ${PERILS[peril]}`,
  convalesces: ({ casterId, ht, rolls, made, healed, down }: Convalescence, names) =>
    `${names.caster(casterId)} makes ${grouped(made)} of ${count(rolls, 'daily roll')} against HT ${ht}, heals ${healed ? `${healed} ${names.hp}` : 'nothing'}, and is ${down ? `still ${down} ${names.hp} down` : 'whole again'}.`,
  'stone-drained': ({ casterId, name, points }: Whose & { name: string; points: number }, names) =>
    `${names.whose(casterId)}${name} is drained of ${count(points, 'point')}.`,
  blotted: ({ casterId, spells }: Whose & { spells: string[] }, names) =>
    `${names.whose(casterId)}${listed(spells)} ${spells.length > 1 ? 'are' : 'is'} blotted, and must be studied again from the satchel.`,
  'nothing-to-spoil': ({ what, fp }: { what: Spoilable; fp: number }, names) =>
    `Finding no ${SPOILABLES[what]}, it takes ${fp} ${names.fp}.`,
  distracted: () => 'Keeping on takes a Will roll.',
  'levels-follow': ({ spells }: { spells: { name: string; level: number }[] }) =>
    `Known spells follow IQ and talent: ${few(spells.map(({ name, level }) => `${name} ${level}`))}.`,
  'listed-twice': ({ spells }: { spells: string[] }) =>
    `Listed more than once, and kept at the best level: ${few(spells)}.`,
  'campaign-renamed': ({ name }: { name: string }) => `The campaign is now called ${name}.`,
  'setting-changed': ({ key, from, to }: { key: SettingKey } & Record<'from' | 'to', Settings[SettingKey]>) =>
    `${SETTINGS[key].label}: ${settingText(key, from)} → ${settingText(key, to)}.`,
  'failure-line-changed': ({ total, line }: { total: number; line: string }) =>
    `The critical failure line on ${total} is ${line ? `now “${line}”` : 'erased'}.`,
  'house-rules-changed': ({ erased }: { erased: boolean }) =>
    `The house rules are ${erased ? 'erased' : 'written anew'}.`,
} satisfies SentenceTable;

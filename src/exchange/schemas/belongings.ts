import * as v from 'valibot';
import type { Writing } from '../../play/model/books';
import { type RunningEffect, UPKEEPS } from '../../play/model/caster';
import type { Subject } from '../../play/model/subject';
import type { Parchment, PlacedRune, Rune } from '../../play/model/symbols';
import { inscription, libram, spellEffect } from './magic';
import { amount, flag, id, keptRoll, level, list, maybe, named, shape, text, whole } from './values';

const piece = { id, spell: inscription, maker: v.object(named) };
export const placing = { place: text, word: v.exactOptional(text), exempt: text, destination: text, permanent: flag };
export const parchment = shape<Parchment>()(v.object({ ...piece, revision: whole, unread: flag }));
const waiting = { ...placing, activation: maybe(keptRoll), lowestSkill: level, armedAt: whole, prepaid: whole };
export const rune = shape<Rune>()(v.object({ ...piece, ...waiting }));
export const placedRune = shape<PlacedRune>()(v.object({ id, spell: inscription, ...waiting, note: text }));

export const subject = shape<Subject>()(v.object({ casterId: maybe(id), name: text }));

export const targeting = { subjects: list(subject), answers: v.record(v.string(), amount) };

export const castFields = {
  name: text,
  level: amount,
  roll: keptRoll,
  skill: level,
  destination: text,
  prepaid: maybe(whole),
};

export const runningEffect = shape<RunningEffect>()(
  v.object({
    ...named,
    spellIds: list(text),
    subjects: list(subject),
    onArea: flag,
    detail: text,
    seconds: v.pipe(whole, v.minValue(1)),
    endsAt: whole,
    maintenance: maybe(v.pipe(amount, v.minValue(0))),
    upkeep: v.picklist(UPKEEPS),
    spellOn: flag,
    concentration: flag,
    margin: maybe(whole),
    cast: v.object(castFields),
    holds: list(spellEffect),
    offer: maybe(
      v.object({
        label: text,
        effects: list(spellEffect),
        onSubject: flag,
        every: v.exactOptional(whole),
        uses: v.exactOptional(whole),
      }),
    ),
    usedAt: v.exactOptional(v.pipe(v.number(), v.safeInteger())),
  }),
);

const skill = maybe(level);
export const commission = {
  libram,
  copy: flag,
  scribe: maybe(
    v.object({
      name: text,
      wage: amount,
      knowsEnchantment: flag,
      spellSkill: skill,
      writing: skill,
      teaching: skill,
      calligraphy: skill,
    }),
  ),
};
export const writing = shape<Writing>()(
  v.object({
    id,
    ownerId: id,
    ...commission,
    days: whole,
    daysDone: whole,
    daysLost: whole,
    spare: whole,
    wagesPaid: amount,
  }),
);

export const stoneDetails = { ...named, capacity: amount, charge: amount, recharges: flag };

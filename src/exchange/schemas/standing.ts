import * as v from 'valibot';
import { FALLS } from '../../play/model/caster';
import type { Followed } from '../../play/model/followed';
import { amount, between, flag, id, level, list, maybe, shape, text, whole } from './values';

export const rest = v.object({ since: whole, secondsPerFp: v.pipe(whole, v.minValue(1)), until: maybe(whole) });

const mentions = list(
  v.object({ name: text, left: maybe(v.pipe(whole, v.minValue(0))), kept: v.exactOptional(v.literal(true)) }),
);
const lists = v.object({ tasks: mentions, effects: mentions, ready: mentions, runes: mentions, carried: mentions });

export const standing = v.object({
  kind: v.literal('standing'),
  id,
  name: text,
  shownAt: amount,
  attributes: v.object({ iq: level, will: level, per: level, dx: level, ht: level }),
  pools: v.object({ fp: amount, hp: amount, er: amount }),
  full: v.object({ fp: between(1, 100_000), hp: between(1, 100_000), er: between(0, 100_000) }),
  erSince: maybe(whole),
  stones: list(v.object({ name: text, capacity: amount, charge: amount, recharges: flag, gathered: amount })),
  rest: maybe(rest),
  fall: maybe(v.picklist(FALLS)),
  lists,
});

export const followed = shape<Followed>()(
  v.object({ knownAs: list(id), shownAt: amount, listed: maybe(v.object({ lists, readAt: whole })) }),
);

import type { Settings } from '../../rules/settings';
import { slotsOf } from '../../rules/symbols/skills';
import type { Inscription } from '../../rules/symbols/spell';
import type { Scene } from '../model/campaign';
import type { Caster } from '../model/caster';
import { type Fact, factsOf, type Outcome } from '../model/facts';
import type { Objection } from '../model/objections';
import type { Play } from '../model/play';
import type { Parchment, Rune } from '../model/symbols';

export const takesSlot = (rune: Pick<Rune, 'permanent'>, settings: Settings): boolean =>
  !rune.permanent || settings.permanentTakesSlot;

export const slottedRunes = ({ caster, campaign }: Scene): Rune[] =>
  caster.symbols.runes.filter((rune) => takesSlot(rune, campaign.header.settings));

/** The oldest, which must go to make room for `arriving` more. */
const overflow = <T>(caster: Caster, held: T[], arriving: number): T[] =>
  held.slice(0, Math.max(0, held.length + arriving - slotsOf(caster.sheet)));

export const parchmentWarnings = ({ caster }: Scene): Objection[] =>
  overflow(caster, caster.symbols.ready, 1).map(({ spell }) => ({ is: 'displaces-oldest', spell }));

export const runeWarnings = (scene: Scene): Objection[] =>
  overflow(scene.caster, slottedRunes(scene), 1).map((rune) => ({
    is: 'displaces-oldest',
    spell: rune.spell,
    place: rune.place,
  }));

export function enforceSlots(play: Play, scene: Scene): void {
  const { caster } = scene;
  const parchments = overflow(caster, caster.symbols.ready, 0);
  const runes = overflow(caster, slottedRunes(scene), 0);
  caster.symbols.ready = caster.symbols.ready.slice(parchments.length);
  caster.symbols.carried.push(...parchments);
  caster.symbols.runes = caster.symbols.runes.filter((rune) => !runes.includes(rune));
  play.record(...[...parchments, ...runes].map((piece): Fact => ({ is: 'displaced', casterId: caster.id, ...piece })));
}

/** Those of `wanted` that none of `had` stands for, one for one. */
export function lacking(wanted: Inscription[], had: Inscription[]): Inscription[] {
  const unmatched = [...had];
  return wanted.filter((spell) => {
    const index = unmatched.findIndex(({ id, level }) => id === spell.id && level === spell.level);
    if (index >= 0) unmatched.splice(index, 1);
    return index < 0;
  });
}

export const readySpells = (caster: Caster): Inscription[] => caster.symbols.ready.map(({ spell }) => spell);

/** The spells of the last loadout that no ready parchment stands for. */
export function missingFromLoadout(caster: Caster): Inscription[] {
  const missing = lacking(caster.symbols.loadout, readySpells(caster));
  return missing.slice(Math.max(0, missing.length + caster.symbols.ready.length - slotsOf(caster.sheet)));
}

export function dropParchment(caster: Caster, id: string): void {
  caster.symbols.ready = caster.symbols.ready.filter((parchment) => parchment.id !== id);
  caster.symbols.carried = caster.symbols.carried.filter((parchment) => parchment.id !== id);
}

export function makeReady(play: Play, scene: Scene, parchment: Parchment): void {
  const { caster } = scene;
  dropParchment(caster, parchment.id);
  caster.symbols.ready.push({ ...parchment, unread: false });
  play.announce({ is: 'parchment-ready', spell: parchment.spell });
  enforceSlots(play, scene);
  // A stranger's parchment is used once, and is nothing that the caster drew before.
  const own = caster.symbols.ready.filter(({ maker }) => maker.id === caster.id).map(({ spell }) => spell);
  if (parchment.maker.id === caster.id) caster.symbols.loadout = [...missingFromLoadout(caster), ...own];
}

export function placeRune(play: Play, scene: Scene, rune: Rune): void {
  scene.caster.symbols.runes.push(rune);
  play.announce({ is: 'rune-placed', rune });
  play.record({ is: 'rune-waits', rune });
  enforceSlots(play, scene);
}

export const heldParchment = (caster: Caster, id: string): Parchment | undefined =>
  [...caster.symbols.ready, ...caster.symbols.carried].find((parchment) => parchment.id === id);

/** The pieces that an outcome takes out of their slots, to be said beforehand. */
export const displacementWarnings = (outcome: Pick<Outcome, 'facts'>): Objection[] =>
  factsOf(outcome, 'displaced').map(({ spell }) => ({ is: 'will-displace', spell }));

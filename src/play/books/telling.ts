import { type BookSpell, bookSpellId, type Doing, isOfClass, mechanicsOf, type Told } from '../../rules/books/spell';
import { completedWeapon, type Weapon } from '../../rules/books/weapon';
import { succeeded } from '../../rules/dice';
import { findEffect } from '../../rules/effects/table';
import { UNROLLED } from '../../rules/stage';
import { fingerprint } from '../../rules/words';
import type { UntoldCast } from '../model/books';
import type { Campaign, Scene } from '../model/campaign';
import { type Caster, casterOf } from '../model/caster';
import type { LootRecord } from '../model/loot';
import { type Play, refuse } from '../model/play';
import type { TaskScene } from '../model/procedure';
import { startSequel } from '../tasks/lifecycle';
import { castSpellOf, effectsOfSpell } from './effects';

// What players have said that their spells do. The header holds it, and every copy of a spell is kept in step.

export const toldOf = ({ header }: Campaign, spell: { id?: string; name: string }): Told | undefined =>
  header.told.find(({ of }) => of === bookSpellId(spell));

interface Holder {
  spell: BookSpell;
}

/** A record's copies of spells: as they are, and as they can be edited. */
type Copies = [held: Holder[], edit: () => Holder[]];

const inLoot = (loot: LootRecord): Holder[] => (loot.kind === 'libram' ? [loot.libram] : []);
const inHand = ({ books: { missile } }: Caster): Holder[] => (missile ? [missile] : []);

/** Unless `all`, only those that this action has changed. */
function copiesIn(play: Play, all: boolean): Copies[] {
  const { campaign, before } = play;
  const changed = <T extends { id: string }>(now: Record<string, T>, was: Record<string, T>): T[] =>
    !all && now === was ? [] : Object.values(now).filter((record) => all || record !== was[record.id]);
  const casters = changed(campaign.casters, before.casters);
  return [
    ...changed(campaign.librams, before.librams).map((book): Copies => [[book], () => [play.edit('librams', book.id)]]),
    ...changed(campaign.writings, before.writings).map(({ id, libram }): Copies => [
      [libram],
      () => [play.edit('writings', id).libram],
    ]),
    ...changed(campaign.loot, before.loot).map((loot): Copies => [
      inLoot(loot),
      () => inLoot(play.edit('loot', loot.id)),
    ]),
    ...casters.map((caster): Copies => [inHand(caster), () => inHand(play.edit('casters', caster.id))]),
    ...casters
      .filter(({ id, sheet }) => all || sheet !== before.casters[id]?.sheet)
      .map(({ id, sheet }): Copies => [sheet.spells, () => play.sheetOf(id).spells]),
  ];
}

/** Edits only the records in which `change` makes a difference. */
function rewrite(copies: Copies[], change: (spell: BookSpell) => BookSpell): void {
  for (const [held, edit] of copies)
    if (held.some(({ spell }) => change(spell) !== spell))
      for (const holder of edit()) holder.spell = structuredClone(change(holder.spell));
}

function keep(play: Play, told: Told): void {
  play.header().told = [...play.campaign.header.told.filter(({ of }) => of !== told.of), structuredClone(told)];
}

/** A telling that arrives with a spell joins the campaign, unless the campaign has as late a one. */
export function settleTellings(play: Play): void {
  const { campaign, before } = play;
  for (const { spell } of copiesIn(play, false).flatMap(([held]) => held)) {
    if (!spell.told) continue;
    const [own, of] = [toldOf(campaign, spell), bookSpellId(spell)];
    if (!own || (spell.told.of === of && spell.told.revision > own.revision)) keep(play, { ...spell.told, of });
  }
  if (!campaign.header.told.length) return;
  const tellings = new Map(campaign.header.told.map((told) => [told.of, told]));
  const retold =
    campaign.header !== before.header && fingerprint(campaign.header.told) !== fingerprint(before.header.told);
  rewrite(copiesIn(play, retold), (spell) => {
    const told = tellings.get(bookSpellId(spell));
    return !told || (spell.told && fingerprint(spell.told) === fingerprint(told)) ? spell : { ...spell, told };
  });
}

/** Follows a casting through its release: it may change its subject there, or come to nothing. */
export function settleUntold({ actor: acting, before, taskId, rolls, facts }: Play): void {
  const actor = acting && casterOf(acting);
  if (!actor?.books.untold || actor.books.untold.taskId !== taskId) return;
  const task = before.casters[actor.id]?.tasks.find(({ id }) => id === taskId);
  if (task?.kind === 'release') actor.books.untold.subject = { ...task.choices.subject };
  if (rolls.some(({ outcome }) => outcome && !succeeded(outcome)) || facts.some(({ is }) => is === 'wasted'))
    actor.books.untold = null;
}

export const heldSpell = ({ campaign, caster }: Scene, heldAs: string): BookSpell | undefined =>
  (campaign.librams[heldAs] ?? caster.sheet.spells.find(({ id }) => id === heldAs))?.spell;

/** The touch and the resistance are already past, and the running spell that was started is started anew. */
function applyTo(
  play: Play,
  scene: Scene & TaskScene,
  { taskId, heldAs, subject, ...casting }: UntoldCast,
  spell: BookSpell,
): void {
  const { caster } = scene;
  const target = castSpellOf(spell, heldAs, casting, UNROLLED);
  const bare = findEffect(effectsOfSpell({ ...spell, told: undefined }, casting), 'lasting');
  const running = bare && caster.effects.findLast(({ spellIds }) => spellIds.includes(heldAs));
  caster.effects = caster.effects.filter((effect) => effect !== running);
  const first = target.effects.findIndex(({ kind }) => kind !== 'touch' && kind !== 'resist');
  const effects = target.effects
    .slice(first)
    .map((effect) =>
      effect.kind === 'lasting' && effect.dice && running ? { ...effect, dice: 0, seconds: running.seconds } : effect,
    );
  startSequel(play, scene, taskId, {
    kind: 'release',
    target: { ...target, effects },
    choices: { subject: running?.subject ?? subject },
  });
}

export const tellingActions = {
  /** With no effects, it takes back what was told. With `taskId`, it also applies to the casting that has just ended. */
  tellSpell(
    play: Play,
    args: { casterId: string; spell: { id?: string; name: string }; doing: Doing; taskId?: string },
  ): void {
    const scene = play.as(args.casterId);
    const { caster, campaign } = scene;
    const { effects, per } = args.doing;
    const told = {
      effects,
      per,
      of: bookSpellId(args.spell),
      revision: (toldOf(campaign, args.spell)?.revision ?? 0) + 1,
    };
    keep(play, told);
    play.title = { is: 'tell-spell', spell: args.spell.name, cleared: !effects.length };
    const cast = caster.books.untold;
    const spell = cast && heldSpell(scene, cast.heldAs);
    if (spell && bookSpellId(spell) === told.of) {
      caster.books.untold = null;
      const justEnded = cast.taskId === args.taskId && !caster.tasks.some(({ id }) => id === cast.taskId);
      if (justEnded) play.taskId = cast.taskId;
      if (justEnded && effects.length && !isOfClass(spell, 'Missile')) applyTo(play, scene, cast, { ...spell, told });
    }
    if (effects.length) play.record({ is: 'spell-told', spell: args.spell.name, doing: args.doing });
  },

  /** Imported spells gain what a library knows of their weapons, and they do not. */
  completeWeapons(play: Play, { weapons }: { weapons: (Weapon & { name: string })[] }): void {
    const named = new Map(weapons.map((weapon) => [bookSpellId(weapon), weapon]));
    const inRitual = Object.values(play.campaign.casters).flatMap(({ tasks }) =>
      tasks.map(({ targetId }) => play.campaign.librams[targetId]?.spell),
    );
    const completed = new Set<string>();
    rewrite(copiesIn(play, true), (spell) => {
      // A spell that was typed in with no damage may only share the name.
      const weapon = spell.imported === null && !spell.damage ? undefined : named.get(bookSpellId(spell));
      const next = weapon && { ...spell, ...completedWeapon(spell, weapon) };
      if (!next || fingerprint(next) === fingerprint(spell)) return spell;
      // A change to its damage would break the ritual.
      if (inRitual.includes(spell) && fingerprint(mechanicsOf(next)) !== fingerprint(mechanicsOf(spell))) return spell;
      completed.add(spell.name);
      return next;
    });
    if (!completed.size) refuse({ is: 'nothing-to-complete' });
    play.title = { is: 'complete-weapons' };
    play.record({ is: 'weapons-completed', spells: [...completed] });
  },
};

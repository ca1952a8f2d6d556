import { levelled } from '../../rules/words';
import { effectName, type Scene, shelfOf } from '../model/campaign';
import type { Lists, Mention, Standing } from '../model/card';
import { openTasks, type RunningEffect } from '../model/caster';
import type { Arrival } from '../model/loot';
import { isEndless } from '../model/running-spells';
import type { Parchment } from '../model/symbols';

function effectMention({ campaign, caster }: Scene, effect: RunningEffect): Mention {
  const subjects = effect.subjects.filter(({ casterId }) => casterId !== caster.id);
  const name = effectName(campaign, {
    ...effect,
    name: levelled({ name: effect.name, level: effect.cast.level }),
    subjects,
  });
  if (effect.upkeep === 'keep') return { name: `${name} (kept up)`, left: null };
  return { name, left: isEndless(effect) ? null : Math.max(0, effect.endsAt - campaign.clock) };
}

const untimed = (name: string): Mention => ({ name, left: null });

/** An id takes more of a code than a name does, so only a thing that has changed hands gives its own. */
const thingMention = (name: string, { id, revision }: Arrival): Mention => ({
  ...untimed(name),
  ...(revision > 0 && { id }),
});

const parchmentMention = (parchment: Parchment): Mention =>
  thingMention(parchment.unread ? 'Unread' : levelled(parchment.spell), parchment);

function listsOf(scene: Scene): Lists {
  const { caster } = scene;
  const { clock } = scene.campaign;
  return {
    tasks: [
      ...openTasks(caster).map(({ title, timed, endsAt }) =>
        timed ? { name: title, left: Math.max(0, endsAt - clock) } : untimed(`${title}: waiting`),
      ),
      ...(caster.books.missile ? [untimed(`${caster.books.missile.spell.name} in hand`)] : []),
      ...(caster.rest ? [untimed('Resting')] : []),
    ],
    effects: caster.effects.map((effect) => effectMention(scene, effect)),
    ready: caster.symbols.ready.map(parchmentMention),
    runes: caster.symbols.runes.map(({ spell, armedAt }) => ({
      name: levelled(spell),
      left: armedAt > clock ? armedAt - clock : null,
    })),
    carried: caster.symbols.carried.map(parchmentMention),
    librams: shelfOf(scene).map((libram) => thingMention(libram.spell.name, libram)),
  };
}

export function standingOf(scene: Scene, shownAt: number): Standing {
  const { caster } = scene;
  const { name, iq, will, per, dx, ht, ...sheet } = caster.sheet;
  return {
    kind: 'standing',
    id: caster.id,
    name,
    shownAt,
    attributes: { iq, will, per, dx, ht },
    pools: { fp: caster.fp, hp: caster.hp, er: caster.er },
    full: { fp: sheet.fp, hp: sheet.hp, er: sheet.er },
    stones: caster.stones.map(({ name, capacity, charge }) => ({ name, capacity, charge })),
    fall: caster.wounds.fall,
    lists: listsOf(scene),
  };
}

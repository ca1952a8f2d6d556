import { banked } from '../../rules/energy';
import { levelled } from '../../rules/words';
import { effectName, type Scene, stoneRate } from '../model/campaign';
import type { RunningEffect } from '../model/caster';
import type { Lists, Mention } from '../model/followed';
import { isEndless } from '../model/running-spells';
import type { Standing } from '../model/standing';
import { shifted } from '../time/set-clock';

export function effectMention({ campaign, caster }: Scene, effect: RunningEffect): Mention {
  const subjects = effect.subjects.filter(
    ({ casterId }) => casterId !== caster.id && !campaign.casters[casterId ?? '']?.rival,
  );
  const name = levelled({ name: effect.name, level: effect.cast.level });
  return {
    name: effectName(campaign, { ...effect, name, subjects }),
    left: isEndless(effect) ? null : Math.max(0, effect.endsAt - campaign.clock),
    ...(effect.upkeep === 'keep' && { kept: true }),
  };
}

/** What this phone itself holds for a caster. */
export function listsOf(scene: Scene): Lists {
  const { tasks, effects, symbols, books } = scene.caster;
  const [{ ready, runes, carried }, { missile }] = [symbols, books];
  const { clock } = scene.campaign;
  const untimed = (name: string): Mention => ({ name, left: null });
  return {
    tasks: [
      ...tasks.map(({ title, timed, endsAt }) =>
        timed ? { name: title, left: Math.max(0, endsAt - clock) } : untimed(`${title}: waiting`),
      ),
      ...(missile ? [untimed(`${missile.spell.name} in hand`)] : []),
    ],
    effects: effects.map((effect) => effectMention(scene, effect)),
    ready: ready.map(({ spell }) => untimed(levelled(spell))),
    runes: runes.map(({ spell, armedAt }) => ({
      name: levelled(spell),
      left: armedAt > clock ? armedAt - clock : null,
    })),
    carried: carried.map(({ spell, unread }) => untimed(unread ? 'Unread' : levelled(spell))),
  };
}

export function standingOf(scene: Scene, shownAt: number): Standing {
  const { caster, campaign } = scene;
  const { name, iq, will, per, dx, ht, ...sheet } = caster.sheet;
  const { erSince, rest } = shifted(caster, -campaign.clock);
  return {
    kind: 'standing',
    id: caster.id,
    name,
    shownAt,
    attributes: { iq, will, per, dx, ht },
    pools: { fp: caster.fp, hp: caster.hp, er: caster.er },
    full: { fp: sheet.fp, hp: sheet.hp, er: sheet.er },
    erSince,
    stones: caster.stones.map((stone) => {
      const { id, since, gathered, ...details } = banked(stone, campaign.clock, stoneRate(campaign.header));
      return { ...details, gathered: Math.floor(gathered * 100) / 100 };
    }),
    rest,
    fall: caster.wounds.fall,
    lists: listsOf(scene),
  };
}

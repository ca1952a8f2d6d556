import { banked, type Powerstone } from '../../rules/energy';
import type { Pools } from '../../rules/pools';
import { blankSheet, type Sheet, withoutRepeats } from '../../rules/sheet';
import type { SymbolSpell } from '../../rules/symbols/spell';
import { readBodyTraits } from '../../rules/traits';
import { clamp } from '../../rules/working';
import { stoneRate } from '../model/campaign';
import { newCaster } from '../model/caster';
import type { Play } from '../model/play';
import { award } from './points';

export type StoneDetails = Pick<Powerstone, 'id' | 'name' | 'capacity' | 'charge' | 'recharges'>;

export const casterActions = {
  addSample(play: Play, { casterId }: { casterId: string }): void {
    addSample(play, casterId);
    play.title = { is: 'joins', casterId };
  },

  /**
   * Adds or edits a caster. What they have spent stays spent, unless `pools` says otherwise. `spells` are newly known
   * ones that the campaign lacks. Known spells follow IQ and talent, unless the sheet is `fromFile` and has its own levels.
   */
  saveCaster(
    play: Play,
    args: {
      casterId: string;
      sheet: Sheet;
      stones: StoneDetails[];
      pools?: Partial<Pools>;
      spells?: SymbolSpell[];
      fromFile?: boolean;
      /** What is left of a new caster's budget, which is their first award. */
      pointsOver?: number;
      /** For a new caster who is the GM's own. */
      rival?: true;
    },
  ): void {
    const { casterId, stones, pools } = args;
    const before = args.fromFile ? undefined : play.campaign.casters[casterId]?.sheet;
    const sheet = play.magics.reduce((after, { edited }) => (before && edited?.(before, after)) ?? after, args.sheet);
    const moved = sheet.spells.filter(({ level }, index) => level !== args.sheet.spells[index]?.level);
    if (moved.length)
      play.record({ is: 'levels-follow', spells: moved.map(({ spell, level }) => ({ name: spell.name, level })) });
    for (const spell of args.spells ?? []) if (!play.campaign.spells[spell.id]) play.put('spells', spell);
    const isNew = !play.campaign.casters[casterId];
    if (isNew) play.put('casters', { ...newCaster(casterId, sheet), ...(args.rival && { rival: true }) });
    const { caster, campaign } = play.as(casterId);
    if (isNew && args.pointsOver) award(play, caster, args.pointsOver);
    caster.fp = clamp(pools?.fp ?? caster.fp + sheet.fp - caster.sheet.fp, -sheet.fp, sheet.fp);
    caster.hp = Math.min(pools?.hp ?? caster.hp + sheet.hp - caster.sheet.hp, sheet.hp);
    caster.er = clamp(pools?.er ?? caster.er + sheet.er - caster.sheet.er, 0, sheet.er);
    caster.sheet = { ...sheet, body: readBodyTraits(sheet.traits), spells: withoutRepeats(sheet.spells) };
    const repeats = sheet.spells.filter((known) => !caster.sheet.spells.includes(known)).map(({ spell }) => spell.name);
    if (repeats.length) play.record({ is: 'listed-twice', spells: [...new Set(repeats)] });
    caster.stones = stones.map(({ id, name, capacity, charge, recharges }) => {
      const old = caster.stones.find((stone) => stone.id === id);
      const progress = old
        ? banked(old, campaign.clock, stoneRate(campaign.header))
        : { since: campaign.clock, gathered: 0 };
      return { ...progress, id, name, capacity, charge: Math.min(charge, capacity), recharges };
    });

    if (isNew && args.rival) for (const magic of play.magics) magic.equipRival?.(play, { campaign, caster });
    play.title = { is: isNew ? 'joins' : 'edit-caster', casterId };
  },

  deleteCaster(play: Play, { casterId }: { casterId: string }): void {
    play.as(casterId);
    play.remove('casters', casterId);
    play.title = { is: 'delete-caster', casterId };
  },
};

const NAME = 'Sample caster';

export function addSample(play: Play, casterId: string): void {
  const samples = Object.values(play.campaign.casters).filter(({ sheet }) => sheet.name.startsWith(NAME)).length;
  const blank = blankSheet();
  const name = samples ? `${NAME} ${samples + 1}` : NAME;
  const skills = { ...blank.skills, gaze: 12, writing: 12 };
  play.put(
    'casters',
    newCaster(casterId, {
      ...blank,
      name,
      iq: 13,
      will: 13,
      per: 13,
      dx: 10,
      ht: 11,
      fp: 11,
      hp: 10,
      magery: 2,
      skills,
    }),
  );
  const scene = play.as(casterId);
  scene.caster.stones = [
    {
      id: play.newId(),
      name: 'Powerstone',
      capacity: 4,
      charge: 4,
      recharges: true,
      since: scene.campaign.clock,
      gathered: 0,
    },
  ];
  for (const magic of play.magics) magic.equipSample(play, scene);
}

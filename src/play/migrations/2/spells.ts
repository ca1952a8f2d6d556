import { fold } from '../../../rules/words';
import { clamp } from '../../../rules/working';
import type { Behaviour1, Lasting1, Piece1, Released1, Spell1 } from './format-1';

// A spell's five optional behaviours become a list of tagged effects.

const within = (value: number, most: number, least = 0): number => clamp(Math.round(value), least, most);
const FARTHEST = 1_000_000_000;
const TEN_YEARS = 315_360_000;

export const effectsOf = ({ aimed, resisted, damaging, followUp, lasting }: Behaviour1): object[] =>
  [
    aimed && { kind: 'aim', skill: 'gaze', maxYards: within(aimed.maxYards, FARTHEST), onSelf: true },
    resisted && { kind: 'resist', by: resisted.by, withRange: resisted.withRange },
    damaging && {
      kind: 'damage',
      dice: damaging.dicePerLevel,
      adds: 0,
      type: damaging.type,
      radius: within(damaging.radius, FARTHEST),
    },
    followUp && { kind: 'follow-up', name: followUp.name, withDistance: followUp.withDistance },
    lasting && {
      kind: 'lasting',
      seconds: within(lasting.seconds, TEN_YEARS, 1),
      grants: lasting.grants,
      perLevel: within(lasting.perLevel, 1000),
      maintenance: null,
      spellOn: false,
    },
  ].filter((effect) => effect !== null);

export const spell2 = ({ behaviour, ...spell }: Spell1): object => ({ ...spell, effects: effectsOf(behaviour) });

export const piece2 = (piece: Piece1): object => ({ ...piece, spell: spell2(piece.spell) });

/** Format 1 knew a cast spell by its name alone. */
export function spellIdsOf(name: string, fromBook: boolean, spells: Spell1[]): string[] {
  const spell = fromBook ? undefined : spells.find((each) => each?.name === name);
  return [spell?.id ?? `book/${fold(name)}`];
}

export const liesOnArea = (lasting: Lasting1 | null): boolean =>
  Boolean(lasting?.spellOn && lasting.detail.endsWith('-yard radius'));

export function castSpell2(
  { name, aimed, resisted, damaging, followUp, lasting }: Released1,
  spells: Spell1[],
): object {
  const [, type = '', radius = '0'] =
    /^(.*?) ?damage(?: to everyone within ([\d,]+) yards?)?$/.exec(damaging?.text ?? '') ?? [];
  return {
    name,
    spellIds: spellIdsOf(name, Boolean(lasting?.spellOn), spells),
    level: 1,
    roll: resisted?.roll ?? { target: 0, total: null, outcome: 'success' },
    skill: followUp?.skill ?? 0,
    destination: followUp?.destination ?? '',
    onArea: liesOnArea(lasting),
    effects: [
      aimed && { kind: 'aim', ...aimed, onSelf: aimed.skill === 'gaze' },
      resisted && { kind: 'resist', by: resisted.by, withRange: resisted.withRange },
      damaging && { kind: 'damage', ...damaging.damage, type, radius: Number(radius.replaceAll(',', '')) },
      followUp && { kind: 'follow-up', name: followUp.name, withDistance: followUp.withDistance },
      lasting && {
        kind: 'lasting',
        seconds: lasting.seconds,
        grants: lasting.detail,
        perLevel: 1,
        maintenance: lasting.maintenance && Math.ceil(lasting.maintenance),
        spellOn: lasting.spellOn,
      },
    ].filter((effect) => effect !== null),
  };
}

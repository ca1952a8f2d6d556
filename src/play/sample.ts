import { blankBookSpell } from '../rules/books/spell';
import { THULI_VANTU } from '../rules/symbols/lexicon';
import { blankLibram } from '../rules/books/libram';
import { blankSheet, type Sheet } from '../rules/sheet';
import { HASTE, TURN_SPIRIT } from '../rules/symbols/article-spells';
import { MINUTE } from '../rules/time';
import { identityOf, newCaster } from './caster';
import type { Play } from './play';
import { shelve } from './books/shelf';

const NAME = 'Sample caster';
const SYMBOL_LEVELS: Record<string, number> = { Move: 14, Body: 13, Control: 13, Spirit: 12 };

function sampleSheet(name: string): Sheet {
  const blank = blankSheet();
  const symbols = THULI_VANTU.symbols.map(({ id, name }) => ({ id, name, level: SYMBOL_LEVELS[name] ?? 0 }));
  return {
    ...blank,
    name,
    iq: 13,
    will: 13,
    dx: 10,
    fp: 11,
    hp: 10,
    magery: 2,
    empowerment: 4,
    skills: { ...blank.skills, gaze: 12, writing: 12 },
    lexicons: [{ id: THULI_VANTU.id, name: THULI_VANTU.name, drawing: 15, symbols }],
    symbolSpells: [HASTE, TURN_SPIRIT].map(({ id }) => ({ id, level: 1 })),
  };
}

export function addSample(play: Play, casterId: string): void {
  const samples = Object.values(play.campaign.casters).filter(({ sheet }) => sheet.name.startsWith(NAME)).length;
  play.put('casters', newCaster(casterId, sampleSheet(samples ? `${NAME} ${samples + 1}` : NAME)));
  const { caster, campaign } = play.as(casterId);
  const haste = { ...HASTE, level: 1 };
  caster.ready = [{ id: play.newId(), spell: haste, maker: identityOf(caster), passes: 0 }];
  caster.loadout = [haste];
  caster.stones = [
    {
      id: play.newId(),
      name: 'Powerstone',
      capacity: 4,
      charge: 4,
      recharges: true,
      since: campaign.clock,
      gathered: 0,
    },
  ];
  shelve(play, caster, {
    ...blankLibram(play.newId()),
    spell: { ...blankBookSpell(), name: 'Warding Flame', cost: 5, seconds: 10, duration: 10 * MINUTE },
    writerSkill: 15,
  });
}

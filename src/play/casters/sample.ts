import { blankSheet } from '../../rules/sheet';
import type { Play } from '../play';
import { newCaster } from './caster';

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

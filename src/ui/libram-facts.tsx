import type { JSX } from 'solid-js';
import type { Libram } from '../rules/books/libram';
import { pathParts } from '../rules/books/path';
import type { BookSpell } from '../rules/books/spell';
import { damageText } from '../rules/dice';
import { span } from '../rules/time';
import { dollars } from '../rules/words';
import { Facts } from './blocks';
import { QUALITY_NAMES } from './libram-text';
import { costRange } from './spell-text';

const spellFacts = (spell: BookSpell): Record<string, string | number | null> => ({
  Class: spell.classes.join(', '),
  Colleges: spell.colleges.join(', '),
  Difficulty: spell.veryHard ? 'Very Hard' : 'Hard',
  Magery: spell.magery,
  Cost: costRange(spell),
  'Casting time': spell.seconds === null ? (spell.printed?.time ?? null) : span(spell.seconds),
  Lasts: spell.duration === null ? (spell.printed?.duration ?? null) : span(spell.duration),
  Maintenance: spell.maintenance,
  'Resisted by': spell.resistedBy,
  'Damage per point': spell.damage && damageText(spell.damage),
});

export const LibramFacts = (props: { libram: Libram }): JSX.Element => (
  <Facts
    facts={{
      ...spellFacts(props.libram.spell),
      Path: pathParts(props.libram.path).join(', ') || 'No prerequisites',
      'Writer’s skill': props.libram.writerSkill ?? 'The GM’s secret',
      Writer: props.libram.maker?.name,
      Language: props.libram.language || 'The reader’s own',
      Quality: QUALITY_NAMES[props.libram.quality],
      Materials: props.libram.materials,
      Price: props.libram.price !== null && dollars(props.libram.price),
    }}
  />
);

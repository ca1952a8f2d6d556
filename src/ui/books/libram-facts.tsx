import type { JSX } from 'solid-js';
import { doesAt } from '../../play/books/does-at';
import { withTruth } from '../../play/hand-over/secrets';
import { customEffectOf } from '../../play/model/campaign';
import { ownEffectsText } from '../../play/wording/books';
import { amountsOf, energyOf } from '../../rules/books/cost';
import { partsOfSpell } from '../../rules/books/effects';
import type { Libram } from '../../rules/books/libram';
import { pathText } from '../../rules/books/path';
import type { BookSpell } from '../../rules/books/spell';
import { canBeMaintained } from '../../rules/books/timing';
import { capitalised, dollars } from '../../rules/words';
import { campaign, settings } from '../../storage/store';
import { Facts } from '../kit/blocks';
import { QUALITY_NAMES } from './copy-text';
import { attackText, damageLine } from './spell-text';

function doesLine(spell: BookSpell): string {
  const custom = customEffectOf(campaign(), spell);
  if (custom?.effects.length) return capitalised(ownEffectsText(custom));
  if (!partsOfSpell(spell).own.effects.length) return '';
  const [least = 1] = amountsOf(spell, null, settings(), 1);
  return `For ${energyOf(spell, least, 1)} energy: ${doesAt(spell, least)}`;
}

export const spellFacts = (spell: BookSpell): Record<string, string | number | null> => ({
  Class: spell.unreadClass ? `“${spell.unreadClass}”, not read` : spell.classes.join(', '),
  Colleges: spell.colleges.join(', '),
  Difficulty: spell.veryHard ? 'Very Hard' : 'Hard',
  Magery: spell.magery,
  Cost: spell.cost,
  'Casting time': spell.time,
  Lasts: spell.duration,
  Maintenance: canBeMaintained(spell) ? spell.maintenance : null,
  'Resisted by': spell.resistedBy,
  Damage: damageLine(spell),
  Attack: attackText(spell),
  'What it does': doesLine(spell),
  From: spell.id ? 'Inkcast’s grimoire' : null,
  Page: spell.reference,
  Notes: spell.notes,
});

/** For a page that has said what the spell does already. */
export const WITHOUT_EFFECT = { 'What it does': null, Page: null, Notes: null };

export const LibramFacts = (props: { libram: Libram; withoutEffect?: boolean }): JSX.Element => (
  <Facts
    facts={{
      Title: props.libram.title,
      ...spellFacts(props.libram.spell),
      ...(props.withoutEffect && WITHOUT_EFFECT),
      Path: pathText(props.libram.path),
      'Writer’s skill': props.libram.writerSkill ?? 'The GM’s secret',
      Writer: props.libram.maker?.name,
      Language: props.libram.language || 'The reader’s own',
      Quality: QUALITY_NAMES[props.libram.quality],
      'True quality':
        props.libram.id in campaign().secrets && QUALITY_NAMES[withTruth(campaign(), props.libram).quality],
      Materials: props.libram.materials,
      Price: props.libram.price !== null && dollars(props.libram.price),
    }}
  />
);

import { briefObjection } from '../../play/wording/objections';
import { blankSheet, type Sheet } from '../../rules/sheet';
import { knownLevel, type SpellStanding, STANDING_NAMES, standingOf } from '../../rules/symbols/improvisation';
import { COMMON_WORDS } from '../../rules/symbols/lexicon';
import { asDrawnBy, drawingObjections } from '../../rules/symbols/offer';
import { knownCost } from '../../rules/symbols/points';
import { symbolNames } from '../../rules/symbols/skills';
import { briefSpell, describeSpell, fullCost, type Inscription, type SymbolSpell } from '../../rules/symbols/spell';
import { capitalised, count, findNamed, levelled, titled } from '../../rules/words';
import { settings } from '../../storage/store';
import type { RowAction, SpellLine, UseMark } from '../spells/listing';
import { startDrawing } from './access';

export const DOTS: Record<SpellStanding, UseMark['dot']> = {
  known: 'full',
  improvised: 'half',
  hardcore: 'hollow',
  'out-of-reach': undefined,
};

/** The one thing to say: how the spell can be drawn, or else the first thing in the way. */
export function useOf(sheet: Sheet, drawn: Inscription, spell: SymbolSpell): UseMark {
  const [obstacle] = drawingObjections(sheet, drawn, spell, settings());
  const standing = standingOf(sheet, drawn, spell, settings());
  if (!obstacle) return { dot: DOTS[standing], text: STANDING_NAMES[standing] };
  if (standing === 'known') return { text: `Known, but ${briefObjection(obstacle)}` };
  if (!findNamed(sheet.lexicons, spell.lexicon)) return { text: `Needs the lexicon ${spell.lexicon.name}` };
  return { text: capitalised(briefObjection(obstacle)) || 'Can be learned' };
}

/** At the level that the caster would draw it, unless one is given. The price is that of learning it so. */
export function symbolLine(spell: SymbolSpell, sheet: Sheet | undefined, level?: number): SpellLine {
  const drawn = { ...asDrawnBy(sheet ?? blankSheet(), spell, settings()), ...(level && { level }) };
  const mark = sheet && useOf(sheet, drawn, spell);
  const isRune = spell.kind === 'rune';

  // Where a form tells what one of the article's spells does, its notes only add to that.
  const summary = spell.origin === 'article' && spell.form.form !== 'other' ? '' : spell.notes;
  const tellsLexicon = sheet ? sheet.lexicons.length > 1 && mark?.dot : spell.lexicon.id !== COMMON_WORDS.id;
  const draw: RowAction = {
    icon: isRune ? 'chisel' : 'quill',
    label: `${isRune ? 'Place' : 'Draw'} ${spell.name}`,
    run: () => startDrawing(spell),
  };
  return {
    id: spell.id,
    name: levelled(drawn),
    look: spell.kind,
    glyphs: spell.symbols,
    brief: summary && briefSpell(spell, drawn.level, settings()),
    sentence: summary || describeSpell(drawn, settings()),
    kind: `${titled(spell.kind)} · ${symbolNames(spell)}${tellsLexicon ? ` (${spell.lexicon.name})` : ''}`,
    price: `${count(knownCost(fullCost(spell, drawn.level)), 'point')}${sheet && knownLevel(sheet, spell) ? '' : ' to learn'}`,
    mark,
    actions: mark?.dot ? [draw] : [],
  };
}

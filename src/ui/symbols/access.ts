import type { Caster } from '../../play/model/caster';
import type { Choices } from '../../play/model/task';
import { planFor } from '../../play/tasks/remembered';
import { planState } from '../../play/tasks/state';
import { briefObjection } from '../../play/wording/objections';
import { blankSheet } from '../../rules/sheet';
import { chanceOfAll } from '../../rules/stage';
import {
  knownLevel,
  knownTrigger,
  type SpellStanding,
  STANDING_NAMES,
  standingOf,
  STANDINGS,
} from '../../rules/symbols/improvisation';
import { asDrawnBy, drawingObjections } from '../../rules/symbols/offer';
import { unknownSymbols } from '../../rules/symbols/skills';
import type { Inscription, SymbolSpell } from '../../rules/symbols/spell';
import { campaign, caster, currentCaster, settings } from '../../storage/store';
import { taskScene } from '../actions/preview';
import { carry, go } from '../shell/router';

export interface Access {
  standing: SpellStanding;
  /** Nothing but the dice is in the way. */
  open: boolean;
  /** "Known", "Can be improvised", or what is in the way. */
  text: string;
  /** Its place in a list that puts the usable first. */
  rank: number;
}

/** The spell at the level, and with the trigger, that this phone's caster would draw it. */
export const asOffered = (spell: SymbolSpell): Inscription =>
  asDrawnBy(currentCaster()?.sheet ?? blankSheet(), spell, settings());

/** How a spell stands with a caster, at the level that they know or else at `atLevel`. */
export function accessTo(spell: SymbolSpell, atLevel?: number, { sheet }: Caster = caster()): Access {
  const drawn = { ...spell, level: atLevel ?? (knownLevel(sheet, spell) || 1), trigger: knownTrigger(sheet, spell) };
  const standing = standingOf(sheet, drawn, spell, settings());
  const obstacles = drawingObjections(sheet, drawn, spell, settings());
  return {
    standing,
    open: !obstacles.length,
    text: [STANDING_NAMES[standing], ...obstacles.map(briefObjection).filter(Boolean)].join('; '),
    rank: STANDINGS.indexOf(standing) + (unknownSymbols(sheet, spell).length ? STANDINGS.length : 0),
  };
}

const choicesFor = (spell: SymbolSpell): Partial<Choices<'draw'>> =>
  campaign().spells[spell.id] ? {} : { unlisted: spell };

/** The chance that the whole piece comes out, as its wizard would open. */
export function chanceOfDrawing(spell: SymbolSpell): number {
  const plan = planFor(taskScene(), 'draw', spell.id, choicesFor(spell));
  return chanceOfAll((plan && planState(taskScene(), plan))?.remaining ?? []);
}

export function startDrawing(spell: SymbolSpell): void {
  if (!campaign().spells[spell.id]) carry({ choices: choicesFor(spell) });
  go(spell.kind === 'rune' ? 'rune' : 'draw', spell.id);
}

import { asPlayed } from '../../play/books/custom-effects';
import { partsOfSpell } from '../../rules/books/effects';
import type { Libram } from '../../rules/books/libram';
import { withToldPath } from '../../rules/books/naming';
import type { Catalogue } from '../../rules/books/prerequisites';
import type { BookSpell } from '../../rules/books/spell';
import { briefOf, heldText } from '../../rules/effects/table';
import type { MemorisedSpell } from '../../rules/sheet';
import { count } from '../../rules/words';
import { campaign, caster, settings } from '../../storage/store';
import { act } from '../actions/act';
import { objectionText } from '../actions/preview';
import type { Address, SpellView } from '../shell/addresses';
import { go } from '../shell/router';
import type { RowAction, SpellLine, UseMark } from '../spells/listing';
import { bindingOf } from './book';
import type { HeldSpell } from './held-spells';
import { OBJECTIONS, questionsOf } from './libram-text';
import { reader } from './reader';
import { costText, damageLine, knownCostText } from './spell-text';

const canCastFrom = (libram: Libram): boolean => !OBJECTIONS.cast(libram).length && libram.quality !== 'flawed';

/** The copy to reach for. */
export const bestCopy = <Book extends Libram>(copies: Book[]): Book | undefined =>
  copies.find(canCastFrom) ?? copies[0];

function markOfCopy(libram: Libram): UseMark {
  const [objection] = OBJECTIONS.cast(libram);
  if (canCastFrom(libram))
    return { dot: 'half', text: `Can ${questionsOf(libram).length ? 'perhaps ' : ''}cast from its libram` };
  if (!objection) return { text: 'Its libram always backfires' };
  return OBJECTIONS.learn(libram).length
    ? { text: objectionText(objection) }
    : { dot: 'hollow', text: 'Can learn from its libram' };
}

export function pinAction({ id, spell }: MemorisedSpell): RowAction {
  const pressed = caster().books.pinned.includes(id);
  return {
    icon: 'pin',
    label: `Pin ${spell.name} to the table`,
    pressed,
    run: () => act({ type: 'pinSpell', casterId: caster().id, id, pinned: !pressed }),
  };
}

/** All that a library says of what a spell does. */
const outlineOf = (spell: BookSpell): string =>
  [
    [...spell.classes, ...spell.colleges].join(', '),
    spell.resistedBy && `resisted by ${spell.resistedBy}`,
    spell.duration.replace(/^(?=\d)/, 'lasts '),
  ]
    .filter(Boolean)
    .join(' · ');

/** `view` decides whether a spell that is both known and shelved is spoken of as the one or the other. */
export function bookLine(held: HeldSpell, spells: Catalogue, view: SpellView | undefined): SpellLine {
  const copy = bestCopy(held.copies);
  const known = copy && (view === 'shelf' || settings().libramsOnly) ? undefined : held.known;
  const { spell } = known ?? copy ?? held;
  const effects = partsOfSpell(asPlayed(campaign(), spell)).own.effects;
  const brief = damageLine(spell) || briefOf(effects, 1) || heldText(effects, 1);
  const cast = (...to: Address): RowAction => ({ icon: 'star', label: `Cast ${spell.name}`, run: () => go(...to) });
  const line: SpellLine = {
    id: known?.id ?? copy?.id ?? held.id,
    name: spell.name,
    look: known ? 'known' : copy ? 'book' : 'listed',
    binding: copy && bindingOf(copy),
    glyphs: [{ id: held.id, name: spell.name, glyph: '' }],
    brief,
    // Whoever knows a spell needs no introduction to it.
    sentence: known && brief ? '' : spell.notes || outlineOf(spell),
    kind: [spell.id ? 'Grimoire spell' : 'Book spell', held.copies.length > 1 && count(held.copies.length, 'libram')]
      .filter(Boolean)
      .join(' · '),
    price: known ? knownCostText(known) : costText(spell),
    mark: undefined,
    actions: [],
  };
  if (known && settings().libramsOnly) return { ...line, mark: { text: 'Known, but only a libram can cast it' } };
  if (known)
    return {
      ...line,
      mark: { dot: 'full', text: `Known, skill ${known.level}` },
      actions: [cast('cast', known.id), ...(view === 'memory' ? [pinAction(known)] : [])],
    };
  if (!copy) return line;
  return {
    ...line,
    mark: withToldPath(copy, spells, reader())
      ? { text: 'Check its path: a library or a sheet says otherwise' }
      : markOfCopy(copy),
    actions: canCastFrom(copy) ? [cast('ritual', copy.id)] : [],
  };
}

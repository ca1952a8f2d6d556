import { asPlayed } from '../../play/books/custom-effects';
import { notation } from '../../rules/books/cost';
import { partsOfSpell } from '../../rules/books/effects';
import type { Libram } from '../../rules/books/libram';
import { withToldPath } from '../../rules/books/naming';
import type { LibrarySpell } from '../../rules/books/prerequisites';
import type { BookSpell } from '../../rules/books/spell';
import { briefOf, describeEffects, heldText } from '../../rules/effects/table';
import { byName, capitalised } from '../../rules/words';
import { catalogue } from '../../storage/libraries';
import { campaign } from '../../storage/store';
import { objectionText } from '../actions/preview';
import type { Listed, SpellGroup, SpellLine, SpellWords } from '../spells/listing';
import { type HeldSpell, unheld } from './held-spells';
import { OBJECTIONS, questionsOf } from './libram-text';
import { reader, tableCatalogue } from './reader';
import { costText, damageLine, knownCostText } from './spell-text';

const canCastFrom = (libram: Libram): boolean => !OBJECTIONS.cast(libram).length && libram.quality !== 'flawed';

/** The copy to reach for. */
export const bestCopy = <Book extends Libram>(copies: Book[]): Book | undefined =>
  copies.find(canCastFrom) ?? copies[0];

function noteOfCopy(libram: Libram): string {
  if (withToldPath(libram, tableCatalogue(), reader())) return 'Check its path: a library or a sheet says otherwise';
  const [objection] = OBJECTIONS.cast(libram);
  if (objection) return objectionText(objection);
  if (libram.quality === 'flawed') return 'Its libram always backfires';
  return `Can ${questionsOf(libram).length ? 'perhaps ' : ''}cast from its libram`;
}

/** What a spell does in numbers, or else all that a library says of that. */
export function bookDoes(spell: BookSpell): string {
  const { effects } = partsOfSpell(asPlayed(campaign(), spell)).own;
  const outline = [
    spell.classes.join(', '),
    spell.resistedBy && `resisted by ${spell.resistedBy}`,
    notation(spell.duration).replace(/^(?=\d)/, 'lasts '),
  ];
  return capitalised(
    damageLine(spell) || briefOf(effects, 1) || heldText(effects, 1) || outline.filter(Boolean).join(', '),
  );
}

export function bookLine({ id, spell, known, copies }: HeldSpell, note?: string): SpellLine {
  const copy = bestCopy(copies);
  return {
    id,
    name: spell.name,
    glyphs: [],
    does: `${bookDoes(spell)} · ${known ? knownCostText(known) : costText(spell)}`,
    sentence: known ? '' : spell.notes,
    note: note ?? (known ? `From memory, at ${known.level}` : copy ? noteOfCopy(copy) : ''),
  };
}

export function listedBookSpell<Spell>(spell: Spell, held: HeldSpell, line = () => bookLine(held)): Listed<Spell> {
  const { name, colleges, classes, tags, notes } = held.spell;
  const words = (): SpellWords => ({
    does: describeEffects(asPlayed(campaign(), held.spell).effects, 1),
    themes: [...colleges, ...classes, ...tags].join(' '),
    besides: [notes, ...held.copies.flatMap(({ title, language }) => ['libram', title, language])].join(' '),
  });
  return { spell, name, words, line };
}

/** The libraries' spells for a picker: the imported ones, and then Inkcast's own. */
export function libraryGroups(allows: (spell: BookSpell) => boolean = () => true): SpellGroup<LibrarySpell>[] {
  const spells = (isOurs: boolean) => () =>
    [...catalogue().values()]
      .filter(({ spell }) => Boolean(spell.id) === isOurs && allows(spell))
      .sort((a, b) => byName(a.spell, b.spell))
      .map((row) => listedBookSpell(row, unheld(row.spell)));
  return [
    { title: 'Your libraries', spells: spells(false) },
    { title: 'Inkcast’s own book spells', spells: spells(true), folded: true },
  ];
}

import { contentsOf, type Parcel, parcelName } from '../../play/hand-over/parcel';
import { symbolNames } from '../../rules/symbols/skills';
import { describeSpell } from '../../rules/symbols/spell';
import { count } from '../../rules/words';
import { ritualText } from '../../ui/books/spell-text';

/** The line under a parcel's name. */
export function aboutOf(parcel: Parcel): string {
  switch (parcel.kind) {
    case 'parchment': {
      const { maker, spell, unread } = parcel.parchment;
      return unread ? 'Glyphs alone' : `A parchment by ${maker.name} · ${spell.lexicon.name}: ${symbolNames(spell)}`;
    }
    case 'libram': {
      const { title, language, spell } = parcel.libram;
      return `A libram${title && ` of ${spell.name}`}${language && ` in ${language}`} · ${ritualText(spell)}`;
    }
    case 'spell':
      return `A ${parcel.spell.kind} spell · ${parcel.spell.lexicon.name}: ${symbolNames(parcel.spell)}. ${describeSpell({ ...parcel.spell, level: 1 })}`;
    case 'lexicon':
      return `A lexicon of ${count(parcel.lexicon.symbols.length, 'symbol')}`;
    case 'caster':
      return `A caster with ${count(parcel.caster.ready.length + parcel.caster.carried.length, 'parchment')} and ${count(parcel.librams.length, 'libram')}`;
    case 'settings':
      return 'Every setting, the GM’s limits and critical failure lines';
    case 'house-rules':
      return parcel.text || 'None: any on this phone are erased.';
    case 'clock':
      return 'The game clock';
    case 'mana':
      return 'The scene’s mana';
    case 'pack':
      return contentsOf(parcel.items);
  }
}

export const headingOf = (parcel: Parcel): string =>
  parcel.kind === 'clock'
    ? `The clock: ${parcelName(parcel)}`
    : parcel.kind === 'parchment' && parcel.parchment.unread
      ? 'An unread parchment'
      : parcelName(parcel);

import { lazy } from 'solid-js';
import type { Kind } from '../play/model/task';
import { inscribed } from '../play/symbols/draw';
import type { BookSpell } from '../rules/books/spell';
import type { Inscription } from '../rules/symbols/spell';
import { levelled } from '../rules/words';
import { visit } from '../ui/shell/router';
import { BackfireOptions } from '../ui/wizard/backfire-options';
import { CheckOptions, DamageOptions, WoundOptions } from '../ui/wizard/dice-options';
import type { TaskView } from '../ui/wizard/options';
import {
  AboutTheBook,
  EditTheSpell,
  GrowOptions,
  MemoryOptions,
  MemorySpell,
  MoreMemory,
  MoreRitual,
  RitualOptions,
  RitualSpell,
  SayWhatItDoes,
} from './books/casting/options';
import { GrowPaying, MemoryPaying, RitualPaying } from './books/casting/paying';
import { FinishOptions } from './books/scriptorium/final-odds';
import { DrawOptions, MoreDrawing } from './symbols/draw/options';
import { Described } from './symbols/inscribed';
import { AboutTheRune, runeNote } from './symbols/pieces/options';
import { BeforeStudy, PartWith, Studied, StudyOptions } from './symbols/pieces/parchment-extras';
import { NextToRefill } from './symbols/redraw';

const PickSpell = lazy(() => import('./symbols/draw/pick-spell'));

const pieceName = ({ spell }: { spell: Inscription }): string => levelled(spell);
const bookName = ({ spell }: { spell: BookSpell }): string => spell.name;

/** What each kind of task shows in the wizard. The shared screens know the two magics' tasks through this table alone. */
export const TASK_VIEWS: { [K in Kind]?: TaskView<K> } = {
  draw: {
    Spell: (props) => <Described spell={inscribed(props.state.attempt)} />,
    Options: DrawOptions,
    More: MoreDrawing,
    Picker: () => <PickSpell kind={visit().path[0] === 'rune' ? 'rune' : 'parchment'} />,
    Next: NextToRefill,
  },
  activate: {
    spellName: pieceName,
    Spell: (props) => <Described spell={props.target.spell} />,
    Before: (props) => <PartWith parchment={props.target} />,
  },
  study: { Spell: Studied, Options: StudyOptions, Before: BeforeStudy },
  trigger: {
    spellName: pieceName,
    Spell: (props) => <Described spell={props.target.spell} note={runeNote(props.target)} />,
    Before: AboutTheRune,
  },
  ritual: {
    spellName: bookName,
    Spell: RitualSpell,
    Options: RitualOptions,
    Paying: RitualPaying,
    More: MoreRitual,
    Before: AboutTheBook,
    After: SayWhatItDoes,
  },
  memory: {
    spellName: bookName,
    Spell: MemorySpell,
    Options: MemoryOptions,
    Paying: MemoryPaying,
    More: MoreMemory,
    Before: EditTheSpell,
    After: SayWhatItDoes,
  },
  grow: { Options: GrowOptions, Paying: GrowPaying },
  'finish-writing': { Options: FinishOptions },
  backfire: { Options: BackfireOptions },
  wound: { Options: WoundOptions },
  check: { Options: CheckOptions },
  damage: { Options: DamageOptions },
};

import type { Kind } from '../play/model/task';
import { levelled } from '../rules/words';
import { visit } from '../ui/shell/router';
import { BackfireOptions } from '../ui/wizard/backfire-options';
import { CheckOptions, DamageOptions, RollAgain } from '../ui/wizard/dice-options';
import type { TaskView } from '../ui/wizard/options';
import { ReleaseOptions } from '../ui/wizard/release-options';
import { AboutTheBook, EditTheSpell, GrowOptions, MemoryOptions, RitualOptions } from './books/casting/options';
import {
  GrowParticulars,
  MemoryParticulars,
  RitualParticulars,
  statedPayment,
  statedRitual,
} from './books/casting/particulars';
import { FinishOptions } from './books/scriptorium/final-odds';
import { DrawOptions, Materials, statedMaterials } from './symbols/draw/options';
import { PickSpell } from './symbols/draw/pick-spell';
import { AboutTheSpell, ActivateOptions, TriggerOptions } from './symbols/pieces/options';
import { BeforeStudy, PartWith, StudyOptions } from './symbols/pieces/parchment-extras';
import { NextToRefill } from './symbols/redraw';

/** What each kind of task shows in the wizard. The shared screens know the two magics' tasks through this table alone. */
export const TASK_VIEWS: { [K in Kind]?: TaskView<K> } = {
  draw: {
    Options: DrawOptions,
    terms: ['symbol', 'slot', 'empowerment'],
    Particulars: Materials,
    stated: statedMaterials,
    Picker: () => <PickSpell kind={visit().path[0] === 'rune' ? 'rune' : 'parchment'} />,
    Next: NextToRefill,
  },
  activate: {
    Options: ActivateOptions,
    terms: ['parchment', 'symbol-drawing'],

    spellName: ({ spell }) => levelled(spell),
    Before: (props) => <PartWith parchment={props.target} />,
  },
  study: { Options: StudyOptions, terms: ['satchel', 'slot'], Before: BeforeStudy },
  trigger: { Options: TriggerOptions, Before: AboutTheSpell, spellName: ({ spell }) => levelled(spell) },

  ritual: {
    Options: RitualOptions,
    terms: ['writers-skill', 'energy-for-skill', 'powerstone'],
    Particulars: RitualParticulars,
    stated: statedRitual,
    Before: AboutTheBook,
    spellName: ({ spell }) => spell.name,
  },
  memory: {
    Options: MemoryOptions,
    Particulars: MemoryParticulars,
    stated: statedPayment,
    terms: ['fp', 'powerstone'],
    Before: EditTheSpell,
    spellName: ({ spell }) => spell.name,
  },
  grow: { Options: GrowOptions, Particulars: GrowParticulars, stated: statedPayment },
  'finish-writing': { Options: FinishOptions, terms: ['writers-skill'] },
  release: { Options: ReleaseOptions },
  backfire: { Options: BackfireOptions },
  check: { Options: CheckOptions, Next: () => <RollAgain kind="check" /> },
  damage: { Options: DamageOptions, Next: () => <RollAgain kind="damage" /> },
};

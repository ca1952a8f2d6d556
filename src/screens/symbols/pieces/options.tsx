import type { JSX } from 'solid-js';
import type { Parchment } from '../../../play/belongings';
import type { TaskState } from '../../../play/tasks/state';
import { poolNames } from '../../../rules/pools';
import { describeSpell, type Inscription, symbolNames } from '../../../rules/symbols/spell';
import { caster, settings } from '../../../storage/store';
import { Facts } from '../../../ui/blocks';
import { Button } from '../../../ui/controls';
import { Glyphs } from '../../../ui/glyph';
import { home } from '../../../ui/router';
import { actThen } from '../../../ui/act';
import type { OptionsProps } from '../../../ui/wizard/options';

const Inscribed = (props: { spell: Inscription; detail?: string }): JSX.Element => (
  <div class={`piece inscribed ${props.spell.kind}`}>
    <Glyphs symbols={props.spell.symbols} />
    <bdi class="piece-name">{symbolNames(props.spell)}</bdi>
    <small>
      {describeSpell(props.spell)} {props.detail}
    </small>
  </div>
);

export const ParchmentOptions = (props: { plan: { parchment: Parchment }; state: TaskState }): JSX.Element => (
  <Inscribed
    spell={props.plan.parchment.spell}
    detail={props.state.cost === undefined ? '' : `Costs ${props.state.cost} ${poolNames(settings()).fp}.`}
  />
);

export const TriggerOptions = (props: OptionsProps<'trigger'>): JSX.Element => (
  <>
    <Inscribed spell={props.plan.rune.spell} />
    <Facts
      facts={{
        'Goes off when': props.plan.rune.spell.trigger,
        Place: props.plan.rune.place,
        'Not set off by': props.plan.rune.exempt,
        Destination: props.plan.rune.destination,
        Permanent: props.plan.rune.permanent && 'Arms again an hour after each triggering',
        'Activation roll':
          props.plan.rune.activation?.total &&
          `${props.plan.rune.activation.total} against ${props.plan.rune.activation.target}`,
        Notes: props.plan.rune.spell.notes,
      }}
    />
    <Button onClick={() => actThen({ type: 'eraseRune', casterId: caster().id, id: props.plan.rune.id }, home)}>
      Erase the rune
    </Button>
  </>
);

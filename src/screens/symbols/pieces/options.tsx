import type { JSX } from 'solid-js';
import type { Parchment } from '../../../play/symbols/belongings';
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

export const ParchmentOptions = (props: { target: Parchment; state: Pick<TaskState, 'cost'> }): JSX.Element => (
  <Inscribed
    spell={props.target.spell}
    detail={props.state.cost === undefined ? '' : `Costs ${props.state.cost} ${poolNames(settings()).fp}.`}
  />
);

export const TriggerOptions = (props: OptionsProps<'trigger'>): JSX.Element => (
  <>
    <Inscribed spell={props.target.spell} />
    <Facts
      facts={{
        'Goes off when': props.target.spell.trigger,
        Place: props.target.place,
        'Not set off by': props.target.exempt,
        Destination: props.target.destination,
        Permanent: props.target.permanent && 'Arms again an hour after each triggering',
        'Activation roll':
          props.target.activation?.total &&
          `${props.target.activation.total} against ${props.target.activation.target}`,
        Notes: props.target.spell.notes,
      }}
    />
    <Button onClick={() => actThen({ type: 'eraseRune', casterId: caster().id, id: props.target.id }, home)}>
      Erase the rune
    </Button>
  </>
);

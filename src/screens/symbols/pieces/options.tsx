import { type JSX, Show } from 'solid-js';
import type { Parchment } from '../../../play/model/symbols';
import type { TaskState } from '../../../play/tasks/state';
import { poolNames } from '../../../rules/pools';
import type { Inscription } from '../../../rules/symbols/spell';
import { waitsFor } from '../../../rules/symbols/triggers';
import { caster, settings } from '../../../storage/store';
import { actThen } from '../../../ui/actions/act';
import { Facts, Fold } from '../../../ui/kit/blocks';
import { Button } from '../../../ui/kit/controls';
import { home } from '../../../ui/shell/router';
import { SpellActions } from '../../../ui/symbols/spell-actions';
import type { OptionsProps } from '../../../ui/wizard/options';
import { ReleaseOptions } from '../../../ui/wizard/release-options';
import { Described } from '../inscribed';
import { ChangeRune } from '../rune-details';

export const ParchmentOptions = (props: { target: Parchment; state: Pick<TaskState, 'cost'> }): JSX.Element => (
  <Described
    spell={props.target.spell}
    detail={props.state.cost === undefined ? '' : `Costs ${props.state.cost} ${poolNames(settings()).fp}.`}
  />
);

export const ActivateOptions = (props: OptionsProps<'activate'>): JSX.Element => (
  <>
    <ParchmentOptions target={props.target} state={props.state} />
    <ReleaseOptions {...props} />
  </>
);

export const TriggerOptions = (props: OptionsProps<'trigger'>): JSX.Element => (
  <>
    <Described spell={props.target.spell} />
    <Facts
      facts={{
        'Goes off when': waitsFor(props.target),
        Place: props.target.place,
        'Not set off by': props.target.exempt,
        Destination: props.target.destination,
        Permanent: props.target.permanent && 'Arms again an hour after each triggering',
        'Activation roll':
          props.target.activation?.total &&
          `${props.target.activation.total} against ${props.target.activation.target}`,
        'Paid in advance': props.target.prepaid > 0 && `${props.target.prepaid} ${poolNames(settings()).fp}`,
      }}
    />
    <ReleaseOptions {...props} />
    <Show when={'maker' in props.target && props.target}>
      {(rune) => (
        <>
          <ChangeRune rune={rune()} />
          <Button onClick={() => actThen({ type: 'eraseRune', casterId: caster().id, id: rune().id }, home)}>
            Erase the rune
          </Button>
        </>
      )}
    </Show>
  </>
);

export const AboutTheSpell = (props: { target: { spell: Inscription } }): JSX.Element => (
  <Fold summary="Learn it, or make your own">
    <SpellActions spell={props.target.spell} />
  </Fold>
);

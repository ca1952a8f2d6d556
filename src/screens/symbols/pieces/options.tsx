import { createMemo, type JSX } from 'solid-js';
import { subjectName } from '../../../play/model/campaign';
import type { ReleaseChoices } from '../../../play/model/subject';
import type { Parchment } from '../../../play/model/symbols';
import { releaseOf } from '../../../play/symbols/activate';
import { sequelState, type TaskState } from '../../../play/tasks/state';
import { poolNames } from '../../../rules/pools';
import { UNROLLED } from '../../../rules/stage';
import type { Inscription } from '../../../rules/symbols/spell';
import { waitsFor } from '../../../rules/symbols/triggers';
import { caster, settings } from '../../../storage/store';
import { Facts, Fold } from '../../../ui/kit/blocks';
import { Button } from '../../../ui/kit/controls';
import { home } from '../../../ui/shell/router';
import { SpellActions } from '../../../ui/symbols/spell-actions';
import { actThen } from '../../../ui/actions/act';
import { taskScene } from '../../../ui/actions/preview';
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

function releaseState({ attempt }: TaskState<'activate'>): TaskState<'release'> {
  const { target, choices } = releaseOf(attempt, UNROLLED);
  return sequelState(taskScene(), 'release', target, choices);
}

export function activationAim(state: TaskState<'activate'>): string | undefined {
  const { remaining, attempt } = releaseState(state);
  const [aim] = remaining.flatMap((stage) => (stage.type === 'roll' && stage.aimedAt) || []);
  const { subject } = attempt.choices;
  return aim ?? (subject.name ? `On ${subjectName(attempt.campaign, subject)}` : undefined);
}

export function ActivateOptions(props: OptionsProps<'activate'>): JSX.Element {
  const release = createMemo(() => releaseState(props.state));
  const choose = (changed: Partial<ReleaseChoices>): void => {
    const { subject, answers } = release().attempt.choices;
    props.choose({ release: { subject, answers, ...changed } });
  };
  return (
    <>
      <ParchmentOptions target={props.target} state={props.state} />
      <ReleaseOptions
        beforehand
        state={release()}
        target={release().attempt.target}
        choices={release().attempt.choices}
        choose={choose}
      />
    </>
  );
}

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
    <ChangeRune rune={props.target} />
    <Button onClick={() => actThen({ type: 'eraseRune', casterId: caster().id, id: props.target.id }, home)}>
      Erase the rune
    </Button>
  </>
);

export const AboutTheSpell = (props: { target: { spell: Inscription } }): JSX.Element => (
  <Fold summary="Learn it, or make your own">
    <SpellActions spell={props.target.spell} />
  </Fold>
);

import { createMemo, createSignal, For, type JSX, Show, untrack } from 'solid-js';
import { doingText, perText } from '../../play/wording/books';
import { heldSpell, toldOf } from '../../play/books/telling';
import { type BookSpell, type Doing, isWeapon, type Told } from '../../rules/books/spell';
import { energyStep, type Telling, tellings } from '../../rules/books/tellings';
import { poolNames } from '../../rules/pools';
import { campaign, caster, scene, settings } from '../../storage/store';
import { LazyFold } from '../../ui/kit/blocks';
import { Button, Chips, chipsOf } from '../../ui/kit/controls';
import { act, actQuietly } from '../../ui/actions/act';

interface TellingProps {
  spell: BookSpell;
  /** The casting that has just ended, to which it applies too. */
  taskId?: string;
}

const tell = ({ spell: { id, name }, taskId }: TellingProps, doing: Doing): Promise<unknown> =>
  (taskId ? actQuietly : act)({ type: 'tellSpell', casterId: caster().id, spell: { id, name }, doing, taskId });

/** A tap on one of these is the last: it saves. */
const Answers = <T,>(props: {
  label: string;
  values: T[];
  text: (value: T) => string;
  named?: (value: T) => string;
  onPick: (value: T) => unknown;
}): JSX.Element => (
  <div class="choice" role="group" aria-label={props.label}>
    <span class="label">{props.label}</span>
    <div class="chips">
      <For each={props.values}>
        {(value) => (
          <button type="button" class="chip" aria-label={props.named?.(value)} onClick={() => props.onPick(value)}>
            {props.text(value)}
          </button>
        )}
      </For>
    </div>
  </div>
);

function Particular(props: TellingProps & { telling: Telling }): JSX.Element {
  const options = (): Record<string, string> => props.telling.which?.options ?? {};
  const [which, setWhich] = createSignal(untrack(() => Object.keys(options())[0] ?? ''));
  const say = (amount: number, key: string, per: number | null): unknown =>
    tell(props, { effects: [props.telling.effect(amount, key)], per });
  return (
    <Show
      when={props.telling.amounts.length}
      fallback={
        <Answers
          label={props.telling.which?.label ?? ''}
          values={Object.keys(options())}
          text={(key) => options()[key] ?? key}
          onPick={(key) => say(1, key, null)}
        />
      }
    >
      <Show when={props.telling.which}>
        {(asked) => <Chips label={asked().label} chips={chipsOf(options())} value={which()} onChange={setWhich} />}
      </Show>
      <For each={[energyStep(props.spell), null]}>
        {(per) => (
          <Answers
            label={per ? `For each ${per > 1 ? `${per} points` : 'point'} of energy` : 'In all, whatever the energy'}
            values={props.telling.amounts}
            text={props.telling.text}
            named={(amount) => `${props.telling.text(amount)} ${perText(per) || 'in all'}`}
            onPick={(amount) => say(amount, which(), per)}
          />
        )}
      </For>
    </Show>
  );
}

function Picker(props: TellingProps): JSX.Element {
  const all = createMemo(() => tellings(untrack(() => poolNames(settings()))));
  const [picked, setPicked] = createSignal<Telling>();
  return (
    <>
      <Chips<Telling | undefined>
        label="What it does"
        chips={all().map((value) => ({ value, label: value.label }))}
        value={picked()}
        onChange={setPicked}
      />
      <Show when={picked()} keyed>
        {(telling) => (
          <div class="stack" ref={(part) => requestAnimationFrame(() => part.scrollIntoView({ block: 'center' }))}>
            <Particular {...props} telling={telling} />
          </div>
        )}
      </Show>
    </>
  );
}

/** Under a result, where the app knows nothing that the spell does. */
export function TellFromResult(props: { taskId: string | null | undefined }): JSX.Element {
  const spell = (): BookSpell | undefined => {
    const cast = caster().books.untold;
    return cast && cast.taskId === props.taskId ? heldSpell(scene(), cast.heldAs) : undefined;
  };
  return (
    <Show when={spell()}>
      {(untold) => (
        <LazyFold summary="Say what it does">
          <Picker spell={untold()} taskId={props.taskId ?? undefined} />
        </LazyFold>
      )}
    </Show>
  );
}

/** Changes or clears what has been told. With `always`, it also offers to tell a spell for the first time. */
export function ChangeTelling(props: { spell: BookSpell; always?: boolean }): JSX.Element {
  const told = (): Told | undefined => {
    const kept = toldOf(campaign(), props.spell);
    return kept?.effects.length ? kept : undefined;
  };
  const summary = (doing: Doing | undefined): string =>
    doing ? `Change what it does: ${doingText(doing)}` : 'Say what it does';
  return (
    // Each telling closes the fold, whose line then states it.
    <Show when={(told() ?? (props.always && !isWeapon(props.spell))) && summary(told())} keyed>
      {(line) => (
        <LazyFold summary={line}>
          <Picker spell={props.spell} />
          <Show when={told()}>
            <Button kind="quiet" onClick={() => tell(props, { effects: [], per: null })}>
              Clear what it does
            </Button>
          </Show>
        </LazyFold>
      )}
    </Show>
  );
}

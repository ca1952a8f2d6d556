import { createMemo, createSignal, For, type JSX, Show, untrack } from 'solid-js';
import { customEffectOf } from '../../play/model/campaign';
import { ownEffectsText, perText } from '../../play/wording/books';
import { type EffectChoice, effectChoices, energyStep } from '../../rules/books/custom-effects';
import { partsOfSpell } from '../../rules/books/effects';
import type { BookSpell, OwnEffects } from '../../rules/books/spell';
import { poolNames } from '../../rules/pools';
import { campaign, settings } from '../../storage/store';
import { act, attempt } from '../../ui/actions/act';
import { LazyFold } from '../../ui/kit/blocks';
import { Button, Chips, chipsOf } from '../../ui/kit/controls';

interface CustomProps {
  spell: BookSpell;
  /** It also applies to the casting that has just ended. */
  afterCasting?: boolean;
}

function save({ spell: { id, name }, afterCasting }: CustomProps, own: OwnEffects): Promise<unknown> {
  const first = { type: 'setCustomEffect', spell: { id, name }, own } as const;
  return afterCasting ? attempt((storage) => storage.correct({ back: Infinity, first })) : act(first);
}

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

function Particular(props: CustomProps & { choice: EffectChoice }): JSX.Element {
  const options = (): Record<string, string> => props.choice.which?.options ?? {};
  const [which, setWhich] = createSignal(untrack(() => Object.keys(options())[0] ?? ''));
  const say = (amount: number, key: string, per: number | null): unknown =>
    save(props, { effects: [props.choice.effect(amount, key)], per });
  return (
    <Show
      when={props.choice.amounts.length}
      fallback={
        <Answers
          label={props.choice.which?.label ?? ''}
          values={Object.keys(options())}
          text={(key) => options()[key] ?? key}
          onPick={(key) => say(1, key, null)}
        />
      }
    >
      <Show when={props.choice.which}>
        {(asked) => <Chips label={asked().label} chips={chipsOf(options())} value={which()} onChange={setWhich} />}
      </Show>
      <For each={[energyStep(props.spell), null]}>
        {(per) => (
          <Answers
            label={per ? `For each ${per > 1 ? `${per} points` : 'point'} of energy` : 'In all, whatever the energy'}
            values={props.choice.amounts}
            text={props.choice.text}
            named={(amount) => `${props.choice.text(amount)} ${perText(per) || 'in all'}`}
            onPick={(amount) => say(amount, which(), per)}
          />
        )}
      </For>
    </Show>
  );
}

function Picker(props: CustomProps): JSX.Element {
  const all = createMemo(() => effectChoices(untrack(() => poolNames(settings()))));
  const [picked, setPicked] = createSignal<EffectChoice>();
  return (
    <>
      <Chips<EffectChoice | undefined>
        label="What it does"
        chips={all().map((value) => ({ value, label: value.label }))}
        value={picked()}
        onChange={setPicked}
      />
      <Show when={picked()} keyed>
        {(choice) => (
          <div class="stack" ref={(part) => requestAnimationFrame(() => part.scrollIntoView({ block: 'center' }))}>
            <Particular {...props} choice={choice} />
          </div>
        )}
      </Show>
    </>
  );
}

export function ChangeCustomEffect(props: CustomProps & { always?: boolean }): JSX.Element {
  const custom = (): OwnEffects | undefined => {
    const kept = customEffectOf(campaign(), props.spell);
    return kept?.effects.length ? kept : undefined;
  };
  const summary = (own: OwnEffects | undefined): string =>
    own ? `Change what it does: ${ownEffectsText(own)}` : 'Say what it does';
  return (
    // Saving closes the fold, whose line then states what was saved.
    <Show when={(custom() ?? (props.always && !partsOfSpell(props.spell).damage)) && summary(custom())} keyed>
      {(line) => (
        <LazyFold summary={line}>
          <Picker {...props} />
          <Show when={custom()}>
            <Button kind="quiet" onClick={() => save(props, { effects: [], per: null })}>
              Clear what it does
            </Button>
          </Show>
        </LazyFold>
      )}
    </Show>
  );
}

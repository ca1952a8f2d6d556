import { createSignal, For, type JSX, Show } from 'solid-js';
import { castersByName } from '../../play/model/campaign';
import type { Caster } from '../../play/model/caster';
import type { Fact } from '../../play/model/facts';
import type { Blow } from '../../rules/injury';
import { count } from '../../rules/words';
import { campaign, ledger } from '../../storage/store';
import { Fold } from '../../ui/kit/blocks';
import { Button, Stepper } from '../../ui/kit/controls';
import { act } from '../../ui/actions/act';

/** Offers an area's or an explosion's damage to the casters at the table, each with one tap. */
export function Caught(props: { splash: Fact<'splash'> }): JSX.Element {
  const [worn, setWorn] = createSignal(0);
  // Each caster's undo step, so that undoing it offers them again.
  const [taken, setTaken] = createSignal<Record<string, number>>({});
  const casters = (): Caster[] =>
    castersByName(campaign()).filter(
      ({ id }) => id !== props.splash.struckId && (taken()[id] ?? Infinity) > ledger().done,
    );
  const take = async (casterId: string, blow: Blow): Promise<void> => {
    if (await act({ type: 'caught', casterId, blow, worn: worn() }))
      setTaken({
        ...Object.fromEntries(Object.entries(taken()).filter(([, step]) => step < ledger().done)),
        [casterId]: ledger().done,
      });
  };
  return (
    <Show when={casters().length}>
      <Fold summary="A caster here is caught in it">
        <Stepper label="DR worn, besides any spell’s" value={worn()} min={0} max={1000} onChange={setWorn} />
        <div class="buttons">
          <For each={casters()}>
            {({ id, sheet }) => (
              <For each={props.splash.splash}>
                {({ yards, blow }) => (
                  <Button icon="bolt" onClick={() => take(id, blow)}>
                    <span>
                      <bdi>{sheet.name}</bdi>
                      {yards ? `, at ${count(yards, 'yard')}` : ''}: {blow.damage}
                    </span>
                  </Button>
                )}
              </For>
            )}
          </For>
        </div>
      </Fold>
    </Show>
  );
}

import { type JSX, Show } from 'solid-js';
import type { Loadout } from '../../play/model/symbols';
import { asBefore, stillToDraw } from '../../play/symbols/loadouts';
import type { Inscription } from '../../rules/symbols/spell';
import { levelled } from '../../rules/words';
import { casterDraft } from '../../storage/drafts';
import { caster } from '../../storage/store';
import { Button } from '../../ui/kit/controls';
import { carry, replace } from '../../ui/shell/router';

/** Opens the drawing of a spell at the level at which it was last drawn. */
export function redraw({ id, level }: Inscription, open = replace): void {
  carry({ choices: { level } });
  open('draw', id);
}

export const chooseLoadout = (id: string): void => casterDraft('loadout').set(id);

/** The loadout last picked on Refill. */
export const chosenLoadout = (): Loadout =>
  caster().symbols.loadouts.find(({ id }) => id === casterDraft('loadout').get()) ?? asBefore(caster());

export const NextToRefill = (): JSX.Element => (
  <Show when={stillToDraw(caster(), chosenLoadout())[0]}>
    {(spell) => (
      <Button icon="quill" onClick={() => redraw(spell())}>
        Next in the loadout: {levelled(spell())}
      </Button>
    )}
  </Show>
);

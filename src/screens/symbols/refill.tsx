import { type JSX, onMount, Show } from 'solid-js';
import { missingFromLoadout } from '../../play/symbols/slots';
import type { Inscription } from '../../rules/symbols/spell';
import { levelled } from '../../rules/words';
import { caster } from '../../storage/store';
import { Button } from '../../ui/controls';
import { replace } from '../../ui/router';
import { keepChoices } from '../../ui/wizard/unbegun';

/** Opens the drawing of a spell at the level at which it was last drawn. */
export function redraw({ id, level }: Inscription): void {
  keepChoices('draw', id, { level });
  replace('draw', id);
}

export const NextToRefill = (): JSX.Element => (
  <Show when={missingFromLoadout(caster())[0]}>
    {(spell) => (
      <Button icon="quill" onClick={() => redraw(spell())}>
        Refill as before: {levelled(spell())}
      </Button>
    )}
  </Show>
);

export default function Refill(): JSX.Element {
  const [spell] = missingFromLoadout(caster());
  onMount(() => (spell ? redraw(spell) : replace('draw')));
  return null;
}

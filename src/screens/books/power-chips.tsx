import { type JSX, Show } from 'solid-js';
import { MAGERY, powerFor, powersOf } from '../../rules/books/power';
import type { BookSpell } from '../../rules/books/spell';
import type { Sheet } from '../../rules/sheet';
import { caster } from '../../storage/store';
import { plain } from '../../ui/form/editing';
import { actQuietly } from '../../ui/actions/act';
import { SavedChips } from '../../ui/actions/saved-controls';

/** Asked only of a caster who has a talent besides plain Magery. A task under way gives its frozen `sheet`. */
export function PowerChips(props: { spell: BookSpell; sheet?: Sheet }): JSX.Element {
  const sheet = (): Sheet => props.sheet ?? caster().sheet;
  return (
    <Show when={powersOf(sheet()).some(({ name, limit }) => name !== MAGERY || limit)}>
      <SavedChips
        label="The talent that counts"
        chips={[
          ...powersOf(sheet()).map(({ name, level, limit }) => ({
            value: name,
            label: `${name} ${level}`,
            detail: limit,
          })),
          { value: '', label: 'None' },
        ]}
        value={powerFor(sheet(), props.spell)?.name ?? ''}
        onChange={(power) => actQuietly({ type: 'pickPower', casterId: caster().id, spell: plain(props.spell), power })}
      />
    </Show>
  );
}

import { type JSX, Show } from 'solid-js';
import { knownLevel } from '../../rules/symbols/improvisation';
import { isLevelled, type SymbolSpell } from '../../rules/symbols/spell';
import { count } from '../../rules/words';
import { caster, currentCaster } from '../../storage/store';
import { plain } from '../form/editing';
import { Button } from '../kit/controls';
import { createPurchase } from '../points/purchase';
import { carry, go } from '../shell/router';
import { createLearning } from './learning';

/** Opens the workshop on a spell that is the player's own to change. */
export function makeMyOwn(spell: SymbolSpell & { level?: number }): void {
  const { level, ...copy } = plain(spell);
  carry({ spell: { ...copy, id: 'new', origin: 'own' } });
  go('workshop', 'copy');
}

export const duplicate = (spell: SymbolSpell): void =>
  makeMyOwn({ ...spell, name: `${spell.name.slice(0, 190)} (mine)` });

/** Learning a spell, or its next level. What is in the way shows on the first tap, with the GM's say. */
export function Learn(props: { spell: SymbolSpell & { level?: number } }): JSX.Element {
  const known = (): number => knownLevel(caster().sheet, props.spell);
  const { level, trigger, Choices } = createLearning(() => props.spell);
  const purchase = createPurchase(
    () => {
      const { level: _, ...spell } = props.spell;
      return { type: 'learnSpell', casterId: caster().id, spell, level: level(), trigger: trigger(), gmAllows: false };
    },
    () => props.spell.id,
  );
  return (
    <Show when={!known() || isLevelled(props.spell)}>
      <Choices />
      <Button onClick={purchase.tap}>
        {known() ? `Level ${level()}` : 'Learn'} for {count(purchase.points(), 'point')}
      </Button>
      <purchase.Objections />
    </Show>
  );
}

/** What can be done with a spell, wherever it is shown. */
export const SpellActions = (props: { spell: SymbolSpell }): JSX.Element => (
  <div class="buttons">
    <Show when={currentCaster()}>
      <Learn spell={props.spell} />
    </Show>
    <Button label="Make my own from this" onClick={() => duplicate(props.spell)}>
      Make my own
    </Button>
  </div>
);

export const ORIGIN_NAMES: Record<SymbolSpell['origin'], string> = {
  article: 'From the article',
  inkcast: 'Inkcast’s own, subject to the GM',
  own: '',
};

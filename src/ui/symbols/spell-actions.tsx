import { createComputed, createMemo, createSignal, type JSX, on, Show } from 'solid-js';
import { learningObjections } from '../../rules/symbols/budget';
import { knownLevel } from '../../rules/symbols/improvisation';
import { knownCost } from '../../rules/symbols/points';
import { fullCost, isLevelled, type SymbolSpell } from '../../rules/symbols/spell';
import { count } from '../../rules/words';
import { caster, currentCaster, settings } from '../../storage/store';
import { plain } from '../form/editing';
import { Button } from '../kit/controls';
import { carry, go } from '../shell/router';
import { act } from '../table/act';
import { GmAllows } from '../table/gm-allows';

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
  const [asked, setAsked] = createSignal(false);
  const [gmAllows, setGmAllows] = createSignal(false);
  // A card may come to show another spell, which the GM has not allowed.
  const spellId = createMemo(() => props.spell.id);
  createComputed(on(spellId, () => (setAsked(false), setGmAllows(false))));
  const known = (): number => knownLevel(caster().sheet, props.spell);
  const level = (): number => Math.max(known() + 1, props.spell.level ?? 1);
  const points = (): number =>
    knownCost(fullCost(props.spell, level())) - (known() && knownCost(fullCost(props.spell, known())));
  const objections = (): string[] => learningObjections(caster().sheet, props.spell, level(), settings());
  const learn = (): unknown => {
    const { level: _, ...spell } = props.spell;
    return objections().length && !gmAllows()
      ? setAsked(true)
      : act({ type: 'learnSpell', casterId: caster().id, spell, level: level(), gmAllows: gmAllows() });
  };
  return (
    <Show when={!known() || isLevelled(props.spell)}>
      <Button onClick={learn}>
        {known() ? `Level ${level()}` : 'Learn'} for {count(points(), 'point')}
      </Button>
      <Show when={asked() && objections().length}>
        <div class="stack whole-row">
          <GmAllows objections={objections()} value={gmAllows()} onChange={setGmAllows} />
        </div>
      </Show>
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

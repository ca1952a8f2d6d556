import { For, type JSX, Show, untrack } from 'solid-js';
import { ownLexicon } from '../../play/campaign';
import type { LexiconSkill, Sheet } from '../../rules/sheet';
import { knownLevel } from '../../rules/symbols/improvisation';
import { empowermentCost, fullCost, isLearnable, isLevelled, knownCost } from '../../rules/symbols/points';
import { slotsOf } from '../../rules/symbols/skills';
import { symbolNames, type SymbolSpell } from '../../rules/symbols/spell';
import { byName, count, findNamed, type Named } from '../../rules/words';
import { sum } from '../../rules/working';
import { campaign } from '../../storage/store';
import { Facts } from '../blocks';
import { Button, Stepper, Tick } from '../controls';
import { Entries } from '../form/entries';
import { NumberField, OptionalNumber } from '../form/fields';
import { bind } from '../form/typed-field';

function Symbols(props: { known: LexiconSkill }): JSX.Element {
  // A symbol that has left the lexicon is still known.
  const symbols = untrack(() => {
    const listed: Named[] = ownLexicon(campaign(), props.known)?.symbols ?? [];
    return [...listed, ...props.known.symbols.filter((own) => !findNamed(listed, own))];
  });
  const setLevel = ({ id, name }: Named, level: number | null): void => {
    const old = findNamed(props.known.symbols, { id, name });
    props.known.symbols = [
      ...props.known.symbols.filter((own) => own !== old),
      ...(level === null ? [] : [{ id, name, level }]),
    ];
  };
  return (
    <div class="columns narrow">
      <For each={symbols}>
        {(symbol) => (
          <OptionalNumber
            label={symbol.name}
            placeholder="Unknown"
            min={1}
            max={50}
            value={findNamed(props.known.symbols, symbol)?.level ?? null}
            onChange={(level) => setLevel(symbol, level)}
          />
        )}
      </For>
    </div>
  );
}

function KnownSpell(props: { sheet: Sheet; spell: SymbolSpell }): JSX.Element {
  const level = (): number => knownLevel(props.sheet, props.spell);
  const cost = (): number => fullCost(props.spell.pricing, Math.max(1, level()));
  const setLevel = (to: number): void => {
    props.sheet.symbolSpells = [
      ...props.sheet.symbolSpells.filter(({ id }) => id !== props.spell.id),
      ...(to ? [{ id: props.spell.id, level: to }] : []),
    ];
  };
  const limit = (): string =>
    isLearnable(cost(), props.sheet.empowerment) ? '' : `; its full cost of ${cost()} is past this Empowerment`;
  return (
    <div class="spread">
      <Tick
        label={props.spell.name}
        hint={`${symbolNames(props.spell)} · ${count(knownCost(cost()), 'point')}${limit()}`}
        checked={level() > 0}
        onChange={(known) => setLevel(known ? 1 : 0)}
      />
      <Show when={level() > 0 && isLevelled(props.spell.pricing)}>
        <Stepper compact label="Level" value={level()} min={1} max={50} onChange={setLevel} />
      </Show>
    </div>
  );
}

export function SymbolFields(props: { sheet: Sheet }): JSX.Element {
  const unlearned = (): Named[] =>
    Object.values(campaign().lexicons)
      .filter((lexicon) => !findNamed(props.sheet.lexicons, lexicon))
      .sort(byName);
  const spells = (): SymbolSpell[] =>
    Object.values(campaign().spells)
      .filter((spell) => findNamed(props.sheet.lexicons, spell.lexicon) ?? knownLevel(props.sheet, spell))
      .sort(byName);
  const spellPoints = (): number =>
    sum(
      spells().map(
        (spell) => knownLevel(props.sheet, spell) && knownCost(fullCost(spell.pricing, knownLevel(props.sheet, spell))),
      ),
    );
  return (
    <>
      <div class="columns narrow">
        <NumberField label="Empowerment" min={0} max={200} {...bind(props.sheet, 'empowerment')} />
        <NumberField label="Talent" min={0} max={20} {...bind(props.sheet, 'talent')} />
        <NumberField label="Spare points" min={-1000} max={10_000} {...bind(props.sheet, 'unspentPoints')} />
      </div>
      <Entries list={props.sheet.lexicons} noun="lexicon" below={(known) => <Symbols known={known} />}>
        {(known) => (
          <NumberField label={`Symbol Drawing (${known.name})`} min={1} max={50} {...bind(known, 'drawing')} />
        )}
      </Entries>
      <Show when={unlearned().length}>
        <div class="choice" role="group" aria-label="Add a lexicon">
          <span class="label">Add a lexicon that this caster draws in</span>
          <div class="buttons">
            <For each={unlearned()}>
              {({ id, name }) => (
                <Button
                  icon="plus"
                  onClick={() => props.sheet.lexicons.push({ id, name, drawing: props.sheet.iq, symbols: [] })}
                >
                  {name}
                </Button>
              )}
            </For>
          </div>
        </div>
      </Show>
      <Show when={spells().length}>
        <div role="group" aria-label="Known spells">
          <span class="label">Known spells</span>
          <For each={spells()}>{(spell) => <KnownSpell sheet={props.sheet} spell={spell} />}</For>
        </div>
      </Show>
      <Facts
        facts={{
          Slots: `${count(slotsOf(props.sheet), 'parchment')}, ${count(slotsOf(props.sheet), 'rune')}`,
          Points:
            props.sheet.empowerment + spellPoints() > 0 &&
            `${empowermentCost(props.sheet.empowerment) + spellPoints()}: Empowerment ${empowermentCost(props.sheet.empowerment)}, known spells ${spellPoints()}`,
        }}
      />
    </>
  );
}

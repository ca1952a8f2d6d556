import { createSignal, For, type JSX, Show, untrack } from 'solid-js';
import { randomId } from '../../../device/random';
import type { Action } from '../../../play/actions';
import { ownLexicon } from '../../../play/model/campaign';
import type { Lexicon } from '../../../rules/symbols/lexicon';
import { empowermentNeeded, knownCost, packageOf, PIECE_KINDS } from '../../../rules/symbols/points';
import { priceWarnings } from '../../../rules/symbols/price-checks';
import {
  blankSymbolSpell,
  describeSpell,
  fullCost,
  isLevelled,
  statisticsLine,
  type SymbolSpell,
} from '../../../rules/symbols/spell';
import { byName } from '../../../rules/words';
import { signed } from '../../../rules/working';
import { campaignDraft } from '../../../storage/drafts';
import { campaign, currentCaster, settings } from '../../../storage/store';
import { act, actThen } from '../../../ui/actions/act';
import { previewed } from '../../../ui/actions/preview';
import { SelectField } from '../../../ui/form/choice-fields';
import { createEditing, plain } from '../../../ui/form/editing';
import { TextField } from '../../../ui/form/fields';
import { FormPage, FormRule } from '../../../ui/form/form';
import { bind } from '../../../ui/form/typed-field';
import { Fold, Notes, Section } from '../../../ui/kit/blocks';
import { Button, type Chip, Chips, Stepper } from '../../../ui/kit/controls';
import type { ScreenProps } from '../../../ui/shell/addresses';
import { back, carry, replace, visit } from '../../../ui/shell/router';
import { Glyph } from '../../../ui/spells/glyph';
import { useOf } from '../../../ui/symbols/spell-line';
import { FormFields } from './form-fields';
import { AccessibilityFields, ModifierFields } from './modifier-fields';
import '../symbols.css';

const MOST_SYMBOLS = 12;

const lexicons = (): Lexicon[] => Object.values(campaign().lexicons).sort(byName);

function blankSpell(): SymbolSpell {
  const blank = blankSymbolSpell();
  const { id, name } = ownLexicon(campaign(), currentCaster()?.sheet.lexicons[0] ?? blank.lexicon) ?? blank.lexicon;
  return { ...blank, lexicon: { id, name } };
}

/** The sentence, the price, the standing and the Statistics line, which all change together. */
function Summary(props: { spell: SymbolSpell; level: number }): JSX.Element {
  const cost = (): number => fullCost(props.spell, props.level);

  return (
    <section class="spell-summary" aria-label="The spell so far" aria-live="polite" tabindex="0">
      <p>{describeSpell({ ...props.spell, level: props.level }, settings())}</p>
      <p class="cost">
        Full cost <b>{cost()}</b> · known for <b>{knownCost(cost())}</b> · Empowerment{' '}
        <b>{empowermentNeeded(cost())}</b>
      </p>
      <Show when={currentCaster()}>{(who) => <p>{useOf(who().sheet, props.spell, props.level).text}.</p>}</Show>
      <small>{statisticsLine(props.spell, props.level)}</small>
    </section>
  );
}

function SymbolPicker(props: { spell: SymbolSpell }): JSX.Element {
  // A spell outlives its lexicon, so its own is always among the choices.
  const options = (): Chip<string>[] =>
    [...new Map([props.spell.lexicon, ...lexicons()].map(({ id, name }) => [id, name]))].map(([value, label]) => ({
      value,
      label,
    }));
  // A look at another lexicon loses none of the symbols that were picked in this one.
  const picked = new Map<string, SymbolSpell['symbols']>();
  const chooseLexicon = (id: string): void => {
    picked.set(props.spell.lexicon.id, plain(props.spell.symbols));
    Object.assign(props.spell, {
      lexicon: { id, name: options().find(({ value }) => value === id)?.label ?? '' },
      symbols: picked.get(id) ?? [],
    });
  };
  return (
    <>
      <SelectField label="Lexicon" options={options()} value={props.spell.lexicon.id} onChange={chooseLexicon} />
      <div class="piece parchment written" role="group" aria-label="The spell’s symbols">
        <For each={props.spell.symbols} fallback={<small>Tap two or more symbols below.</small>}>
          {(symbol, index) => (
            <button
              type="button"
              aria-label={`Remove ${symbol.name}`}
              onClick={() => props.spell.symbols.splice(index(), 1)}
            >
              <span class="glyphs">
                <Glyph symbol={symbol} />
              </span>
              <bdi>{symbol.name}</bdi>
            </button>
          )}
        </For>
      </div>
      <FormRule error={props.spell.symbols.length < 2 ? 'A spell needs at least two symbols.' : undefined} />
      <div class="symbol-grid" role="group" aria-label="Symbols to add">
        <For each={campaign().lexicons[props.spell.lexicon.id]?.symbols}>
          {({ id, name, glyph }) => (
            <button
              type="button"
              class="chip"
              onClick={() => props.spell.symbols.length < MOST_SYMBOLS && props.spell.symbols.push({ id, name, glyph })}
            >
              <Glyph symbol={{ name, glyph }} />
              <bdi>{name}</bdi>
            </button>
          )}
        </For>
      </div>
    </>
  );
}

export default function Workshop(props: ScreenProps): JSX.Element {
  const existing = untrack(() => campaign().spells[props.args[0] ?? '']);
  const id = existing?.id ?? randomId();
  const copying = untrack(() => props.args[0] === 'copy');
  const editing = createEditing(
    campaignDraft('spell-form', copying ? 'copy' : existing?.id),
    () => campaign().spells[id] ?? existing ?? (copying ? blankSymbolSpell() : blankSpell()),
    untrack(visit).carried?.spell,
  );
  const spell = editing.value;
  const [shownLevel, setShownLevel] = createSignal(1);
  const level = (): number => (isLevelled(spell) ? shownLevel() : 1);
  const saving = (value: SymbolSpell): Action => ({
    type: 'saveSpells',
    spells: [{ ...value, id, origin: editing.changed() ? 'own' : value.origin }],
  });
  return (
    <FormPage
      title={existing?.name ?? 'New spell'}
      editing={editing}
      onDone={() => {
        if (existing || !campaign().spells[id] || !currentCaster()) return back();
        carry({ level: level() });
        replace('spell', id);
      }}
      warnings={existing && editing.changed() ? previewed(saving(editing.result())).words() : []}
      onSave={(value) => act(saving(value))}
    >
      <Summary spell={spell} level={level()} />
      <Section title="What it does">
        <Chips
          label="Kind"
          chips={PIECE_KINDS.map((kind) => ({
            value: kind,
            label: packageOf(kind).name,
            detail: `${signed(packageOf(kind).percent)}%`,
          }))}
          {...bind(spell, 'kind')}
        />
        <Show when={spell.kind === 'rune'}>
          <TextField label="Trigger: when…" placeholder="someone opens the door" required {...bind(spell, 'trigger')} />
        </Show>
        <FormFields spell={spell} />
        <Show when={isLevelled(spell)}>
          <Stepper label="Show it at level" value={level()} min={1} max={50} onChange={setShownLevel} />
        </Show>
        <Fold
          summary="A limit, or modifiers of your own"
          open={untrack(() => Boolean(spell.accessibility ?? spell.modifiers.length))}
        >
          <AccessibilityFields spell={spell} />
          <ModifierFields list={spell.modifiers} />
        </Fold>
        <Notes kind="warning" notes={priceWarnings(spell)} />
      </Section>
      <Section title="Symbols">
        <SymbolPicker spell={spell} />
      </Section>
      <TextField label="Name" required {...bind(spell, 'name')} />
      <TextField label="Notes" multiline {...bind(spell, 'notes')} />
      <Show when={existing}>
        <Button kind="quiet" onClick={() => actThen({ type: 'deleteSpell', id }, () => back(2))}>
          Delete this spell
        </Button>
        <small>
          {previewed({ type: 'deleteSpell', id }).words().join(' ')} Parchments and runes already made keep the spell as
          it was written.
        </small>
      </Show>
    </FormPage>
  );
}

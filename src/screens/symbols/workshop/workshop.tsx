import { For, type JSX, Show, untrack } from 'solid-js';
import { randomId } from '../../../device/random';
import type { Lexicon } from '../../../rules/symbols/lexicon';
import { packageOf, type PieceKind, withPackage } from '../../../rules/symbols/points';
import type { SymbolSpell } from '../../../rules/symbols/spell';
import { byName } from '../../../rules/words';
import { signed } from '../../../rules/working';
import { campaignDraft } from '../../../storage/drafts';
import { campaign, currentCaster } from '../../../storage/store';
import { act, actThen } from '../../../ui/act';
import type { ScreenProps } from '../../../ui/addresses';
import { Section } from '../../../ui/blocks';
import { consequencesOf } from '../../../ui/consequences';
import { Button, type Chip, Chips } from '../../../ui/controls';
import { SelectField } from '../../../ui/form/choice-fields';
import { createEditing, plain } from '../../../ui/form/editing';
import { TextField } from '../../../ui/form/fields';
import { FormPage, FormRule } from '../../../ui/form/form';
import { bind } from '../../../ui/form/typed-field';
import { Glyph } from '../../../ui/glyph';
import { back, go } from '../../../ui/router';
import { CostFields } from './cost-fields';
import { EffectFields } from './effect-fields';
import '../symbols.css';

const MOST_SYMBOLS = 12;

const lexicons = (): Lexicon[] => Object.values(campaign().lexicons).sort(byName);

function blankSpell(): SymbolSpell {
  const { id = 'new', name = '' } =
    campaign().lexicons[currentCaster()?.sheet.lexicons[0]?.id ?? ''] ?? lexicons()[0] ?? {};
  return {
    id: 'new',
    name: '',
    kind: 'parchment',
    lexicon: { id, name },
    symbols: [],
    trigger: '',
    notes: '',
    effects: [],
    pricing: {
      typed: null,
      build: { trait: 'Affliction', base: 10, modifiers: [packageOf('parchment')], levelling: 'none', levelPercent: 0 },
    },
  };
}

function SymbolPicker(props: { spell: SymbolSpell }): JSX.Element {
  // A spell outlives its lexicon, so its own is always among the choices.
  const options = (): Chip<string>[] =>
    [...new Map([props.spell.lexicon, ...lexicons()].map(({ id, name }) => [id, name]))].map(([value, label]) => ({
      value,
      label,
    }));
  const chooseLexicon = (id: string): void =>
    void Object.assign(props.spell, {
      lexicon: { id, name: options().find(({ value }) => value === id)?.label ?? '' },
      symbols: [],
    });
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
  const editing = createEditing(
    campaignDraft('spell-form', existing?.id),
    () => campaign().spells[id] ?? existing ?? blankSpell(),
  );
  const spell = editing.value;
  const chooseKind = (kind: PieceKind): void => {
    spell.kind = kind;
    if (spell.pricing.build) spell.pricing.build.modifiers = withPackage(plain(spell.pricing.build.modifiers), kind);
  };
  return (
    <FormPage
      title={existing?.name ?? 'New spell'}
      editing={editing}
      onDone={back}
      onSave={(value) => act({ type: 'saveSpells', spells: [{ ...value, id }] })}
    >
      <TextField label="Name" required {...bind(spell, 'name')} />
      <Chips
        label="Kind"
        value={spell.kind}
        onChange={chooseKind}
        chips={(['parchment', 'rune'] as const).map((kind) => ({
          value: kind,
          label: packageOf(kind).name,
          detail: `${signed(packageOf(kind).percent)}%`,
        }))}
      />
      <Show when={spell.kind === 'rune'}>
        <TextField label="Trigger: when…" placeholder="someone opens the door" {...bind(spell, 'trigger')} />
      </Show>
      <Section title="Symbols">
        <SymbolPicker spell={spell} />
      </Section>
      <Section title="Cost">
        <CostFields spell={spell} />
      </Section>
      <Section title="What it does">
        <EffectFields spell={spell} />
      </Section>
      <TextField label="Notes" multiline {...bind(spell, 'notes')} />
      <Show when={existing}>
        <Button icon="code" onClick={() => go('hand', 'spell', id)}>
          Hand the saved spell over
        </Button>
        <Button kind="quiet" onClick={() => actThen({ type: 'deleteSpell', id }, back)}>
          Delete this spell
        </Button>
        <small>
          {consequencesOf({ type: 'deleteSpell', id }).join(' ').replaceAll('no longer knows', 'would lose')} Parchments
          and runes already made keep the spell as it was written.
        </small>
      </Show>
    </FormPage>
  );
}

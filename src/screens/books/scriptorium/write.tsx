import { createSignal, type JSX, Match, Show, Switch, untrack } from 'solid-js';
import { randomId } from '../../../device/random';
import { type Commission, priceFor, writingObjections } from '../../../play/books/scriptorium';
import { readerOf } from '../../../play/books/shelf';
import { libramOf, type Writing } from '../../../play/model/books';
import type { Objection } from '../../../play/model/objections';
import { prerequisiteQuestions, unfilledLibram } from '../../../rules/books/libram';
import { isUnlisted } from '../../../rules/books/path';
import { calligraphyName, knownSpell } from '../../../rules/sheet';
import { casterDraft } from '../../../storage/drafts';
import { campaign, caster, scene, settings } from '../../../storage/store';
import { act } from '../../../ui/actions/act';
import { GmAllows } from '../../../ui/actions/gm-allows';
import { objectionTexts } from '../../../ui/actions/preview';
import { heldSpells } from '../../../ui/books/held-spells';
import { createCatalogue } from '../../../ui/books/reader';
import { listedBookSpell } from '../../../ui/books/spell-line';
import { SwitchField } from '../../../ui/form/choice-fields';
import { createEditing } from '../../../ui/form/editing';
import { NumberField, OptionalNumber, TextField } from '../../../ui/form/fields';
import { FormPage, FormRule } from '../../../ui/form/form';
import { bind } from '../../../ui/form/typed-field';
import { Notes } from '../../../ui/kit/blocks';
import { Button, Chips } from '../../../ui/kit/controls';
import type { ScreenProps } from '../../../ui/shell/addresses';
import { back, replace } from '../../../ui/shell/router';
import type { SpellGroup } from '../../../ui/spells/listing';
import { SpellPicker } from '../../../ui/spells/picker';
import { LanguageField } from '../book-fields';
import { MoreOfTheSpell, PathQuestions, SpellBasics } from '../contents-fields';
import { CountField } from '../path-fields';
import { ToldPath } from '../paths';
import { PowerChips } from '../power-chips';
import { PriceCard } from '../price-card';
import { takeKnown } from '../spell-search';
import { FinalOdds } from './final-odds';

type Scribe = NonNullable<Writing['scribe']>;

const hiredScribe = (): Scribe => ({
  name: 'A hired scribe',
  spellSkill: 15,
  writing: 12,
  teaching: null,
  calligraphy: 12,
  wage: settings().wage,
  knowsEnchantment: false,
});

const ScribeFields = (props: { scribe: Scribe; copy: boolean }): JSX.Element => (
  <div class="card stack">
    <TextField label="Scribe’s name" required {...bind(props.scribe, 'name')} />
    <div class="columns">
      <OptionalNumber label="Skill with the spell" required min={1} max={50} {...bind(props.scribe, 'spellSkill')} />
      <NumberField label="Wage, $ a day" min={0} max={10_000} {...bind(props.scribe, 'wage')} />
      <Show
        when={!props.copy}
        fallback={
          <OptionalNumber
            label={calligraphyName(settings())}
            placeholder="Not known"
            min={1}
            max={50}
            {...bind(props.scribe, 'calligraphy')}
          />
        }
      >
        <OptionalNumber label="Writing" placeholder="Not known" min={1} max={50} {...bind(props.scribe, 'writing')} />
        <OptionalNumber label="Teaching" placeholder="Not known" min={1} max={50} {...bind(props.scribe, 'teaching')} />
      </Show>
    </div>
    <Show when={settings().writingEnchantment}>
      <SwitchField label={`Knows ${settings().writingEnchantment}`} {...bind(props.scribe, 'knowsEnchantment')} />
    </Show>
  </div>
);

/** A spell that the writer knows needs only its path and a language. Any other is typed in. */
function Original(props: { commission: Commission }): JSX.Element {
  const { libram } = untrack(() => props.commission);
  const spells = createCatalogue(() => true);
  const isKnown = (): boolean => !props.commission.scribe && Boolean(knownSpell(caster().sheet, libram.spell));
  const [types, setTypes] = createSignal(untrack(() => Boolean(libram.spell.name) && !isKnown()));
  const picks = (): boolean => !props.commission.scribe && caster().sheet.spells.length > 0 && !types();
  const known: SpellGroup<string> = {
    title: 'Which of your spells?',
    spells: () =>
      [...heldSpells().values()].filter((held) => held.known).map((held) => listedBookSpell(held.spell.name, held)),
  };
  return (
    <>
      <Switch>
        <Match when={!picks()}>
          <SpellBasics libram={libram}>
            <MoreOfTheSpell spell={libram.spell} />
          </SpellBasics>
        </Match>
        <Match when={isKnown()}>
          <div class="spread">
            <h2 class="grow">
              <bdi>{libram.spell.name}</bdi>
            </h2>
            <Button kind="quiet" onClick={() => Object.assign(libram, unfilledLibram())}>
              Another spell
            </Button>
          </div>
        </Match>
        <Match when={true}>
          <FormRule error="Pick a spell." />
          <SpellPicker groups={[known]} onPick={(name) => takeKnown(libram, name, spells())} />
          <Button kind="quiet" onClick={() => setTypes(true)}>
            One that I do not know, if the GM allows
          </Button>
        </Match>
      </Switch>
      <Show when={libram.spell.name}>
        <PathQuestions libram={libram} own={!props.commission.scribe} toWrite />
        <LanguageField libram={libram} />
      </Show>
    </>
  );
}

export default function Write(props: ScreenProps): JSX.Element {
  const source = untrack(() => campaign().librams[props.args[0] ?? '']);
  const id = randomId();
  const editing = createEditing(casterDraft('writing-form', source?.id), () => ({
    commission: { libram: source ? libramOf(source) : unfilledLibram(), copy: Boolean(source), scribe: null },
    unfitLanguage: false,
    gmAllows: false,
  }));
  const form = editing.value;
  const { commission } = form;
  const objections = (): Objection[] =>
    commission.libram.spell.name ? writingObjections(scene(), commission, form.unfitLanguage) : [];
  return (
    <FormPage
      title={source ? `Copy ${source.spell.name}` : 'Write a libram'}
      editing={editing}
      saveLabel="Begin the work"
      onSave={(value) => act({ type: 'startWriting', casterId: caster().id, id, ...value })}
      onDone={() => (campaign().writings[id] ? replace('writing', id) : back())}
    >
      <Chips
        label="Written by"
        chips={[
          { value: false, label: 'Me' },
          { value: true, label: 'A hired scribe' },
        ]}
        value={commission.scribe !== null}
        onChange={(hired) => (commission.scribe = hired ? hiredScribe() : null)}
      />
      <Show when={commission.scribe}>{(scribe) => <ScribeFields scribe={scribe()} copy={commission.copy} />}</Show>
      <Show when={source && (isUnlisted(source.path) || source.path.doubt)}>
        <ToldPath libram={commission.libram} onChange={(book) => Object.assign(commission.libram, book)} />
        <CountField path={commission.libram.path} needed />
      </Show>
      <Show when={!commission.copy}>
        <Original commission={commission} />
      </Show>
      <Show when={commission.libram.language}>
        <SwitchField
          label="The language is unfit for magic"
          hint="A pidgin or patois, or the tongue of a no-mana region or a wholly non-magical race. Average or harder is suggested."
          {...bind(form, 'unfitLanguage')}
        />
      </Show>
      <Show when={!commission.scribe && commission.libram.spell.name}>
        <PowerChips spell={commission.libram.spell} />
      </Show>
      <Show when={commission.libram.spell.name}>
        <PriceCard
          price={priceFor(commission.libram, settings(), commission.scribe?.wage)}
          unpaid={!commission.scribe}
        />
      </Show>
      <Show when={commission.libram.spell.name && (form.gmAllows || !objections().length)}>
        <FinalOdds commission={commission} />
      </Show>
      <Notes
        kind="warning"
        notes={commission.scribe ? [] : objectionTexts(prerequisiteQuestions(readerOf(scene()), commission.libram))}
      />
      <GmAllows objections={objections()} {...bind(form, 'gmAllows')} />
      <FormRule
        error={
          objections().length && !form.gmAllows ? 'The rules above are in the way, unless the GM allows it.' : undefined
        }
      />
    </FormPage>
  );
}

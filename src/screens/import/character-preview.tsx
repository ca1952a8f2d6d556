import { For, type JSX, Show } from 'solid-js';
import { randomId } from '../../device/random';
import type { ImportedCharacter } from '../../exchange/imported';
import { gapsIn, guessPicks, pickedMagic, type Picks, sheetOf, skillName } from '../../exchange/imported-sheet';
import { differences, merged, type SheetForm } from '../../exchange/newer-sheet';
import type { Caster } from '../../play/caster';
import { poolNames } from '../../rules/pools';
import { SKILL_NAMES, SKILLS } from '../../rules/sheet';
import { byName, count, sameName } from '../../rules/words';
import { campaign, settings } from '../../storage/store';
import { Facts, Fold, LazyFold, Notes, Section } from '../../ui/blocks';
import type { Chip } from '../../ui/controls';
import { SelectField } from '../../ui/form/choice-fields';
import { NumberField } from '../../ui/form/fields';
import { createEditing, FormPage, plain } from '../../ui/form/form';
import { bind } from '../../ui/form/typed-field';
import { home } from '../../ui/router';
import { act, attempt } from '../act';
import { SheetFields } from '../caster/sheet-fields';
import { allCasters } from '../caster/switcher';

function Picking(props: { character: ImportedCharacter; picks: Picks; onPick: () => void }): JSX.Element {
  const roles: Chip<string>[] = [
    { value: '', label: 'Not a symbol' },
    ...Object.values(campaign().lexicons)
      .sort(byName)
      .flatMap(({ id, name, symbols }) => [
        { value: id, label: `Symbol Drawing (${name})` },
        ...symbols.map((symbol) => ({ value: `${id}|${symbol.id}`, label: `${symbol.name} (${name})` })),
      ]),
  ];
  const spells: Chip<string>[] = [
    { value: '', label: 'Not a spell' },
    ...Object.values(campaign().spells)
      .sort(byName)
      .map(({ id, name }) => ({ value: id, label: name })),
  ];
  const Pick = (pick: { label: string; options: Chip<string>[]; among: string[]; index: number }): JSX.Element => (
    <SelectField
      label={pick.label}
      options={pick.options}
      value={pick.among[pick.index] ?? ''}
      onChange={(value) => {
        pick.among[pick.index] = value;
        props.onPick();
      }}
    />
  );
  return (
    <>
      <LazyFold summary="Which skills are symbols?">
        <small>If a symbol is not listed, add it to its lexicon first; this preview will wait.</small>
        <For each={props.character.skills}>
          {(skill, index) => (
            <Pick
              label={`${skillName(skill)} ${skill.level}`}
              options={roles}
              among={props.picks.skills}
              index={index()}
            />
          )}
        </For>
      </LazyFold>
      <LazyFold summary="Which traits are Sorcery spells?">
        <small>If a spell is not listed, make it in the workshop first; this preview will wait.</small>
        <For each={props.character.traits}>
          {(trait, index) => (
            <Pick label={trait.name || 'Unnamed trait'} options={spells} among={props.picks.traits} index={index()} />
          )}
        </For>
      </LazyFold>
    </>
  );
}

function Found(props: { form: SheetForm }): JSX.Element {
  const sheet = (): SheetForm['sheet'] => props.form.sheet;
  const names = (): ReturnType<typeof poolNames> => poolNames(settings());
  return (
    <Facts
      facts={{
        Attributes: `IQ ${sheet().iq} · Will ${sheet().will} · DX ${sheet().dx}`,
        Pools: `${names().fp} ${sheet().fp} · ${names().hp} ${sheet().hp}`,
        Magery: sheet().magery,
        Empowerment: sheet().empowerment || null,
        Talent: sheet().talent || null,
        Skills: SKILLS.filter((skill) => sheet().skills[skill])
          .map((skill) => `${SKILL_NAMES[skill]} ${sheet().skills[skill]}`)
          .join(', '),
        Symbols: sheet()
          .lexicons.map(({ name, drawing, symbols }) => `${name} ${drawing}, with ${count(symbols.length, 'symbol')}`)
          .join('; '),
        'Sorcery spells': sheet()
          .symbolSpells.map(({ id }) => campaign().spells[id]?.name)
          .join(', '),
        Spells: sheet().spells.length,
        Languages: sheet()
          .languages.map(({ name, level }) => `${name} (${level})`)
          .join(', '),
        Powerstones: props.form.stones.map(({ name, charge, capacity }) => `${name}: ${charge}/${capacity}`).join('; '),
      }}
    />
  );
}

export function CharacterPreview(props: {
  character: ImportedCharacter;
  onDone: () => void;
  children: JSX.Element;
}): JSX.Element {
  const { character } = props;
  const picks = guessPicks(character, campaign());
  const sheet = sheetOf(character, picks, campaign());
  const stones = character.stones.map(({ name, capacity, charge }) => ({
    id: '',
    name,
    capacity: Math.max(1, Math.floor(capacity)),
    charge: Math.max(0, Math.floor(Math.min(charge, capacity))),
    recharges: true,
  }));
  const editing = createEditing('import', {
    sheet,
    stones,
    picks,
    overId: allCasters().find((caster) => sameName(caster.sheet.name, sheet.name))?.id ?? '',
  });
  const form = editing.value;
  const over = (): Caster | undefined => campaign().casters[form.overId];
  const result = (): SheetForm => {
    const old = over();
    return old ? merged(old, plain(form)) : plain(form);
  };
  let saved = false;
  const save = async (): Promise<boolean> => {
    const { sheet, stones } = result();
    const { fp, hp } = character.current;
    const casterId = over()?.id ?? randomId();
    const withId = <T extends { id: string }>(item: T): T => ({ ...item, id: item.id || randomId() });
    const pools = over() ? undefined : { fp: Math.floor(fp ?? sheet.fp), hp: Math.floor(hp ?? sheet.hp) };
    saved = Boolean(
      await act({
        type: 'saveCaster',
        casterId,
        sheet: { ...sheet, spells: sheet.spells.map(withId) },
        stones: stones.map(withId),
        pools,
      }),
    );
    if (saved) await attempt((storage) => storage.switchCaster(casterId));
    return saved;
  };
  return (
    <FormPage
      title="Import"
      editing={editing}
      saveLabel="Add"
      onSave={save}
      onDone={() => {
        props.onDone();
        if (saved) home();
      }}
    >
      <div>
        <h2 class="figure">
          <bdi>{form.sheet.name}</bdi>
        </h2>
        <small>From {character.format}</small>
      </div>
      <Show when={allCasters().length}>
        <SelectField
          label="Bring it in"
          options={[
            { value: '', label: 'As a new caster' },
            ...allCasters().map(({ id, sheet }) => ({ value: id, label: `Over ${sheet.name}` })),
          ]}
          {...bind(form, 'overId')}
        />
      </Show>
      <Show when={over()}>
        {(old) => (
          <Section title="What changes">
            <ul class="card">
              <For each={differences(old(), result())} fallback={<li>Nothing.</li>}>
                {(line) => <li>{line}</li>}
              </For>
            </ul>
            <small>Slots, satchel, shelf, journal and energy spent are kept.</small>
          </Section>
        )}
      </Show>
      <Section title="Found">
        <Found form={form} />
      </Section>
      <Notes kind="info" notes={character.remarks} />
      <Notes kind="warning" notes={gapsIn(character, sheet)} />
      <Picking
        character={character}
        picks={form.picks}
        onPick={() => Object.assign(form.sheet, pickedMagic(character, form.picks, campaign()))}
      />
      <Fold summary="Correct the sheet">
        <SheetFields form={form} />
      </Fold>
      <Show when={form.sheet.spells.length}>
        <LazyFold summary="Correct the spells’ levels">
          <div class="columns">
            <For each={form.sheet.spells}>
              {(known) => <NumberField label={known.spell.name} min={-10} max={60} {...bind(known, 'level')} />}
            </For>
          </div>
        </LazyFold>
      </Show>
      {props.children}
    </FormPage>
  );
}

import { createMemo, createSignal, For, type JSX, onMount, Show, untrack } from 'solid-js';
import { randomId } from '../../device/random';
import type { ImportedCharacter } from '../../exchange/import/imported';
import { attributesOf, gapsIn, leftOutOf, poolsOf, sheetOf } from '../../exchange/import/imported-sheet';
import { correctedLevel, merged, type SheetForm, withIds } from '../../exchange/import/newer-sheet';
import { guessPicks, hasSymbolMagic, type LastImport, pickedMagic, picksByName } from '../../exchange/import/picks';
import { stonesOf } from '../../exchange/import/stones';
import { GM } from '../../play/model/actors';
import { castersByName, partyOf } from '../../play/model/campaign';
import type { Caster } from '../../play/model/caster';
import { SKILL_NAMES, SKILLS } from '../../rules/abilities';
import { poolNames } from '../../rules/pools';
import { withoutRepeats } from '../../rules/sheet';
import { count, few, sameName } from '../../rules/words';
import { campaignDraft } from '../../storage/drafts';
import { campaign, currentCaster, settings } from '../../storage/store';
import { act, attempt } from '../../ui/actions/act';
import { previewed } from '../../ui/actions/preview';
import { SelectField, SwitchField } from '../../ui/form/choice-fields';
import { createEditing, plain } from '../../ui/form/editing';
import { NumberField } from '../../ui/form/fields';
import { FormPage } from '../../ui/form/form';
import { rebased } from '../../ui/form/rebase';
import { SheetFields } from '../../ui/form/sheet-sections';
import { bind } from '../../ui/form/typed-field';
import { Facts, Fold, LazyFold, Notes, Section } from '../../ui/kit/blocks';
import { Button, Tick } from '../../ui/kit/controls';
import { spellsToAddWith } from '../../ui/magics';
import { go, visit } from '../../ui/shell/router';
import { Changes } from './changes';
import { handToPaste } from './converting';
import { Picking } from './picking';

function Found(props: { form: SheetForm }): JSX.Element {
  const sheet = (): SheetForm['sheet'] => props.form.sheet;
  const names = (): ReturnType<typeof poolNames> => poolNames(settings());
  return (
    <Facts
      facts={{
        Attributes: `IQ ${sheet().iq} · Will ${sheet().will} · DX ${sheet().dx} · HT ${sheet().ht}`,
        Pools: `${names().fp} ${sheet().fp} · ${names().hp} ${sheet().hp}`,
        'Energy Reserve': sheet().er || null,
        Magery: sheet().mageryLimit ? `${sheet().magery ?? 0}, ${sheet().mageryLimit}` : sheet().magery,
        Powers: sheet()
          .powers.map(({ name, level, limit }) => `${name} ${level}${name.includes(limit) ? '' : `, ${limit}`}`)
          .join('; '),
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
        Spells: withoutRepeats(sheet().spells).length,
        Languages: sheet()
          .languages.map(({ name, level }) => `${name} (${level})`)
          .join(', '),
        Powerstones: props.form.stones.map(({ name, charge, capacity }) => `${name}: ${charge}/${capacity}`).join('; '),
      }}
    />
  );
}

const lastImport = (caster?: Caster): LastImport | undefined => caster && campaignDraft('last-import', caster.id).get();

export function CharacterPreview(props: {
  character: ImportedCharacter;
  /** It is a player's, and goes on their card unless the GM says otherwise. */
  forParty: boolean;
  onDone: (added: boolean) => void;
  /** What stands above the sheet, and what below it. */
  notices: JSX.Element;
  children: JSX.Element;
}): JSX.Element {
  const character = untrack(() => props.character);
  const [asCard, setAsCard] = createSignal(untrack(() => props.forParty));
  const namesake = untrack(asCard)
    ? undefined
    : partyOf(campaign()).find((caster) => sameName(caster.sheet.name, character.name));
  const picks = guessPicks(character, campaign(), namesake?.sheet, lastImport(namesake));
  const sheet = sheetOf(character, picks, campaign(), namesake?.sheet);
  const stones = stonesOf(character.stones);
  const leftOut = leftOutOf(character, sheet);
  const editing = createEditing(campaignDraft('import-form'), () => ({
    sheet,
    stones,
    picks,
    overId: namesake?.id ?? '',
    keepMissing: true,
    chosen: {},
  }));
  const form = editing.value;
  const over = (): Caster | undefined => campaign().casters[form.overId];
  const asRead = createMemo(() => sheetOf(character, form.picks, campaign(), over()?.sheet));
  const result = createMemo(() => {
    const corrected = plain(form);
    const { keepMissing, chosen } = corrected;
    return merged(over(), { sheet: asRead(), stones }, { corrected, keepMissing, chosen, spells: campaign().spells });
  });
  /** Anyone else finds the picks under “Change the sheet”, in case the file uses names that are not recognised. */
  const asksForPicks = (): boolean => hasSymbolMagic(character, over()?.sheet);
  const applyPicks = (): void =>
    void Object.assign(form.sheet, pickedMagic(character, form.picks, campaign(), over()?.sheet));
  /** The guesses follow the caster that is chosen; what the player has corrected here stays. */
  const bringOver = (casterId: string): void => {
    const guesses = (): Pick<typeof form, 'picks'> & { attributes: object } => ({
      picks: guessPicks(character, campaign(), over()?.sheet, lastImport(over())),
      attributes: attributesOf(character, over()?.sheet),
    });
    const before = guesses();
    Object.assign(form, { overId: casterId, chosen: {} });
    const after = guesses();
    for (const list of ['skills', 'traits'] as const)
      form.picks[list] = form.picks[list].map((pick, index) =>
        pick === before.picks[list][index] ? (after.picks[list][index] ?? '') : pick,
      );
    const edited = plain(form.sheet);
    Object.assign(form.sheet, rebased({ ...edited, ...before.attributes }, edited, { ...edited, ...after.attributes }));
    applyPicks();
  };
  onMount(() => {
    const spells = visit().carried?.converted;
    if (!spells) return;
    for (const { trait, spellId } of spells) form.picks.traits[placeOf(trait)] = spellId;
    form.sheet.symbolSpells = pickedMagic(character, form.picks, campaign()).symbolSpells;
  });
  const placeOf = (trait: string): number => character.traits.findIndex(({ name }) => name === trait);
  const unconverted = (): ImportedCharacter['sorcery'] =>
    character.sorcery.filter(({ listedAs }) => !form.picks.traits[placeOf(listedAs)]);
  const convert = (): void => {
    handToPaste(unconverted(), 'sheet');
    go('paste');
  };

  let saved = false;
  const save = async (): Promise<boolean> => {
    const { sheet, stones: owned } = withIds(plain(result()), randomId);
    if (asCard()) return (saved = Boolean(await act({ type: 'saveCardSheet', sheet })));
    const casterId = over()?.id ?? randomId();
    const seat = props.forParty ? (currentCaster()?.id ?? GM) : casterId;
    const pools = over() ? undefined : poolsOf(character, sheet);
    const last = picksByName(character, form.picks, campaign());
    saved = Boolean(
      await act({
        type: 'saveCaster',
        casterId,
        sheet,
        stones: owned,
        spells: spellsToAddWith(sheet),
        fromFile: true,
        pools,
      }),
    );
    if (!saved) return false;
    campaignDraft('last-import', casterId).set(last);
    await attempt((storage) => storage.switchCaster(seat));
    return true;
  };
  return (
    <FormPage title="Import" editing={editing} saveLabel="Add" onSave={save} onDone={() => props.onDone(saved)}>
      {props.notices}
      <div>
        <h2 class="figure">
          <bdi>{form.sheet.name}</bdi>
        </h2>
        <small>From {character.format}</small>
      </div>
      <Show when={props.forParty}>
        <Tick
          label="Play them on this phone"
          hint="As for an absent player. Otherwise the sheet goes on their card."
          checked={!asCard()}
          onChange={(plays) => {
            setAsCard(!plays);
            bringOver('');
          }}
        />
      </Show>
      <Show when={!asCard() && castersByName(campaign()).length}>
        <SelectField
          label="Bring it in"
          options={[
            { value: '', label: 'As a new caster' },
            ...castersByName(campaign()).map(({ id, sheet }) => ({ value: id, label: `Over ${sheet.name}` })),
          ]}
          value={form.overId}
          onChange={bringOver}
        />
      </Show>
      <Show when={over()}>
        {(old) => (
          <Changes differences={result().differences} onChoose={(key, taken) => (form.chosen[key] = taken)}>
            <Notes
              kind="warning"
              notes={previewed({ type: 'saveCaster', casterId: old().id, ...result(), fromFile: true }).words()}
            />
            <SwitchField
              label="Keep what no file had"
              hint="Spells, skills and traits that were learned or entered here."
              {...bind(form, 'keepMissing')}
            />
            <small>Parchments, runes, the shelf, the journal and energy spent carry over.</small>
          </Changes>
        )}
      </Show>
      <Section title="Found">
        <Found form={form} />
      </Section>
      <Show when={unconverted().length}>
        <Section title="Sorcery spells">
          <p>
            {few(unconverted().map(({ spell }) => spell.name))}: convert to parchments or runes, and this caster will
            know them. This preview will wait.
          </p>
          <Button onClick={convert}>Convert {count(unconverted().length, 'spell')}</Button>
        </Section>
      </Show>
      <Notes kind="info" notes={character.remarks} />
      <Notes kind="warning" notes={gapsIn(character, result().sheet)} />
      <Show when={leftOut.length}>
        <Section title="Left out">
          <ul class="card">
            <For each={leftOut}>{(line) => <li>{line}</li>}</For>
          </ul>
        </Section>
      </Show>
      <Show when={asksForPicks()}>
        <Picking character={character} picks={form.picks} onPick={applyPicks} />
      </Show>
      <Fold summary="Change the sheet">
        <SheetFields form={form} caster={over()} />
        <Show when={!asksForPicks()}>
          <Picking character={character} picks={form.picks} onPick={applyPicks} />
        </Show>
      </Fold>
      <Show when={form.sheet.spells.length}>
        <LazyFold summary="Change the spells’ levels">
          <div class="columns">
            <For each={form.sheet.spells}>
              {(known) => {
                const level = (): number => correctedLevel(asRead(), form.sheet, known);
                return (
                  <NumberField
                    label={known.spell.name}
                    min={-10}
                    max={60}
                    value={level()}
                    onChange={(typed) => (known.level += typed - level())}
                  />
                );
              }}
            </For>
          </div>
        </LazyFold>
      </Show>
      {props.children}
    </FormPage>
  );
}

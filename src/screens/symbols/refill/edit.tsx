import { createMemo, type JSX, Show, untrack } from 'solid-js';
import { randomId } from '../../../device/random';
import type { CasterDrafts } from '../../../exchange/schemas/drafts';
import { asBefore, loadoutsOf } from '../../../play/symbols/loadouts';
import { readySpells } from '../../../play/symbols/slots';
import { knownLevel } from '../../../rules/symbols/improvisation';
import { slotsOf } from '../../../rules/symbols/skills';
import { briefSpell, type Inscription, isLevelled, type SymbolSpell } from '../../../rules/symbols/spell';
import { byName, count, sameName } from '../../../rules/words';
import { casterDraft } from '../../../storage/drafts';
import { campaign, caster } from '../../../storage/store';
import { SelectField } from '../../../ui/form/choice-fields';
import { createEditing } from '../../../ui/form/editing';
import { Entries } from '../../../ui/form/entries';
import { TextField } from '../../../ui/form/fields';
import { FormPage, FormRule } from '../../../ui/form/form';
import { bind } from '../../../ui/form/typed-field';
import { Button, Stepper } from '../../../ui/kit/controls';
import type { ScreenProps } from '../../../ui/shell/addresses';
import { back } from '../../../ui/shell/router';
import { accessTo } from '../../../ui/symbols/access';
import { act, actThen } from '../../../ui/actions/act';
import { chooseLoadout } from '../redraw';

type LoadoutForm = CasterDrafts['loadout-form']['value'];
type Line = LoadoutForm['parchments'][number];

const lineOf = ({ id, level }: Inscription): Line => ({ spellId: id, level });
const usualLevel = (spell: SymbolSpell): number => knownLevel(caster().sheet, spell) || 1;

/** The campaign's parchment spells, and those that only a loadout or a parchment still holds. The usable come first. */
function parchmentSpells(): SymbolSpell[] {
  const copies = loadoutsOf(caster()).flatMap(({ spells }) => spells);
  const listed = Object.values(campaign().spells).filter(({ kind }) => kind === 'parchment');
  return [...new Map([...copies, ...listed].map((spell) => [spell.id, spell])).values()]
    .map((spell) => ({ spell, rank: accessTo(spell).rank }))
    .sort((a, b) => a.rank - b.rank || byName(a.spell, b.spell))
    .map(({ spell }) => spell);
}

/** Names a set of parchments, or changes one. A new one starts from what the slots hold. */
export default function EditLoadout(props: ScreenProps): JSX.Element {
  const existing = untrack(() => caster().symbols.loadouts.find(({ id }) => id === props.args[0]));
  const id = existing?.id ?? randomId();
  const editing = createEditing(casterDraft('loadout-form', existing?.id), () => ({
    name: existing?.name ?? '',
    parchments: (existing ?? asBefore(caster())).spells.map(lineOf),
  }));
  const form = editing.value;
  const spells = createMemo(parchmentSpells);
  const spellOf = (line: Line): SymbolSpell | undefined => spells().find((spell) => spell.id === line.spellId);
  const slots = (): number => slotsOf(caster().sheet);
  const taken = (name: string): boolean =>
    loadoutsOf(caster()).some((each) => each.id !== id && sameName(each.name, name));
  const lineFor = (spell: SymbolSpell | undefined): Line => ({
    spellId: spell?.id ?? '',
    level: spell ? usualLevel(spell) : 1,
  });

  async function save({ name, parchments }: LoadoutForm): Promise<unknown> {
    const written = parchments.flatMap((line) => {
      const spell = spellOf(line);
      return spell ? { ...spell, level: line.level } : [];
    });
    const saved = await act({ type: 'saveLoadout', casterId: caster().id, loadout: { id, name, spells: written } });
    if (saved) chooseLoadout(id);
    return saved;
  }

  return (
    <FormPage
      title={existing ? 'Edit the loadout' : 'New loadout'}
      editing={editing}
      warnings={
        form.parchments.length > slots()
          ? [`${caster().sheet.name} has ${count(slots(), 'slot')}. Refill fills them from the top of this list.`]
          : []
      }
      onSave={save}
      onDone={() => back()}
    >
      <TextField
        label="Name"
        placeholder="Dungeon day"
        required
        check={(name) => (taken(name) ? 'Another loadout has that name.' : undefined)}
        {...bind(form, 'name')}
      />
      <Entries
        list={form.parchments}
        noun="parchment"
        make={() => lineFor(spells()[0])}
        below={(line) => (
          <Show when={spellOf(line)}>
            {(spell) => (
              <>
                <Show when={isLevelled(spell())}>
                  <Stepper label="Level" min={1} max={50} {...bind(line, 'level')} />
                </Show>
                <small>
                  {[briefSpell(spell(), line.level), accessTo(spell(), line.level).text].filter(Boolean).join(' · ')}
                </small>
              </>
            )}
          </Show>
        )}
      >
        {(line) => (
          <SelectField
            label="Spell"
            options={spells().map((spell) => ({ value: spell.id, label: spell.name }))}
            value={line.spellId}
            onChange={(spellId) => Object.assign(line, lineFor(spellOf({ ...line, spellId })))}
          />
        )}
      </Entries>
      <FormRule error={form.parchments.some(spellOf) ? undefined : 'Add at least one parchment.'} />
      <Show when={caster().symbols.ready.length}>
        <Button kind="quiet" onClick={() => (form.parchments = readySpells(caster()).map(lineOf))}>
          Use what is ready now
        </Button>
      </Show>
      <Show when={existing}>
        <Button
          kind="quiet"
          onClick={() =>
            actThen({ type: 'deleteLoadout', casterId: caster().id, id }, () => {
              editing.discard();
              back();
            })
          }
        >
          Delete this loadout (can be undone)
        </Button>
      </Show>
    </FormPage>
  );
}

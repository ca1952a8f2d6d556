import { type JSX, Show, untrack } from 'solid-js';
import { randomId } from '../../../device/random';
import type { CasterDrafts } from '../../../exchange/schemas/drafts';
import { asBefore, loadoutsOf } from '../../../play/symbols/loadouts';
import { readySpells } from '../../../play/symbols/slots';
import { knownLevel } from '../../../rules/symbols/improvisation';
import { slotsOf } from '../../../rules/symbols/skills';
import { briefSpell, type Inscription, isLevelled, type SymbolSpell } from '../../../rules/symbols/spell';
import { count, sameName } from '../../../rules/words';
import { casterDraft } from '../../../storage/drafts';
import { caster } from '../../../storage/store';
import { act, actThen } from '../../../ui/actions/act';
import { createEditing } from '../../../ui/form/editing';
import { Entries } from '../../../ui/form/entries';
import { TextField } from '../../../ui/form/fields';
import { FormPage, FormRule } from '../../../ui/form/form';
import { bind } from '../../../ui/form/typed-field';
import { LazyFold } from '../../../ui/kit/blocks';
import { Button, Stepper } from '../../../ui/kit/controls';
import type { ScreenProps } from '../../../ui/shell/addresses';
import { back } from '../../../ui/shell/router';
import { SpellPicker } from '../../../ui/spells/picker';
import { spellBook } from '../../../ui/symbols/repertoire';
import { lineFor, symbolGroups, useOf } from '../../../ui/symbols/spell-line';
import { chooseLoadout } from '../redraw';

type LoadoutForm = CasterDrafts['loadout-form']['value'];
type Line = LoadoutForm['parchments'][number];

const lineOf = ({ id, level }: Inscription): Line => ({ spellId: id, level });
const usualLevel = (spell: SymbolSpell): number => knownLevel(caster().sheet, spell) || 1;

/** Names a set of parchments, or changes one. A new one starts from what the slots hold. */
export default function EditLoadout(props: ScreenProps): JSX.Element {
  const existing = untrack(() => caster().symbols.loadouts.find(({ id }) => id === props.args[0]));
  const id = existing?.id ?? randomId();
  const editing = createEditing(casterDraft('loadout-form', existing?.id), () => ({
    name: existing?.name ?? '',
    parchments: (existing ?? asBefore(caster())).spells.map(lineOf),
  }));
  const form = editing.value;
  // A loadout keeps its own copy of a spell that has been deleted.
  const spellOf = ({ spellId }: Line): SymbolSpell | undefined =>
    spellBook().byId(spellId) ??
    loadoutsOf(caster())
      .flatMap(({ spells }) => spells)
      .find((spell) => spell.id === spellId);
  const slots = (): number => slotsOf(caster().sheet);
  const taken = (name: string): boolean =>
    loadoutsOf(caster()).some((each) => each.id !== id && sameName(each.name, name));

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

        below={(line) => (
          <Show when={spellOf(line)}>
            {(spell) => (
              <>
                <Show when={isLevelled(spell())}>
                  <Stepper label="Level" min={1} max={50} {...bind(line, 'level')} />
                </Show>
                <small>
                  {[briefSpell(spell(), line.level), useOf(caster().sheet, spell(), line.level).text]
                    .filter(Boolean)
                    .join(' · ')}
                </small>
              </>
            )}
          </Show>
        )}
      >
        {(line) => <bdi class="piece-name grow">{spellOf(line)?.name}</bdi>}
      </Entries>
      <LazyFold summary="Add a parchment" open={untrack(() => !form.parchments.length)}>
        <SpellPicker
          groups={symbolGroups(untrack(caster).sheet, 'parchment', lineFor(untrack(caster).sheet))}
          onPick={(spell) => form.parchments.push({ spellId: spell.id, level: usualLevel(spell) })}
        />
      </LazyFold>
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

import { type JSX, Show, untrack } from 'solid-js';
import { randomId } from '../../../device/random';
import type { CasterDrafts } from '../../../exchange/schemas/drafts';
import type { Action } from '../../../play/actions';
import { detailsOf } from '../../../play/model/symbols';
import { displacementWarnings } from '../../../play/symbols/slots';
import { knownLevel, knownTrigger } from '../../../rules/symbols/improvisation';
import { blankSymbolSpell, isLevelled, type SymbolSpell } from '../../../rules/symbols/spell';
import { tidyTrigger } from '../../../rules/symbols/triggers';
import { casterDraft } from '../../../storage/drafts';
import { caster } from '../../../storage/store';
import { act } from '../../../ui/actions/act';
import { objectionTexts, previewed } from '../../../ui/actions/preview';
import { SwitchField } from '../../../ui/form/choice-fields';
import { createEditing } from '../../../ui/form/editing';
import { OptionalNumber, TextField } from '../../../ui/form/fields';
import { FormPage, FormRule } from '../../../ui/form/form';
import { bind } from '../../../ui/form/typed-field';
import { Button, Chips, Stepper } from '../../../ui/kit/controls';
import type { ScreenProps } from '../../../ui/shell/addresses';
import { go, home } from '../../../ui/shell/router';
import { SpellPicker } from '../../../ui/spells/picker';
import { spellBook } from '../../../ui/symbols/repertoire';
import { symbolGroups } from '../../../ui/symbols/spell-line';
import { TriggerChoice } from '../../../ui/symbols/trigger-choice';
import { PlaceFields, SubjectFields } from '../rune-details';

type Piece = CasterDrafts['piece-form']['value'];

/** Enters a parchment or a rune that the character has already, or has found. */
export default function AddPiece(props: ScreenProps): JSX.Element {
  const [kind, found] = untrack(
    () => [props.args[0] === 'rune' ? 'rune' : 'parchment', props.args[0] === 'found'] as const,
  );
  const editing = createEditing(
    casterDraft(
      'piece-form',
      untrack(() => props.args.join()),
    ),
    () => ({
      spellId: '',
      level: 1,
      own: !found,
      makerName: '',
      ready: !found,
      trigger: '',
      total: null,
      place: '',
      exempt: '',
      destination: '',
      permanent: false,
    }),
  );
  const piece = editing.value;
  const chosen = (): SymbolSpell | undefined => spellBook().byId(piece.spellId);
  const written = (): SymbolSpell => {
    const listed = chosen() ?? blankSymbolSpell();
    return { ...listed, trigger: piece.trigger || knownTrigger(caster().sheet, listed) };
  };
  const actionFor = ({
    level,
    own,
    makerName,
    ready,
    trigger,
    total,
    permanent,
    ...details
  }: Piece): (Action & { casterId: string }) | undefined => {
    const listed = chosen();
    if (!listed) return undefined;
    const on = {
      casterId: caster().id,
      spell: {
        ...listed,
        level: isLevelled(listed) ? level : 1,
        trigger: tidyTrigger(trigger) || knownTrigger(caster().sheet, listed),
      },
    };
    return kind === 'rune'
      ? { type: 'addRune', ...on, placing: { ...detailsOf(details), permanent }, total }
      : {
          type: 'addParchment',
          ...on,
          ready,
          maker: own ? null : { id: randomId(), name: makerName || 'a stranger' },
        };
  };
  const save = async (value: Piece): Promise<unknown> => {
    const action = actionFor(value);
    return action && act(action);
  };
  const warnings = (): string[] => {
    const action = actionFor(editing.result());
    return action ? objectionTexts(displacementWarnings(previewed(action))) : [];
  };
  return (
    <FormPage
      title={`Add a ${kind}`}
      warnings={warnings()}
      editing={editing}
      saveLabel="Add"
      onSave={save}
      onDone={home}
    >
      <FormRule error={chosen() ? undefined : 'Choose a spell.'} />
      <Show
        when={chosen()}
        fallback={
          <>
            <SpellPicker
              groups={symbolGroups(untrack(caster).sheet, kind)}
              onPick={(spell) =>
                Object.assign(piece, { spellId: spell.id, level: knownLevel(caster().sheet, spell) || 1 })
              }
            />
            <Button kind="quiet" onClick={() => go('workshop')}>
              Not listed? Invent it
            </Button>
          </>
        }
      >
        {(spell) => (
          <div class="spread">
            <h2 class="grow">
              <bdi>{spell().name}</bdi>
            </h2>
            <Button kind="quiet" onClick={() => (piece.spellId = '')}>
              Another spell
            </Button>
          </div>
        )}
      </Show>
      <Show when={chosen() && isLevelled(written())}>
        <Stepper label="Level" min={1} max={50} {...bind(piece, 'level')} />
      </Show>
      <Show when={chosen() && kind === 'parchment'}>
        <Chips
          label="Drawn by"
          chips={[
            { value: true, label: 'Me' },
            { value: false, label: 'Someone else', detail: '−4 to activate' },
          ]}
          value={piece.own}
          onChange={(own) => Object.assign(piece, { own, ready: own })}
        />
        <Show when={!piece.own}>
          <TextField label="Maker’s name" placeholder="Optional" {...bind(piece, 'makerName')} />
        </Show>
        <SwitchField
          label="Ready in a slot"
          hint="Off: it goes in the satchel, to be studied."
          {...bind(piece, 'ready')}
        />
      </Show>
      <Show when={chosen() && kind === 'rune'}>
        <PlaceFields spell={written()} value={piece} onChange={(changed) => Object.assign(piece, changed)} />
        <TriggerChoice value={written().trigger} onChange={(trigger) => (piece.trigger = trigger)} />
        <SubjectFields spell={written()} value={piece} onChange={(changed) => Object.assign(piece, changed)} />
        <OptionalNumber
          label="Its activation roll"
          placeholder="Not remembered"
          min={3}
          max={16}
          {...bind(piece, 'total')}
        />
        <SwitchField
          label="Permanent"
          hint="Its character point is taken as already paid."
          {...bind(piece, 'permanent')}
        />
      </Show>
    </FormPage>
  );
}

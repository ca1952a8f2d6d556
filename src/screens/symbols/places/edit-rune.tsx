import { type JSX, Show, untrack } from 'solid-js';
import type { CampaignDrafts } from '../../../exchange/schemas/drafts';
import { detailsOf, type Place, type PlacedRune } from '../../../play/model/symbols';
import { prepayQuestion } from '../../../play/symbols/draw';
import { briefSpell, type Inscription, isLevelled, type SymbolSpell } from '../../../rules/symbols/spell';
import { levelled } from '../../../rules/words';
import { campaignDraft } from '../../../storage/drafts';
import { campaign, settings } from '../../../storage/store';
import { act } from '../../../ui/actions/act';
import { createEditing, plain } from '../../../ui/form/editing';
import { TextField } from '../../../ui/form/fields';
import { FormPage, FormRule } from '../../../ui/form/form';
import { bind } from '../../../ui/form/typed-field';
import { Fold } from '../../../ui/kit/blocks';
import { Button, Stepper, Tick } from '../../../ui/kit/controls';
import type { ScreenProps } from '../../../ui/shell/addresses';
import { Missing } from '../../../ui/shell/missing';
import { back } from '../../../ui/shell/router';
import { SpellPicker } from '../../../ui/spells/picker';
import { symbolGroups } from '../../../ui/symbols/spell-line';
import { TriggerChoice } from '../../../ui/symbols/trigger-choice';
import { Asked } from '../../../ui/wizard/choices';
import { Described } from '../inscribed';
import { PlaceFields, SubjectFields } from '../rune-details';

type RuneForm = CampaignDrafts['rune-form']['value'];

const USUAL_SKILL = 15;

function RuneFields(props: { form: RuneForm; spell: Inscription }): JSX.Element {
  const change = (changed: Partial<RuneForm>): unknown => Object.assign(props.form, changed);
  const brief = (): string => briefSpell(props.spell, props.spell.level, settings());
  return (
    <>
      <div class="spread">
        <h2 class="grow">
          <bdi>{levelled(props.spell)}</bdi>
        </h2>
        <Button kind="quiet" onClick={() => change({ spell: null })}>
          Another spell
        </Button>
      </div>
      <Described spell={props.spell} />
      <Show when={isLevelled(props.spell)}>
        <Stepper label={`Level${brief() && `: ${brief()}`}`} min={1} max={50} {...bind(props.spell, 'level')} />
      </Show>
      <Stepper label="Maker’s skill" min={3} max={40} {...bind(props.form, 'lowestSkill')} />
      <Show when={prepayQuestion(props.spell)}>
        {(question) => <Asked question={question()} {...bind(props.form, 'prepaid')} />}
      </Show>
      <Tick
        label="Permanent"
        hint="It is armed again an hour after each triggering."
        checked={props.form.permanent}
        onChange={(permanent) => change({ permanent })}
      />
      <div class="sideways">
        <TriggerChoice {...bind(props.spell, 'trigger')} />
      </div>
      <PlaceFields label="Where" spell={props.spell} value={props.form} onChange={change} />
      <TextField
        label="Your note"
        placeholder="How it is noticed, and how it is got round"
        multiline
        {...bind(props.form, 'note')}
      />
      <Fold summary="Who is spared, and more">
        <SubjectFields spell={props.spell} value={props.form} onChange={change} />
      </Fold>
    </>
  );
}

function formOf(place: Place, rune: PlacedRune | undefined): RuneForm {
  // One hand has usually carved all of a place's runes.
  const lowestSkill = (rune ?? place.runes.at(-1))?.lowestSkill ?? USUAL_SKILL;
  const { spell = null, permanent = false, prepaid = 0, note = '' } = rune ?? {};
  const details = detailsOf(rune ?? { place: '', exempt: '', destination: '' });
  return { ...details, spell, lowestSkill, permanent, prepaid, note };
}

function RuneEditor(props: { place: Place; rune: PlacedRune | undefined }): JSX.Element {
  const [place, opened] = untrack(() => [props.place, props.rune] as const);
  const id = opened?.id ?? null;
  const editing = createEditing(campaignDraft('rune-form', id ?? place.id), () => formOf(place, opened));
  const form = editing.value;
  const pick = (spell: SymbolSpell): void => {
    Object.assign(form, { spell: { ...plain(spell), level: 1 }, prepaid: prepayQuestion(spell)?.initial ?? 0 });
    scrollTo(0, 0);
  };
  const save = async ({ spell, ...design }: RuneForm): Promise<unknown> =>
    spell && act({ type: 'savePlacedRune', placeId: place.id, id, design: { ...design, spell } });
  const erase = async (runeId: string): Promise<void> => {
    if (!(await act({ type: 'erasePlacedRune', id: runeId }))) return;
    editing.discard();
    back();
  };
  return (
    <FormPage
      title={`${place.name}: ${id ? 'a' : 'a new'} rune`}
      editing={editing}
      saveLabel={id ? 'Save' : 'Add'}
      onSave={save}
      onDone={back}
    >
      <FormRule error={form.spell ? undefined : 'Pick a spell.'} />
      <Show when={form.spell} fallback={<SpellPicker groups={symbolGroups(undefined, 'rune')} onPick={pick} />}>
        {(spell) => <RuneFields form={form} spell={spell()} />}
      </Show>
      <Show when={id}>{(runeId) => <Button onClick={() => erase(runeId())}>Erase the rune</Button>}</Show>
    </FormPage>
  );
}

export default function EditRune(props: ScreenProps): JSX.Element {
  const [placeId = '', runeId] = untrack(() => props.args);
  const place = untrack(() => campaign().places[placeId]);
  const rune = place?.runes.find(({ id }) => id === runeId);
  return (
    <Show when={(rune || !runeId) && place} fallback={<Missing what="rune" />}>
      {(found) => <RuneEditor place={found()} rune={rune} />}
    </Show>
  );
}

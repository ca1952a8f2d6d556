import { createSignal, createUniqueId, Index, type JSX, Show } from 'solid-js';
import { detailsOf, type Rune, type RuneDetails } from '../../play/model/symbols';
import { findEffect } from '../../rules/effects/table';
import { designOf, type SymbolSpell } from '../../rules/symbols/spell';
import { broadTrigger, type TriggerName } from '../../rules/symbols/triggers';
import { caster, currentCaster } from '../../storage/store';
import { actThen } from '../../ui/actions/act';
import { Fold } from '../../ui/kit/blocks';
import { Button } from '../../ui/kit/controls';
import { home } from '../../ui/shell/router';
import { OptionalText, OrName } from '../../ui/wizard/choices';

interface DetailsProps {
  spell: SymbolSpell;
  value: RuneDetails;
  onChange: (changed: Partial<RuneDetails>) => void;
}

const USUAL_PLACES: Record<TriggerName, string[]> = {
  read: ['The book', 'The letter', 'The wall'],
  seen: ['The wall', 'The door', 'The gate'],
  touched: ['The door', 'The chest', 'The wall'],
  stepped: ['The threshold', 'The stairs', 'The path'],
  approached: ['The camp', 'The passage', 'The door'],
  opened: ['The door', 'The chest', 'The window'],
  word: ['The door', 'The wall', 'The floor'],
};

/** Where a rune is, and its word if one sets it off. A likely place is one tap. */
export function PlaceFields(props: DetailsProps & { label?: string }): JSX.Element {
  const name = createUniqueId();
  const trigger = (): TriggerName | undefined => broadTrigger(props.spell.trigger);
  const places = (): string[] => [
    ...new Set([
      ...USUAL_PLACES[trigger() ?? 'approached'],
      ...(currentCaster()?.symbols.runes ?? []).flatMap(({ place }) => place || []),
      ...(props.value.place ? [props.value.place] : []),
    ]),
  ];
  return (
    <>
      <OrName
        label={props.label ?? 'Where?'}
        field="Place"
        role="radiogroup"
        onType={(place) => props.onChange({ place })}
      >
        <Index each={places()}>
          {(place) => (
            <label class="chip">
              <input
                type="radio"
                name={name}
                checked={place() === props.value.place}
                onChange={() => props.onChange({ place: place() })}
              />
              <bdi>{place()}</bdi>
            </label>
          )}
        </Index>
      </OrName>
      <Show when={trigger() === 'word'}>
        <OptionalText label="The word" value={props.value.word ?? ''} onChange={(word) => props.onChange({ word })} />
      </Show>
    </>
  );
}

/** Whom it spares, and where it sends its subject if it sends them anywhere. */
export const SubjectFields = (props: DetailsProps): JSX.Element => (
  <>
    <OptionalText
      label="People who do not set it off"
      value={props.value.exempt}
      onChange={(exempt) => props.onChange({ exempt })}
    />
    <Show when={findEffect(designOf(props.spell).effects, 'follow-up')?.withDistance}>
      <OptionalText
        label="Destination"
        value={props.value.destination}
        onChange={(destination) => props.onChange({ destination })}
      />
    </Show>
  </>
);

export function ChangeRune(props: { rune: Rune }): JSX.Element {
  const [changed, setChanged] = createSignal<Partial<RuneDetails>>({});
  const details = (): RuneDetails => ({ ...detailsOf(props.rune), ...changed() });
  const change = (more: Partial<RuneDetails>): unknown => setChanged({ ...changed(), ...more });
  const save = (): unknown =>
    actThen({ type: 'changeRune', casterId: caster().id, id: props.rune.id, details: details() }, home);
  return (
    <Fold summary={props.rune.place ? 'Change its place' : 'Say where it is'}>
      <PlaceFields spell={props.rune.spell} value={details()} onChange={change} />
      <SubjectFields spell={props.rune.spell} value={details()} onChange={change} />
      <Button kind="primary" onClick={save}>
        Save
      </Button>
    </Fold>
  );
}

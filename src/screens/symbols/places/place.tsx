import { createSignal, For, type JSX, Show, untrack } from 'solid-js';
import { canUndo } from '../../../play/history/game';
import type { Place } from '../../../play/model/symbols';
import { levelled } from '../../../rules/words';
import { campaign, ledger } from '../../../storage/store';
import { TextField } from '../../../ui/form/fields';
import { Form, Submit } from '../../../ui/form/form';
import { LazyFold } from '../../../ui/kit/blocks';
import { Button, IconButton } from '../../../ui/kit/controls';
import type { ScreenProps } from '../../../ui/shell/addresses';
import { Missing } from '../../../ui/shell/missing';
import { Page } from '../../../ui/shell/page';
import { back, go } from '../../../ui/shell/router';
import { act, actThen, undo } from '../../../ui/actions/act';
import { RuneCard } from './rune-card';

function Rename(props: { place: Place }): JSX.Element {
  const [name, setName] = createSignal(untrack(() => props.place.name));
  return (
    <Form onSubmit={() => act({ type: 'savePlace', id: props.place.id, name: name() })}>
      <TextField label="Name" required value={name()} onChange={setName} />
      <div class="buttons">
        <Button onClick={() => actThen({ type: 'deletePlace', id: props.place.id }, back)}>Delete the place</Button>
        <Submit>Rename</Submit>
      </div>
    </Form>
  );
}

const Runes = (props: { place: Place }): JSX.Element => (
  <Page
    title={props.place.name}
    aside={
      <Show when={canUndo(ledger())}>
        <IconButton icon="undo" label="Undo" onClick={() => void undo()} />
      </Show>
    }
    footer={
      <div class="buttons">
        <Button off={!props.place.runes.length} onClick={() => print()}>
          Print
        </Button>
        <Button off={!props.place.runes.length} onClick={() => go('glyphs', props.place.id)}>
          Show players
        </Button>
        <Button kind="primary" onClick={() => go('place-rune', props.place.id)}>
          Add a rune
        </Button>
      </div>
    }
  >
    <p class="on-paper">For the GM’s eyes alone.</p>
    <Show
      when={props.place.runes.length}
      fallback={<p class="empty">Add a rune. It needs no caster, and takes no slot.</p>}
    >
      <ul class="stack" aria-label="Runes">
        <For each={props.place.runes}>
          {(rune) => (
            <li class="card stack">
              <div class="placed-rune">
                <RuneCard rune={rune} />
              </div>
              <div class="buttons on-screen">
                <Button
                  kind="quiet"
                  label={`Edit ${levelled(rune.spell)}`}
                  onClick={() => go('place-rune', props.place.id, rune.id)}
                >
                  Edit
                </Button>
                <Button
                  kind="quiet"
                  label={`Show ${levelled(rune.spell)} as glyphs`}
                  onClick={() => go('glyphs', props.place.id, rune.id)}
                >
                  Show
                </Button>
                <Button icon="bolt" label={`Trigger ${levelled(rune.spell)}`} onClick={() => go('trigger', rune.id)}>
                  Trigger
                </Button>
              </div>
            </li>
          )}
        </For>
      </ul>
    </Show>
    <div class="on-screen">
      <LazyFold summary="Rename or delete">
        <Rename place={props.place} />
      </LazyFold>
    </div>
  </Page>
);

export default function PlacePage(props: ScreenProps): JSX.Element {
  return (
    <Show when={campaign().places[props.args[0] ?? '']} fallback={<Missing what="place" />}>
      {(place) => <Runes place={place()} />}
    </Show>
  );
}

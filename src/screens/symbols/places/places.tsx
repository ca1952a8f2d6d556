import { createMemo, createSignal, For, type JSX, Show } from 'solid-js';
import { randomId } from '../../../device/random';
import type { Place } from '../../../play/model/symbols';
import { byName, count, few, sameName } from '../../../rules/words';
import { campaign } from '../../../storage/store';
import { TextField } from '../../../ui/form/fields';
import { Form, Submit } from '../../../ui/form/form';
import { RowLink, Section } from '../../../ui/kit/blocks';
import { Button } from '../../../ui/kit/controls';
import { Icon } from '../../../ui/kit/icon';
import { LongList } from '../../../ui/kit/search';
import { go } from '../../../ui/shell/router';
import { actThen } from '../../../ui/actions/act';
import { secondsToArm } from './rune-card';

const USUAL_NAMES = ['The crypt', 'The vault', 'The tower', 'The shrine', 'The cellar', 'The gatehouse'];

/** Few enough that the loot and the shops stay near. */
const PLACES_AT_FIRST = 4;

/** "The crypt 2", if there is a crypt already. */
function unused(name: string): string {
  const isTaken = (each: string): boolean =>
    Object.values(campaign().places).some((place) => sameName(place.name, each));
  let [free, number] = [name, 1];
  while (isTaken(free)) free = `${name} ${++number}`;
  return free;
}

function add(name: string): Promise<void> {
  const id = randomId();
  return actThen({ type: 'savePlace', id, name }, () => go('place', id));
}

function NewPlace(): JSX.Element {
  const [name, setName] = createSignal('');
  return (
    <div class="card stack">
      <div class="buttons">
        <For each={USUAL_NAMES.map(unused)}>{(each) => <Button onClick={() => add(each)}>{each}</Button>}</For>
      </div>
      <Form onSubmit={() => add(name())}>
        <TextField label="Or a name of your own" required value={name()} onChange={setName} />
        <Submit>Add the place</Submit>
      </Form>
    </div>
  );
}

function summaryOf({ runes }: Place): string {
  const arming = runes.filter(secondsToArm).length;
  const names = few([...new Set(runes.map(({ spell }) => spell.name))]);
  return runes.length ? `${count(runes.length, 'rune')}${arming ? `, ${arming} re-arming` : ''}: ${names}` : 'No runes';
}

export function Places(): JSX.Element {
  const [isAdding, setAdding] = createSignal(false);
  const table = createMemo(() => campaign().places);
  const places = createMemo(() => Object.values(table()).sort(byName));
  return (
    <Section
      title="Places"
      aside={
        <Button kind="quiet" icon={isAdding() ? 'close' : 'plus'} onClick={() => setAdding(!isAdding())}>
          {isAdding() ? 'Cancel' : 'Add a place'}
        </Button>
      }
    >
      <Show when={isAdding()}>
        <NewPlace />
      </Show>
      <LongList class="rows" items={places()} page={PLACES_AT_FIRST} empty="Add a place, and trap it with runes.">
        {(place) => (
          <RowLink
            title={place.name}
            detail={summaryOf(place)}
            to={['place', place.id]}
            mark={<Icon name="chisel" />}
          />
        )}
      </LongList>
    </Section>
  );
}

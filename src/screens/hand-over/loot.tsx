import { createMemo, createSignal, type JSX, Show } from 'solid-js';
import { cardOf } from '../../play/hand-over/cards';
import { allLoot, cardSubject, deskLoot } from '../../play/hand-over/loot';
import { isTicked, lootKey } from '../../play/hand-over/pack';
import { cardsByName, hasCard, partyOf } from '../../play/model/campaign';
import { asSubject } from '../../play/model/caster';
import type { Loot, LootMark, LootRecord } from '../../play/model/loot';
import type { Subject } from '../../play/model/subject';
import { fold } from '../../rules/words';
import { campaign } from '../../storage/store';
import { actThen } from '../../ui/actions/act';
import { SavedChips, SavedTick } from '../../ui/actions/saved-controls';
import { TextField } from '../../ui/form/fields';
import { Form } from '../../ui/form/form';
import { markLoot, tick } from '../../ui/hand-over/loot';
import { Fold } from '../../ui/kit/blocks';
import { Button } from '../../ui/kit/controls';
import type { ScreenProps } from '../../ui/shell/addresses';
import { Missing } from '../../ui/shell/missing';
import { Page } from '../../ui/shell/page';
import { back, go } from '../../ui/shell/router';
import { viewOf } from '../parcel-views';
import { Card } from './card';
import { SecretTick } from './secret';

const RECENT_NAMES = 6;

/** A caster who has left this phone is known by name. */
const keyOf = ({ casterId, name }: Subject): string =>
  casterId !== null && (campaign().casters[casterId] ?? cardOf(campaign(), casterId)) ? casterId : `name ${fold(name)}`;

/** The party, the names that the newest loot bears, and those on this piece, by key. */
function peopleFor(record: LootRecord): Map<string, Subject> {
  const marksOn = ({ meantFor, takenBy }: LootRecord): Subject[] => [meantFor ?? [], takenBy ?? []].flat();
  const keyed = (people: Subject[]): [string, Subject][] => people.map((who) => [keyOf(who), who]);
  const party = new Map(
    keyed([
      ...cardsByName(campaign()).map(cardSubject),
      ...partyOf(campaign())
        .filter(({ sheet }) => !hasCard(campaign(), sheet.name))
        .map(asSubject),
    ]),
  );
  const recent = [...new Map(keyed(deskLoot(campaign().loot).flatMap(marksOn)))].filter(([key]) => !party.has(key));
  const others = [...recent.slice(0, RECENT_NAMES), ...keyed(marksOn(record))].filter(([key]) => !party.has(key));
  return new Map([...party, ...others.sort(([a], [b]) => a.localeCompare(b))]);
}

const TYPED = 'typed name';

function Mark(props: { record: LootRecord; mark: LootMark; label: string; nobody: string }): JSX.Element {
  const people = createMemo(() => peopleFor(props.record));
  const [typed, setTyped] = createSignal<string>();
  const marked = (): string => {
    const who = props.record[props.mark];
    return who ? keyOf(who) : '';
  };
  async function choose(key: string): Promise<void> {
    setTyped(key === TYPED ? '' : undefined);
    if (key !== TYPED && key !== marked()) await markLoot(props.record.id, props.mark, people().get(key) ?? null);
  }
  async function name(): Promise<void> {
    if (await markLoot(props.record.id, props.mark, { casterId: null, name: typed() ?? '' })) setTyped();
  }
  return (
    <>
      <SavedChips
        label={props.label}
        chips={[
          { value: '', label: props.nobody },
          ...[...people()].map(([value, who]) => ({ value, label: who.name })),
          { value: TYPED, label: 'Another name' },
        ]}
        value={typed() === undefined ? marked() : TYPED}
        onChange={choose}
      />
      <Show when={typed() !== undefined}>
        <Form onSubmit={name}>
          <TextField label="Their name" required value={typed() ?? ''} onChange={setTyped} />
          <button class="button">Mark it</button>
        </Form>
      </Show>
    </>
  );
}

function Piece(props: { record: LootRecord; loot: Loot }): JSX.Element {
  return (
    <Page
      title="Loot"
      footer={
        <div class="buttons">
          <Button onClick={() => actThen({ type: 'deleteLoot', id: props.record.id }, back)}>Delete</Button>
          <Button kind="primary" icon="code" onClick={() => go('hand', 'loot', props.record.id)}>
            Show its code
          </Button>
        </div>
      }
    >
      <Card parcel={props.loot} />
      <Mark record={props.record} mark="meantFor" label="Meant for" nobody="Anyone" />
      <Mark record={props.record} mark="takenBy" label="Taken by" nobody="Nobody" />
      <SavedTick
        label="In the pack"
        checked={isTicked(campaign(), 'pack', lootKey(props.loot))}
        onChange={(on) => tick('pack', [lootKey(props.loot)], on)}
      />
      <SecretTick loot={props.loot} />
      <Show when={viewOf(props.loot).details}>
        <Fold summary="All about it" open>
          {viewOf(props.loot).details?.(props.loot)}
        </Fold>
      </Show>
    </Page>
  );
}

/** One piece of the GM's loot, for the GM's eyes. */
export default function LootPage(props: ScreenProps): JSX.Element {
  const id = (): string => props.args[0] ?? '';
  const loot = createMemo(() => allLoot(campaign()).get(id()));
  return (
    <Show when={loot() && campaign().loot[id()]} fallback={<Missing what="piece of loot" />}>
      {(record) => <Piece record={record()} loot={loot() ?? record()} />}
    </Show>
  );
}

import { createMemo, createSignal, For, type JSX, Show } from 'solid-js';
import { isLoot } from '../../play/hand-over/loot';
import { type Intake, itemOutcomes } from '../../play/hand-over/receive';
import type { ItemStatus } from '../../play/model/facts';
import { counterpartOf, type Item, type Pack, parcelName } from '../../play/model/parcel';
import { campaign } from '../../storage/store';
import { previewed } from '../../ui/actions/preview';
import { Section } from '../../ui/kit/blocks';
import { Tick } from '../../ui/kit/controls';
import { ChangingList } from '../../ui/kit/search';
import { viewOf } from '../parcel-views';
import { aboutOf, headingOf } from './about';

const GROUPS: Record<ItemStatus, string> = {
  new: 'New',
  changed: 'Changed',
  theirs: 'For someone else',
  waiting: 'Waiting for a caster',
  there: 'Already there',
};

/** One item of a pack, as the trial of taking the whole pack found it. */
interface Line {
  index: number;
  item: Item;
  heading: string;
  status: ItemStatus;
  /** What taking it would change. */
  notes: () => string[];
}

function hintOf({ item, status, notes }: Line): string {
  if (status === 'there') return 'Tick it only if the GM allows it again.';
  const hint = viewOf(item).hint?.(item);
  if (isLoot(item)) return [...notes(), hint ?? aboutOf(item)].join(' ');
  if (hint) return hint;
  if (status !== 'changed' || item.kind === 'house-rules') return aboutOf(item);
  const own = counterpartOf(campaign(), item);
  if (own?.kind === 'clock') return [`Here it is ${parcelName(own)}.`, ...notes()].join(' ');
  if (own?.kind === 'mana') return `Here it is ${parcelName(own).toLowerCase()}.`;
  return notes().join(' ') || `It replaces yours. ${aboutOf(item)}`;
}

/** An old pack must not take the table back in time, nor one with no house rules erase the player's. */
function isAdvised({ item, status }: Line): boolean {
  if (item.kind === 'house-rules' && !item.text) return false;
  const own = item.kind === 'clock' ? counterpartOf(campaign(), item) : undefined;
  if (item.kind === 'clock' && own?.kind === 'clock' && item.clock < own.clock) return false;
  return status === 'new' || status === 'changed';
}

/** Two that would read alike, such as unread parchments, are numbered. */
function headingsOf(items: Item[]): string[] {
  const totals = new Map<string, number>();
  const numbered = items.map((item) => {
    const [heading, key] = [headingOf(item), `${item.kind}/${headingOf(item)}`];
    const number = (totals.get(key) ?? 0) + 1;
    totals.set(key, number);
    return { heading, key, number };
  });
  return numbered.map(({ heading, key, number }) =>
    totals.get(key) === 1 ? heading : `${heading} (${number} of ${totals.get(key) ?? number})`,
  );
}

export interface Picking {
  lines: () => Line[];
  refused: () => string | undefined;
  isTaken: (line: Line) => boolean;
  take: (line: Line, taken: boolean) => void;
}

export function createPicking(pack: Pack, intake: () => Intake): Picking {
  const [said, setSaid] = createSignal(new Map<number, boolean>());
  const trial = createMemo(() => previewed({ type: 'receive', parcel: pack, ...intake() }));
  const headings = headingsOf(pack.items);
  const lines = createMemo(() => {
    const { facts, words } = trial();
    const told = itemOutcomes(facts);
    return pack.items.flatMap((item, index): Line[] => {
      const own = told[index];
      return own
        ? [{ index, item, heading: headings[index] ?? '', status: own.status, notes: () => words(own.facts) }]
        : [];
    });
  });
  return {
    lines,
    refused: () => trial().refused,
    isTaken: (line) => said().get(line.index) ?? isAdvised(line),
    take: ({ index }, taken) => void setSaid(new Map(said()).set(index, taken)),
  };
}

export const PackContents = (props: { picking: Picking }): JSX.Element => (
  <For each={Object.entries(GROUPS)}>
    {([group, title]) => {
      const lines = createMemo(() => props.picking.lines().filter(({ status }) => status === group));
      return (
        <Show when={lines().length}>
          <Section title={title}>
            <ChangingList class="contents-list" items={lines()} empty="" page={30}>
              {(line) => (
                <Show
                  when={group === 'there' ? isLoot(line().item) : group !== 'waiting'}
                  fallback={<bdi>{line().heading}</bdi>}
                >
                  <Tick
                    label={line().heading}
                    hint={hintOf(line())}
                    checked={props.picking.isTaken(line())}
                    onChange={(taken) => props.picking.take(line(), taken)}
                  />
                </Show>
              )}
            </ChangingList>
          </Section>
        </Show>
      );
    }}
  </For>
);

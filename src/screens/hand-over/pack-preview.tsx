import { createMemo, createSignal, For, Index, type JSX, Show } from 'solid-js';
import { ownLexicon } from '../../play/campaign';
import { isLoot, type Item, type Pack, replacedBy } from '../../play/hand-over/parcel';
import { type Standing, standingOf } from '../../play/hand-over/standing';
import { legibleSymbols } from '../../rules/symbols/skills';
import { campaign, currentCaster } from '../../storage/store';
import { Section } from '../../ui/kit/blocks';
import { Tick } from '../../ui/kit/controls';
import { aboutOf, headingOf } from './about';

const GROUPS: Record<Standing['is'], string> = {
  new: 'New',
  changed: 'Changed',
  waiting: 'Waiting for a caster',
  there: 'Already there',
};

function hintOf({ item, is, notes }: Standing): string {
  const sheet = currentCaster()?.sheet;
  if (is === 'there') return isLoot(item) ? 'Tick it only if the GM allows it again.' : '';
  if (item.kind === 'parchment' && item.parchment.unread && sheet)
    return `You read: ${legibleSymbols(sheet, item.parchment.spell)}`;
  if (item.kind === 'spell' && !ownLexicon(campaign(), item.spell.lexicon))
    return `${aboutOf(item)} It brings its symbols with it.`;
  if (is !== 'changed' || item.kind === 'house-rules') return aboutOf(item);
  if (item.kind === 'clock' || item.kind === 'mana')
    return [`Here it is ${replacedBy(campaign(), item)}.`, ...notes].join(' ');
  return notes.join(' ') || `It replaces yours. ${aboutOf(item)}`;
}

export interface Picking {
  standings: () => Standing[];
  taken: () => Standing[];
  take: (item: Item, taken: boolean) => void;
}

export function createPicking(pack: Pack): Picking {
  const [said, setSaid] = createSignal(new Map<Item, boolean>());
  const standings = createMemo(() =>
    pack.items.map((item) => standingOf(campaign(), currentCaster()?.id ?? null, item)),
  );
  return {
    standings,
    taken: () => standings().filter(({ item, advised }) => said().get(item) ?? advised),
    take: (item, taken) => void setSaid(new Map(said()).set(item, taken)),
  };
}

export const PackContents = (props: { picking: Picking }): JSX.Element => (
  <For each={Object.entries(GROUPS)}>
    {([group, title]) => (
      <Show when={props.picking.standings().some(({ is }) => is === group)}>
        <Section title={title}>
          <div class="contents-list">
            <Index each={props.picking.standings().filter(({ is }) => is === group)}>
              {(standing) => (
                <Show
                  when={group === 'there' ? isLoot(standing().item) : group !== 'waiting'}
                  fallback={<bdi>{headingOf(standing().item)}</bdi>}
                >
                  <Tick
                    label={headingOf(standing().item)}
                    hint={hintOf(standing())}
                    checked={props.picking.taken().includes(standing())}
                    onChange={(taken) => props.picking.take(standing().item, taken)}
                  />
                </Show>
              )}
            </Index>
          </div>
        </Section>
      </Show>
    )}
  </For>
);

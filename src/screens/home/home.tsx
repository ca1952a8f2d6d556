import { For, type JSX, Show } from 'solid-js';
import { poolNames } from '../../rules/pools';
import { caster, settings } from '../../storage/store';
import { act } from '../../ui/actions/act';
import { PoolMeters } from '../../ui/body/pools';
import { LazyFold, RowLink } from '../../ui/kit/blocks';
import { Icon } from '../../ui/kit/icon';
import type { HomeView } from '../../ui/magic-view';
import { go } from '../../ui/shell/router';
import { inFight, TablePage, Tool } from '../../ui/table/table-page';
import { HOME_VIEWS } from './magics';
import './home.css';

const used = (): HomeView[] => HOME_VIEWS.filter(({ isUsed }) => isUsed());

function Tools(): JSX.Element {
  const fp = (): string => poolNames(settings()).fp;
  return (
    <>
      <Tool
        icon="minus"
        label={`Spend 1 ${fp()}`}
        repeats
        onClick={() => act({ type: 'spendFp', casterId: caster().id, fp: 1 })}
      >
        {`1 ${fp()}`}
      </Tool>
      <Tool icon="drop" onClick={() => go('hurt')}>
        I’m hurt
      </Tool>
    </>
  );
}

export const Home = (): JSX.Element => (
  <TablePage
    name={caster().sheet.name}
    tab="Table"
    class="home"
    tools={<Tools />}
    top={
      <div class="card">
        <PoolMeters pools={caster()} full={caster().sheet} stones={caster().stones} onOpen={(id) => go('pool', id)} />
      </div>
    }
  >
    <div class="magics">
      <For each={used()}>{({ Rows }) => <Rows />}</For>
    </div>
    <Show when={inFight() && used().length}>
      <LazyFold summary="Too slow for a fight">
        <For each={used()}>{({ Slow }) => <Slow />}</For>
      </LazyFold>
    </Show>
    <Show when={!used().length}>
      <div class="rows">
        <RowLink
          to={['spells']}
          title="Nothing to cast yet"
          detail="Add a libram or a known spell, or learn symbols."
          mark={<Icon name="book" />}
        />
      </div>
    </Show>
  </TablePage>
);

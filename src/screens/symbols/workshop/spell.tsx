import { type JSX, Show } from 'solid-js';
import { priceWarnings } from '../../../rules/symbols/price-checks';
import { isLevelled, statisticsLine } from '../../../rules/symbols/spell';
import { campaign } from '../../../storage/store';
import { Facts, Notes } from '../../../ui/kit/blocks';
import { Button } from '../../../ui/kit/controls';
import type { ScreenProps } from '../../../ui/shell/addresses';
import { Missing } from '../../../ui/shell/missing';
import { Page } from '../../../ui/shell/page';
import { go } from '../../../ui/shell/router';
import { spellBook } from '../../../ui/symbols/repertoire';
import { Inscribed } from '../inscribed';
import { SpellCard } from '../spell-card';
import { CostTable } from './cost-table';
import '../symbols.css';

export default function SpellPage(props: ScreenProps): JSX.Element {
  return (
    <Show when={spellBook().byId(props.args[0] ?? '')} fallback={<Missing what="spell" />}>
      {(spell) => (
        <Page
          title={spell().name}
          aside={
            <Show when={campaign().spells[spell().id]}>
              <Button kind="quiet" onClick={() => go('workshop', spell().id)}>
                Edit
              </Button>
            </Show>
          }
        >
          <Inscribed spell={spell()} />
          <SpellCard spell={spell()} />
          <Notes kind="warning" notes={priceWarnings(spell())} />
          <Facts facts={{ Lexicon: spell().lexicon.name, Statistics: statisticsLine(spell(), 1) }} />
          <Show when={isLevelled(spell())}>
            <CostTable spell={spell()} />
          </Show>
          <Show when={campaign().spells[spell().id]}>
            <Button icon="code" onClick={() => go('hand', 'spell', spell().id)}>
              Hand it over
            </Button>
          </Show>
        </Page>
      )}
    </Show>
  );
}

import { createSignal, For, type JSX, Show } from 'solid-js';
import type { Action } from '../../play/actions';
import { castersByName } from '../../play/campaign';
import type { JournalEntry } from '../../play/history/journal';
import { NIGHT } from '../../rules/downtime';
import { gameTime, span } from '../../rules/time';
import { count } from '../../rules/words';
import { campaignDraft } from '../../storage/drafts';
import { campaign, ledger, settings } from '../../storage/store';
import { RowLink, Section } from '../../ui/kit/blocks';
import { Button, Chips, Stepper } from '../../ui/kit/controls';
import { Icon } from '../../ui/kit/icon';
import { Page } from '../../ui/shell/page';
import { TermLinks } from '../../ui/shell/term';
import { actQuietly } from '../../ui/table/act';
import { InProgress } from './in-progress';
import { chosenPursuits, PursuitChoice } from './pursuits';
import { Report } from './report';
import './downtime.css';

const DAYS = [1, 3, 7, 14, 30, 90];
const MOST_DAYS = 3650;

export default function Downtime(): JSX.Element {
  const length = campaignDraft('downtime-days');
  const days = (): number => length.get() ?? 7;
  const [reportId, setReportId] = createSignal<string>();
  // A report lasts while its action is the latest, so Undo beside it can only mean that action.
  const report = (): JournalEntry | null => (ledger().last?.id === reportId() ? ledger().last : null);
  const pass = async (action: Action): Promise<void> => {
    const entry = await actQuietly(action);
    if (!entry) return;
    setReportId(entry.id);
    scrollTo(0, 0);
  };
  return (
    <Page main title="Downtime" class="downtime" aside={<small>{gameTime(campaign().clock)}</small>}>
      <Report entry={report()} onPass={pass} />
      <Button icon="rest" onClick={() => pass({ type: 'sleep' })}>
        Sleep: {span(NIGHT)}
      </Button>
      <Section title="Days of downtime">
        <div class="card stack">
          <Chips
            label="Each with 8 hours of work, and sleep"
            chips={DAYS.map((value) => ({ value, label: String(value) }))}
            value={days()}
            onChange={length.set}
          />
          <Stepper label="Days" value={days()} min={1} max={MOST_DAYS} onChange={length.set} />
          <Show when={settings().libramMagic}>
            <For each={castersByName(campaign()).map(({ id }) => id)}>{(id) => <PursuitChoice casterId={id} />}</For>
          </Show>
          <Button
            kind="primary"
            icon="time"
            onClick={() => pass({ type: 'downtime', days: days(), pursuits: chosenPursuits() })}
          >
            Take {count(days(), 'day')}
          </Button>
        </div>
        <TermLinks of={['downtime']} />
      </Section>
      <Show when={settings().libramMagic}>
        <InProgress />
        <div class="rows">
          <RowLink
            title="Scriptorium"
            detail="Write, copy or commission"
            to={['scriptorium']}
            mark={<Icon name="quill" />}
          />
          <RowLink
            title="Price a libram"
            detail="Dollars and days, with the working"
            to={['price']}
            mark={<Icon name="scales" />}
          />
        </div>
      </Show>
    </Page>
  );
}

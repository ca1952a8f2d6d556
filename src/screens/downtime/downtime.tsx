import { createSignal, For, type JSX, Show, untrack } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import type { Action } from '../../play/actions';
import { castersByName, partyOf, readingOf } from '../../play/model/campaign';
import type { Caster } from '../../play/model/caster';
import { canConvalesce } from '../../play/body/wounds';
import type { JournalEntry } from '../../play/model/journal';
import { NIGHT } from '../../rules/downtime';
import { poolNames } from '../../rules/pools';
import { attributeOf } from '../../rules/sheet';
import { gameTime, span } from '../../rules/time';
import { count } from '../../rules/words';
import { healedInADay } from '../../rules/wounds';
import { campaignDraft } from '../../storage/drafts';
import { campaign, caster, currentCaster, ledger, settings } from '../../storage/store';
import { Notes, Section } from '../../ui/kit/blocks';
import { Chips, Stepper } from '../../ui/kit/controls';
import { magicsIn } from '../../ui/magics';
import type { ScreenProps } from '../../ui/shell/addresses';
import { Page } from '../../ui/shell/page';
import { readdress } from '../../ui/shell/router';
import { TermLinks } from '../../ui/shell/term';
import { actQuietly, attempt } from '../../ui/actions/act';
import { PassTime } from '../../ui/time/passing-time';
import { SavedChips } from '../../ui/actions/saved-controls';
import './downtime.css';
import { EarnedPoints } from './points';
import { PurseSection } from './purse';
import { WayOn, WhatPassed } from './report';

const DAYS = [1, 3, 7, 14, 30, 90];
const MOST_DAYS = 3650;

/** The dice are not yet thrown, so it promises no figure. */
function healingText({ sheet, hp }: Caster): string {
  const pool = poolNames(settings()).hp;
  return `${sheet.name} is ${sheet.hp - hp} ${pool} down, and heals ${healedInADay(sheet.hp)} on each day’s roll against HT ${attributeOf(sheet, 'ht', settings())}.`;
}

const patients = (): Caster[] => partyOf(campaign()).filter((each) => canConvalesce(each) && each.hp < each.sheet.hp);

const earners = (): Caster[] =>
  castersByName(campaign()).filter(({ id, rival }) => !rival || id === currentCaster()?.id);

export default function Downtime(props: ScreenProps): JSX.Element {
  const length = campaignDraft('downtime-days');
  const asked = untrack(() => Number(props.args[0]));
  if (Number.isInteger(asked) && asked > 0) {
    length.set(Math.min(asked, MOST_DAYS));
    readdress('downtime');
  }
  const days = (): number => length.get() ?? 7;
  const [reportId, setReportId] = createSignal<string>();
  // A report lasts while its action is the latest, so Undo beside it can only mean that action.
  const report = (): JournalEntry | null => (ledger().last?.id === reportId() ? ledger().last : null);
  const pass = async (action: Action): Promise<void> => {
    const done = await actQuietly(action);
    if (!done) return;
    setReportId(done.entry.id);
    scrollTo(0, 0);
  };
  return (
    <Page
      main
      title="Downtime"
      class="downtime"
      footer={<WayOn onPass={pass} />}
      aside={<small>{gameTime(readingOf(campaign()))}</small>}
    >
      <WhatPassed entry={report()} />
      <Show when={currentCaster() && earners().length > 1}>
        <SavedChips
          label="Points and purse of"
          chips={earners().map(({ id, sheet }) => ({ value: id, label: sheet.name }))}
          value={caster().id}
          onChange={(id) => attempt((storage) => storage.switchCaster(id))}
        />
      </Show>
      <Show when={currentCaster()}>
        <For each={magicsIn(settings())}>{({ Sellers }) => <Dynamic component={Sellers} />}</For>
        <EarnedPoints />
      </Show>
      <Section title="Sleep and days of downtime">
        <PassTime icon="rest" action={{ type: 'sleep' }} onPass={pass}>
          Sleep: {span(NIGHT)}
        </PassTime>

        <div class="card stack">
          <Chips
            label="Each with 8 hours of work, and sleep"
            chips={DAYS.map((value) => ({ value, label: String(value) }))}
            value={days()}
            onChange={length.set}
          />
          <Stepper label="Days" value={days()} min={1} max={MOST_DAYS} onChange={length.set} />
          <For each={magicsIn(settings())}>
            {({ Pursuit }) => (
              <For each={partyOf(campaign()).map(({ id }) => id)}>
                {(id) => <Dynamic component={Pursuit} casterId={id} />}
              </For>
            )}
          </For>
          <Notes kind="info" notes={patients().map(healingText)} />
          <Notes
            kind="info"
            notes={currentCaster()?.rival ? ['A rival takes no part in the party’s sleep and downtime.'] : []}
          />
          <PassTime primary icon="time" action={{ type: 'downtime', days: days() }} onPass={pass}>
            Take {count(days(), 'day')}
          </PassTime>
        </div>
        <TermLinks of={['downtime']} />
      </Section>
      <Show when={currentCaster()}>
        <For each={magicsIn(settings())}>{({ Work }) => <Dynamic component={Work} />}</For>
        <PurseSection />
      </Show>
    </Page>
  );
}

import { createSignal, For, type JSX, Show, untrack } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import type { Action } from '../../play/actions';
import { canConvalesce } from '../../play/body/wounds';
import { castersByName, partyOf, readingOf } from '../../play/model/campaign';
import type { Caster } from '../../play/model/caster';
import { NIGHT } from '../../rules/downtime';
import { poolNames } from '../../rules/pools';
import { attributeOf } from '../../rules/sheet';
import { gameTime, span } from '../../rules/time';
import { count } from '../../rules/words';
import { healedInADay } from '../../rules/wounds';
import { campaignDraft } from '../../storage/drafts';
import { campaign, caster, currentCaster, ledger, settings } from '../../storage/store';
import { actQuietly, attempt, type Done, undo } from '../../ui/actions/act';
import { SavedChips } from '../../ui/actions/saved-controls';
import { Notes, Section } from '../../ui/kit/blocks';
import { Button, Chips, Stepper } from '../../ui/kit/controls';
import { magicsIn } from '../../ui/magics';
import type { ScreenProps } from '../../ui/shell/addresses';
import { Page } from '../../ui/shell/page';
import { readdress } from '../../ui/shell/router';
import { PassTime } from '../../ui/time/passing-time';
import { GoOn, TimeLeft } from '../../ui/time/time-left';
import { EarnedPoints } from './points';
import { PurseSection } from './purse';
import './downtime.css';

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
  const [passed, setPassed] = createSignal<Done>();
  // A report lasts while its action is the latest, so Undo beside it can only mean that action.
  const report = (): Done | undefined => (ledger().last?.id === passed()?.entry.id ? passed() : undefined);
  const pass = async (action: Action): Promise<void> => {
    const done = await actQuietly(action);
    if (!done) return;
    setPassed(done);
    scrollTo(0, 0);
  };
  return (
    <Page
      main
      title="Downtime"
      class="downtime"
      footer={<GoOn onPass={pass} />}
      aside={<small>{gameTime(readingOf(campaign()))}</small>}
    >
      <WhatPassed done={report()} />
      <TimeLeft all />
      <Section title="Sleep and days">
        <PassTime icon="rest" action={{ type: 'sleep' }} onPass={pass}>
          Sleep {span(NIGHT)}
        </PassTime>

        <div class="card stack">
          <Chips
            label="Days, each with 8 hours of work"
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
      </Section>
      <Show when={currentCaster()}>
        <For each={magicsIn(settings())}>{({ Work }) => <Dynamic component={Work} />}</For>
        <For each={magicsIn(settings())}>{({ Sellers }) => <Dynamic component={Sellers} />}</For>
        <Show when={earners().length > 1}>
          <SavedChips
            label="Points and purse of"
            chips={earners().map(({ id, sheet }) => ({ value: id, label: sheet.name }))}
            value={caster().id}
            onChange={(id) => attempt((storage) => storage.switchCaster(id))}
          />
        </Show>
        <EarnedPoints />
        <PurseSection />
      </Show>
    </Page>
  );
}

/** What the time that has just passed came to: a line for each caster, and then whatever else happened. */
const WhatPassed = (props: { done: Done | undefined }): JSX.Element => (
  <div class="reports" aria-live="polite">
    <Show when={props.done}>
      {(done) => (
        <section class="card" aria-label="Report">
          <div class="spread">
            <h2 class="piece-name grow">{done().entry.title}</h2>
            <Button kind="quiet" icon="undo" onClick={undo}>
              Undo
            </Button>
          </div>
          <ul>
            <For each={done().lines} fallback={<li>Nothing else changes.</li>}>
              {(line) => <li>{line}</li>}
            </For>
          </ul>
        </section>
      )}
    </Show>
  </div>
);

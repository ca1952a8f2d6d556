import { type Accessor, createEffect, createMemo, createSignal, For, type JSX, on, Show } from 'solid-js';
import { casterOf } from '../../play/model/caster';
import type { JournalEntry, Roll } from '../../play/model/journal';
import { paymentText } from '../../play/wording/amounts';
import { type RollOutcome, succeeded } from '../../rules/dice';
import { poolNames, type Pools } from '../../rules/pools';
import { capitalised } from '../../rules/words';
import { figureText, sum } from '../../rules/working';
import { readJournal } from '../../storage/reading';
import { actor, ledger, settings } from '../../storage/store';
import { Icon, type IconName } from '../../ui/kit/icon';
import { ChangeButton } from '../../ui/roll/change-button';
import { Faces } from '../../ui/roll/die';

const OUTCOME_ICONS: Record<RollOutcome, IconName> = {
  'critical-success': 'star',
  success: 'check',
  failure: 'close',
  'critical-failure': 'bolt',
};

/** How many entries back a task's earlier steps are looked for. */
const LOOK_BACK = 40;

/** All that still stands of an entry's task, oldest first. The entry itself is there at once. */
export function createTaskEntries(entry: Accessor<JournalEntry | undefined>): Accessor<JournalEntry[]> {
  const [found, setFound] = createSignal<JournalEntry[]>([]);
  createEffect(
    on(entry, (latest) => {
      if (latest) void readJournal(ledger().id, Math.max(1, latest.number - LOOK_BACK), latest.number).then(setFound);
    }),
  );
  const entries = createMemo(() => {
    const latest = entry();
    if (!latest) return [];
    const earlier = found().at(-1)?.id === latest.id ? found().slice(0, -1) : [];
    return [...earlier.filter(({ taskId, fate }) => fate === 'stands' && taskId === latest.taskId), latest];
  });
  return entries;
}

function totalText({ total, target, secret, dice, by }: Roll): string {
  if (total === null) return by === 'gm' ? 'GM says' : '';
  return target ? `${total} against ${secret ? 'at most ' : ''}${target.value}` : `${total} on ${dice}d`;
}

/** Each roll once: dice that waited for the GM are shown with the GM's call. */
function RollRows(props: { rolls: Roll[]; canChange: boolean }): JSX.Element {
  const isCalled = (roll: Roll, index: number): boolean =>
    roll.secret && roll.outcome === null && props.rolls[index + 1]?.key === roll.key;
  return (
    <For each={props.rolls}>
      {(roll, index) => (
        <Show when={!isCalled(roll, index())}>
          <li>
            <span class="grow">
              <b>{roll.label}</b>{' '}
              <small classList={{ failed: roll.outcome !== null && !succeeded(roll.outcome) }}>
                {[roll.verdict, roll.why].filter(Boolean).join('. ')}
              </small>
            </span>{' '}
            <span class="total">
              {totalText(roll)} <Faces roll={roll} />
            </span>
            <Show when={props.canChange}>
              <ChangeButton roll={roll} back={props.rolls.length - 1 - index()} />
            </Show>
          </li>
        </Show>
      )}
    </For>
  );
}

/** The notes that neither the sentence nor the row of what was paid has said. */
const otherNotes = ({ notes, headline, payments = [] }: JournalEntry): string[] =>
  notes.filter((note) => note !== headline && !payments.some((each) => each.note === note));

function paidText(entries: JournalEntry[]): string {
  const payments = entries.flatMap((entry) => entry.payments ?? []).map(({ payment }) => payment);
  const total = (source: keyof Pools | 'stone'): number => sum(payments.map((payment) => payment[source]));
  const payment = { fp: total('fp'), hp: total('hp'), er: total('er'), stone: total('stone') };
  const names = poolNames(settings());
  const left = payment.fp && entries.at(-1)?.id === ledger().last?.id && casterOf(actor());
  const leaving = left ? `, leaving ${figureText(left.fp)} ${names.fp}` : '';
  return payments.length ? capitalised(paymentText(payment, names)) + leaving : '';
}

/** The sentence, with the number that the table is waiting for set large. */
function Sentence(props: { entry: JournalEntry }): JSX.Element {
  function text(): string {
    const { headline, rolls, title } = props.entry;
    const last = rolls.at(-1);
    // A failure has no effect to tell of, so it names what was tried.
    if (!headline && last?.outcome && !succeeded(last.outcome)) return `${title}: ${last.verdict.toLowerCase()}`;
    return headline ?? last?.verdict ?? title;
  }
  const parts = createMemo(() => {
    const figure = ` ${props.entry.keyFigure?.figure ?? ''} `;
    const at = props.entry.keyFigure ? text().lastIndexOf(figure, text().search(/[:,]|\. |$/)) : -1;
    return at < 0 ? undefined : [text().slice(0, at), figure, text().slice(at + figure.length)];
  });
  return (
    <p class="verdict" classList={{ long: text().length > 60 }} dir="auto">
      <Show when={parts()} fallback={text()}>
        {(split) => (
          <>
            {split()[0]}
            <b>{split()[1]}</b>
            {split()[2]}
          </>
        )}
      </Show>
    </p>
  );
}

const Remarks = (props: { entries: JournalEntry[] }): JSX.Element => (
  <p class="remarks">
    <For each={props.entries}>
      {(entry) => (
        <For each={otherNotes(entry)}>
          {(note) => <span classList={{ harm: entry.dangers?.includes(note) }}>{note} </span>}
        </For>
      )}
    </For>
  </p>
);

interface ResultProps {
  /** Those of one task, oldest first. */
  entries: JournalEntry[];
  canChange: boolean;
}

/** What a task came to: a sentence to read aloud for each subject, and then each roll and the cost, once. */
export function Result(props: ResultProps & { last: JournalEntry }): JSX.Element {
  const isDire = (): boolean => props.last.dangers?.includes(props.last.headline ?? '') ?? false;
  const outcome = (): RollOutcome | null =>
    isDire() ? 'failure' : (props.last.rolls.at(-1)?.outcome ?? (props.last.headline ? 'success' : null));
  const earlier = (): string[] => props.entries.slice(0, -1).flatMap(({ headline }) => headline ?? []);
  const rolls = createMemo(() => props.entries.flatMap((entry) => entry.rolls));
  return (
    <div class={`outcome ${outcome() ?? ''}`}>
      <span class="stamp">
        <Icon name={isDire() ? 'warning' : outcome() ? OUTCOME_ICONS[outcome() ?? 'success'] : 'dice'} />
      </span>
      <Sentence entry={props.last} />
      <For each={earlier()}>{(headline) => <p class="verdict long">{headline}</p>}</For>
      <Remarks entries={props.entries} />
      <ul class="rolled rows" aria-label="Rolls">
        <RollRows rolls={rolls()} canChange={props.canChange} />
        <Show when={paidText(props.entries)}>
          {(paid) => (
            <li class="paid">
              <b class="grow">Paid</b> <span class="total">{paid()}</span>
            </li>
          )}
        </Show>
      </ul>
    </div>
  );
}

/** The last step of a task that goes on, in as little room as will do. */
export const SoFar = (props: { entry: JournalEntry; canChange: boolean }): JSX.Element => (
  <div class="so-far">
    <Show when={props.entry.headline}>{(headline) => <p class="verdict long">{headline()}</p>}</Show>
    <ul class="rolled rows" aria-label="Rolls">
      <RollRows rolls={props.entry.rolls} canChange={props.canChange} />
    </ul>
    <Remarks entries={[props.entry]} />
  </div>
);

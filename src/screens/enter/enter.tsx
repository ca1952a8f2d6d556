import { For, Index, type JSX, Show, untrack } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { randomId } from '../../device/random';
import { MOST_POINTS } from '../../play/points/points';
import { leftText } from '../../play/wording/amounts';
import { poolNames } from '../../rules/pools';
import { blankSheet, type Sheet } from '../../rules/sheet';
import { count } from '../../rules/words';
import { clamp, sum } from '../../rules/working';
import { campaignDraft } from '../../storage/drafts';
import { settings } from '../../storage/store';
import { act } from '../../ui/actions/act';
import type { EntryView, NewCasterForm } from '../../ui/entry-view';
import { createEditing, plain } from '../../ui/form/editing';
import { OptionalNumber, SteppedNumber, TextField } from '../../ui/form/fields';
import { Form, FormRule, Submit } from '../../ui/form/form';
import { StoneList } from '../../ui/form/sheet-fields';
import { bind } from '../../ui/form/typed-field';
import { Fold, Notes } from '../../ui/kit/blocks';
import { Tick } from '../../ui/kit/controls';
import { spellsToAddWith } from '../../ui/magics';
import type { ScreenProps } from '../../ui/shell/addresses';
import { Page } from '../../ui/shell/page';
import { createResumeOffer } from '../../ui/shell/resume';
import { go, home } from '../../ui/shell/router';
import { blankMagics, ENTRY_VIEWS } from './magics';
import './enter.css';

const STEPS = [
  { title: 'Who are you?', next: 'Next: your spells' },
  { title: 'Which spells do you know?', next: 'Next: your skills' },
  { title: 'Your skills', next: 'To the table' },
] as const;

const blankForm = (): NewCasterForm => ({
  sheet: { ...blankSheet(), iq: 12, will: 12, per: 12, magery: 1 },
  stones: [],
  magics: [],
  budget: null,
  ...blankMagics(),
});

const inPlay = (): EntryView[] => ENTRY_VIEWS.filter(({ isInPlay }) => isInPlay(settings()));
const usedIn = (form: NewCasterForm): EntryView[] => inPlay().filter(({ label }) => form.magics.includes(label));

const sheetOf = (form: NewCasterForm): Sheet =>
  ENTRY_VIEWS.reduce((sheet, view) => ({ ...sheet, ...view.sheetPart(form, usedIn(form).includes(view)) }), form.sheet);

const pointsIn = (form: NewCasterForm): number => sum(usedIn(form).map(({ points }) => points(sheetOf(form))));

type Score = 'iq' | 'will' | 'per' | 'dx' | 'ht' | 'fp' | 'hp';

/** These follow an attribute until they are set apart from it. */
const FOLLOWERS: Partial<Record<Score, Score[]>> = { iq: ['will', 'per'], ht: ['fp'] };

function Who(props: { form: NewCasterForm }): JSX.Element {
  const { sheet } = untrack(() => props.form);
  const apart = new Set(
    Object.entries(FOLLOWERS).flatMap(([lead, followers]) =>
      followers.filter((each) => sheet[each] !== sheet[lead as Score]),
    ),
  );
  function set(score: Score, value: number): void {
    apart.add(score);
    for (const each of [score, ...(FOLLOWERS[score] ?? []).filter((follower) => !apart.has(follower))])
      sheet[each] = value;
  }
  const scores = (): [Score, string][] => {
    const { fp, hp } = poolNames(settings());
    const ht: [Score, string][] = settings().edition === '3' ? [] : [['ht', 'HT']];
    return [['iq', 'IQ'], ['dx', 'DX'], ...ht, ['hp', hp], ['fp', fp], ['will', 'Will'], ['per', 'Per']];
  };
  const use = (label: string, isUsed: boolean): void => {
    props.form.magics = [...props.form.magics.filter((each) => each !== label), ...(isUsed ? [label] : [])];
  };
  return (
    <>
      <TextField label="Name" required {...bind(sheet, 'name')} />
      <div role="group" aria-label="Your magic">
        <For each={inPlay()}>
          {({ label, hint }) => (
            <div class="spread wrapping">
              <Tick
                label={label}
                checked={props.form.magics.includes(label)}
                onChange={(isUsed) => use(label, isUsed)}
              />
              <small>{hint}</small>
            </div>
          )}
        </For>
      </div>
      <FormRule error={usedIn(props.form).length ? undefined : 'Tick the magic that you use.'} />
      <div class="rows level-list">
        <Index each={scores()}>
          {(score) => (
            <SteppedNumber
              label={score()[1]}
              min={1}
              max={['fp', 'hp'].includes(score()[0]) ? 1000 : 50}
              value={sheet[score()[0]]}
              onChange={(value) => set(score()[0], value)}
            />
          )}
        </Index>
      </div>
    </>
  );
}

function Budget(props: { form: NewCasterForm }): JSX.Element {
  const spent = (): number => pointsIn(props.form);
  const left = (): string =>
    props.form.budget === null ? '' : ` That leaves ${leftText(props.form.budget - spent()).replace(/ left$/, '')}.`;
  return (
    <Fold summary="Build with points" open={untrack(() => props.form.budget !== null)}>
      <OptionalNumber
        label="Points for magic"
        placeholder="No budget"
        hint="What is left becomes earned points."
        min={1}
        max={MOST_POINTS}
        {...bind(props.form, 'budget')}
      />
      <p aria-live="polite">
        This magic costs {count(spent(), 'point')}.{left()}
      </p>
    </Fold>
  );
}

/** The one way to enter a character, in three steps. Each is a page of its own, so that Back goes to the one before. */
export default function Enter(props: ScreenProps): JSX.Element {
  const editing = createEditing(campaignDraft('new-caster'), blankForm);
  const form = editing.value;
  const place = untrack(() =>
    form.sheet.name && usedIn(form).length ? clamp(Math.floor(Number(props.args[0])) || 1, 1, STEPS.length) : 1,
  );
  const step = STEPS[place - 1] ?? STEPS[0];
  createResumeOffer(() => (editing.changed() ? 'Enter my character' : undefined));

  async function submit(): Promise<void> {
    if (place < STEPS.length) return go('enter', String(place + 1));
    const finished = plain(form);
    const sheet = plain(sheetOf(finished));
    const joins = await act({
      type: 'addCaster',
      casterId: randomId(),
      sheet,
      stones: finished.stones,
      spells: spellsToAddWith(sheet),
      librams: usedIn(finished).flatMap(({ librams }) => librams?.(finished) ?? []),
      pointsOver: Math.max(0, (finished.budget ?? 0) - pointsIn(finished)),
    });
    if (!joins) return;
    editing.discard();
    home();
  }

  return (
    <Form onSubmit={() => void submit()}>
      <Page
        title={step.title}
        footer={
          <div class="form-foot stack">
            <div class="stack" tabindex="0" aria-live="polite">
              <Notes
                kind="warning"
                notes={place < STEPS.length ? [] : usedIn(form).flatMap(({ warnings }) => warnings(sheetOf(form)))}
              />
            </div>
            <Submit>{step.next}</Submit>
          </div>
        }
      >
        <div class="progress" role="img" aria-label={`Step ${place} of ${STEPS.length}`}>
          <Index each={STEPS}>{(_, index) => <span classList={{ done: index < place }} />}</Index>
        </div>
        <Show when={place > 1} fallback={<Who form={form} />}>
          <For each={usedIn(form)}>
            {(view) => <Dynamic component={place === 2 ? view.Spells : view.Levels} form={form} />}
          </For>
        </Show>
        <Show when={place === STEPS.length}>
          <Fold summary="Powerstones" open={untrack(() => form.stones.length > 0)}>
            <StoneList stones={form.stones} />
          </Fold>
          <Budget form={form} />
        </Show>
      </Page>
    </Form>
  );
}

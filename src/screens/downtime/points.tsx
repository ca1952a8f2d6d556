import { createComputed, createSignal, For, type JSX, Show, useContext } from 'solid-js';
import { createMutable } from 'solid-js/store';
import type { Action } from '../../play/actions';
import type { JournalEntry } from '../../play/model/journal';
import { MOST_POINTS, pointsLeft } from '../../play/points/points';
import { leftText } from '../../play/wording/amounts';
import { ABILITIES, type Ability, abilityLevel, abilityName } from '../../rules/advances';
import { capitalised, count, grouped } from '../../rules/words';
import { caster, ledger, settings } from '../../storage/store';
import { SteppedNumber, TextField } from '../../ui/form/fields';
import { Form, Submit } from '../../ui/form/form';
import { bind } from '../../ui/form/typed-field';
import { LazyFold, Section } from '../../ui/kit/blocks';
import { Button, Chips, chipsOf, IconButton } from '../../ui/kit/controls';
import { magicsIn } from '../../ui/magics';
import { type Offer, Offers, PerformContext } from '../../ui/points/offers';
import { createPurchase } from '../../ui/points/purchase';
import { actQuietly, undo } from '../../ui/actions/act';

const GAINS: Partial<Record<Ability, string>> = {
  will: 'Concentration and improvisation',
  ht: 'And 1 FP',
  dx: 'And each Innate Attack',
  iq: 'And Will, Per, symbols, spells and every IQ skill',
};

const abilityOffers = (): Offer[] =>
  ABILITIES.map((ability) => ({
    key: ability,
    name: abilityName(ability, settings()),
    action: { type: 'raiseAbility', casterId: caster().id, ability, gmAllows: false },
    level: (sheet) => abilityLevel(sheet, ability),
    gain: () => GAINS[ability] ?? '',
  }));

function Award(): JSX.Element {
  const perform = useContext(PerformContext);
  const [points, setPoints] = createSignal(5);
  const awarding = (): unknown => perform({ type: 'awardPoints', casterId: caster().id, points: points(), reason: '' });
  return (
    <Form onSubmit={awarding}>
      <div class="award">
        <SteppedNumber label="Points earned" min={1} max={MOST_POINTS} value={points()} onChange={setPoints} />
        <Submit>Award</Submit>
      </div>
    </Form>
  );
}

/** For what the app does not keep, and for putting the account right. */
function Elsewhere(): JSX.Element {
  const perform = useContext(PerformContext);
  const form = createMutable<{ how: keyof typeof WAYS; points: number; reason: string }>({
    how: 'spend',
    points: 1,
    reason: '',
  });
  const entry = (): { casterId: string; reason: string } => ({ casterId: caster().id, reason: form.reason });
  const purchase = createPurchase(
    () => ({ type: 'spendElsewhere', ...entry(), points: form.points, gmAllows: false }),
    () => form.points,
    perform,
  );
  const submit = (): unknown =>
    form.how === 'spend'
      ? purchase.tap()
      : perform({ type: 'awardPoints', ...entry(), points: form.how === 'award' ? form.points : -form.points });
  return (
    <Form onSubmit={submit}>
      <Chips label="These points are" chips={chipsOf(WAYS)} {...bind(form, 'how')} />
      <div class="columns">
        <SteppedNumber label="Points" min={1} max={MOST_POINTS} {...bind(form, 'points')} />
        <TextField label="For" placeholder="Optional" {...bind(form, 'reason')} />
      </div>
      <Show when={form.how === 'spend'}>
        <purchase.Objections />
      </Show>
      <Submit>Enter {count(form.points, 'point')}</Submit>
    </Form>
  );
}

const WAYS = { spend: 'Spent', award: 'Earned', withdraw: 'Taken back' };

/** The current caster's account, and all that it would buy. */
export function EarnedPoints(): JSX.Element {
  const [doneId, setDoneId] = createSignal<string>();
  // It shows while its action is the latest, so Undo beside it can only mean that action.
  const done = (): JournalEntry | null => (ledger().last?.id === doneId() ? ledger().last : null);
  const perform = async (action: Action): Promise<unknown> => setDoneId((await actQuietly(action))?.entry.id);
  const left = (): number => pointsLeft(caster());
  // With nothing to spend, the offers take no room. Once shown they stay, through the last point.
  const [browsing, setBrowsing] = createSignal(false);
  createComputed(() => left() > 0 && setBrowsing(true));
  return (
    <Section title="Earned points">
      <PerformContext.Provider value={perform}>
        <div class="card budget account">
          <p class="grow" aria-live="polite">
            <b classList={{ error: left() < 0 }}>{capitalised(leftText(left()))}</b>{' '}
            <small>
              {grouped(caster().points.earned)} earned · {grouped(caster().points.spent)} spent
            </small>{' '}
            <small class="latest">{done()?.title}</small>
          </p>
          <Show when={done()}>
            {(entry) => <IconButton icon="undo" label={`Undo: ${entry().title}`} onClick={() => void undo()} />}
          </Show>
        </div>
        <Award />
        <Show
          when={browsing()}
          fallback={
            <Button kind="quiet" onClick={() => setBrowsing(true)}>
              See what points would buy
            </Button>
          }
        >
          <div class="offers">
            <For each={magicsIn(settings())}>{({ Offers: OfMagic }) => <OfMagic />}</For>
            <Show when={settings().edition !== '3'}>
              <Offers title="Attributes and skills" offers={abilityOffers} />
            </Show>
            <LazyFold summary="Something else">
              <Elsewhere />
            </LazyFold>
          </div>
        </Show>
      </PerformContext.Provider>
    </Section>
  );
}

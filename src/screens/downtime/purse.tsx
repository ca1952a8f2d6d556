import { createSignal, type JSX, Show } from 'solid-js';
import { createMutable } from 'solid-js/store';
import { castersByName } from '../../play/model/campaign';
import { MOST_DOLLARS } from '../../play/points/purse';
import { purseText } from '../../play/wording/amounts';
import { dollars } from '../../rules/words';
import { campaign, caster } from '../../storage/store';
import { OptionalNumber, TextField } from '../../ui/form/fields';
import { Form, Submit } from '../../ui/form/form';
import { bind } from '../../ui/form/typed-field';
import { LazyFold, Section } from '../../ui/kit/blocks';
import { Button, Chips, chipsOf } from '../../ui/kit/controls';
import { createPurchase } from '../../ui/points/purchase';
import { act } from '../../ui/actions/act';

const WAYS = { pay: 'Pay', receive: 'Receive', set: 'Set to' };

function Dealings(): JSX.Element {
  const form = createMutable<{ how: keyof typeof WAYS; amount: number | null; reason: string }>({
    how: 'pay',
    amount: null,
    reason: '',
  });
  const amount = (): number => form.amount ?? 0;
  const purchase = createPurchase(
    () => ({
      type: 'adjustPurse',
      casterId: caster().id,
      by: form.how === 'pay' ? -amount() : amount(),
      reason: form.reason,
      gmAllows: false,
    }),
    amount,
  );
  const submit = (): unknown =>
    form.how === 'set' ? act({ type: 'setPurse', casterId: caster().id, amount: amount() }) : purchase.tap();
  return (
    <Form onSubmit={submit}>
      <Chips label="Money" chips={chipsOf(WAYS)} {...bind(form, 'how')} />
      <div class="columns">
        <OptionalNumber label="Amount in $" required min={0} max={MOST_DOLLARS} {...bind(form, 'amount')} />
        <Show when={form.how !== 'set'}>
          <TextField label="What for" placeholder="Optional" {...bind(form, 'reason')} />
        </Show>
      </div>
      <Show when={form.how === 'pay'}>
        <purchase.Objections />
      </Show>
      <Submit>
        {WAYS[form.how]} {form.amount === null ? '' : dollars(form.amount)}
      </Submit>
      <Button kind="quiet" onClick={() => act({ type: 'setPurse', casterId: caster().id, amount: null })}>
        Stop keeping a purse
      </Button>
    </Form>
  );
}

function Start(): JSX.Element {
  const [amount, setAmount] = createSignal<number | null>(null);
  return (
    <Form onSubmit={() => act({ type: 'setPurse', casterId: caster().id, amount: amount() ?? 0 })}>
      <small>Books bought and wages paid come out of it.</small>
      <div class="award">
        <OptionalNumber
          label="Amount in $"
          placeholder="0"
          min={0}
          max={MOST_DOLLARS}
          value={amount()}
          onChange={setAmount}
        />
        <Submit>Start a purse</Submit>
      </div>
    </Form>
  );
}

export function PurseSection(): JSX.Element {
  const purse = (): number => caster().purse ?? 0;
  return (
    <Section
      title="Purse"
      aside={
        <small>
          <bdi>{castersByName(campaign()).length > 1 ? caster().sheet.name : ''}</bdi>
        </small>
      }
    >
      <Show
        when={caster().purse !== null}
        fallback={
          <LazyFold summary="Keep a purse">
            <Start />
          </LazyFold>
        }
      >
        <p class="card account" aria-live="polite">
          <b classList={{ error: purse() < 0 }}>{purseText(purse())}</b>
        </p>
        <LazyFold summary="Pay or receive">
          <Dealings />
        </LazyFold>
      </Show>
    </Section>
  );
}

import { createSignal, type JSX, Show, untrack } from 'solid-js';
import { randomId } from '../../../device/random';
import { type Fact, factsOf } from '../../../play/model/facts';
import { MOST_DOLLARS } from '../../../play/points/purse';
import { purseText } from '../../../play/wording/amounts';
import { unfilledLibram } from '../../../rules/books/libram';
import { dollars } from '../../../rules/words';
import { casterDraft } from '../../../storage/drafts';
import { campaign, caster } from '../../../storage/store';
import { act } from '../../../ui/actions/act';
import { createEditing } from '../../../ui/form/editing';
import { OptionalNumber } from '../../../ui/form/fields';
import { FormPage } from '../../../ui/form/form';
import { bind } from '../../../ui/form/typed-field';
import { Notes } from '../../../ui/kit/blocks';
import { Tick } from '../../../ui/kit/controls';
import { createPurchase } from '../../../ui/points/purchase';
import type { ScreenProps } from '../../../ui/shell/addresses';
import { back, replace, visit } from '../../../ui/shell/router';
import { LibramFields } from '../contents-fields';

export default function EditLibram(props: ScreenProps): JSX.Element {
  const existing = untrack(() => campaign().librams[props.args[0] ?? '']);
  const id = existing?.id ?? randomId();
  const { contents } = untrack(visit).carried ?? {};
  const editing = createEditing(
    casterDraft('libram-form', existing?.id),
    () => campaign().librams[id] ?? existing ?? unfilledLibram(),
    contents && { ...unfilledLibram(), ...contents },
  );
  const libram = editing.value;
  const [bought, setBought] = createSignal(false);
  const purchase = createPurchase(
    () => ({ type: 'buyLibram', casterId: caster().id, libram: { ...editing.result(), id }, gmAllows: false }),
    bought,
  );
  const paid = (): Fact<'purse-paid'> | undefined => factsOf(purchase.trial(), 'purse-paid')[0];
  return (
    <FormPage
      title={existing ? `Edit ${existing.spell.name}` : 'Add a libram'}
      editing={editing}
      onDone={() => (!existing && campaign().librams[id] ? replace('spell', id) : back())}
      onSave={(value) =>
        bought() ? purchase.tap() : act({ type: 'saveLibram', casterId: caster().id, libram: { ...value, id } })
      }
    >
      <Show when={caster().tasks.some(({ kind, targetId }) => kind === 'ritual' && targetId === id)}>
        <Notes
          kind="warning"
          notes={['A ritual from this book is under way. Changing what is in it will break the ritual.']}
        />
      </Show>
      <LibramFields libram={libram} />
      <Show when={!existing && caster().purse !== null}>
        <Tick
          label={paid() ? `Pay ${dollars(paid()?.price ?? 0)} from the purse` : 'Pay from the purse'}
          hint={purchase.trial().refused ?? `Then ${purseText(paid()?.left ?? caster().purse ?? 0)}.`}
          checked={bought()}
          onChange={setBought}
        />
        <Show when={bought()}>
          <OptionalNumber
            label="Price paid, in $"
            placeholder="By the rules"
            min={0}
            max={MOST_DOLLARS}
            {...bind(libram, 'price')}
          />
        </Show>
      </Show>
      <purchase.Objections />
    </FormPage>
  );
}

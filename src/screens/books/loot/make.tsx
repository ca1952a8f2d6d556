import { createSignal, type JSX, Show } from 'solid-js';
import { randomId } from '../../../device/random';
import { priceFor } from '../../../play/books/scriptorium';
import {
  blankLibram,
  campaignObjections,
  type Libram,
  type Quality,
  unfilledLibram,
} from '../../../rules/books/libram';
import { unknownPath } from '../../../rules/books/path';
import { type LibrarySpell, pathsTo } from '../../../rules/books/prerequisites';
import { campaignDraft } from '../../../storage/drafts';
import { catalogue } from '../../../storage/libraries';
import { settings } from '../../../storage/store';
import { QUALITY_NAMES } from '../../../ui/books/copy-text';
import { rolling } from '../../../ui/books/rolling';
import { libraryGroups } from '../../../ui/books/spell-line';
import { createEditing } from '../../../ui/form/editing';
import { Form, Submit } from '../../../ui/form/form';
import { addLoot } from '../../../ui/hand-over/loot';
import { LazyFold, Section } from '../../../ui/kit/blocks';
import { Chips, chipsOf, Stepper, Tick } from '../../../ui/kit/controls';
import { SpellPicker } from '../../../ui/spells/picker';
import { LibramFields } from '../contents-fields';

export async function roll(): Promise<void> {
  await addLoot({ type: 'rollLibramLoot', ...(await rolling()) });
}

/** It carries its price, since the other phone's settings may differ. */
function makeLoot(book: Libram, secret: boolean): Promise<boolean> {
  const price = book.price ?? priceFor(book, settings())?.dollars ?? null;
  return addLoot({ type: 'makeLibramLoot', libram: { ...book, id: randomId(), price }, secret });
}

function TypedIn(props: { secret: boolean; onMade: () => void }): JSX.Element {
  const editing = createEditing(campaignDraft('loot-form'), unfilledLibram);
  async function make(): Promise<void> {
    if (!(await makeLoot(editing.result(), props.secret))) return;
    editing.discard();
    props.onMade();
  }
  return (
    <Form onSubmit={make}>
      <LibramFields libram={editing.value} />
      <Submit>Make it</Submit>
    </Form>
  );
}

export default function MakeLibrams(): JSX.Element {
  const [writerSkill, setWriterSkill] = createSignal(15);
  const [quality, setQuality] = createSignal<Quality>('sound');
  const [secret, setSecret] = createSignal(false);
  // Each book that is typed in gets a blank form.
  const [typing, setTyping] = createSignal(1);

  function make(row: LibrarySpell): Promise<boolean> {
    const path = pathsTo(row, catalogue()).paths[0]?.path ?? unknownPath();
    return makeLoot(
      { ...blankLibram(''), spell: row.spell, path, writerSkill: writerSkill(), quality: quality() },
      secret(),
    );
  }
  return (
    <>
      <Tick
        label="Keep their quality secret"
        hint="A card says Unknown, and the truth stays on this phone."
        checked={secret()}
        onChange={setSecret}
      />
      <LazyFold summary="Type one in">
        <Show when={typing()} keyed>
          {(_) => <TypedIn secret={secret()} onMade={() => setTyping(typing() + 1)} />}
        </Show>
      </LazyFold>
      <Section title="Or pick a spell">
        <Stepper label="Writer’s skill" value={writerSkill()} min={3} max={40} onChange={setWriterSkill} />
        <Chips
          label="Quality"
          chips={chipsOf(QUALITY_NAMES).filter(({ value }) => value !== 'unknown')}
          value={quality()}
          onChange={setQuality}
        />
        <SpellPicker groups={libraryGroups((spell) => !campaignObjections(spell, settings()).length)} onPick={make} />
      </Section>
    </>
  );
}

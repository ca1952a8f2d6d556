import { type JSX, Show, untrack } from 'solid-js';
import { readDuration } from '../../../rules/books/duration';
import { rowOf } from '../../../rules/books/prerequisites';
import { type BookSpell, isOfClass, SPELL_CLASSES, type SpellClass } from '../../../rules/books/spell';
import { SavedChips } from '../../../ui/actions/saved-controls';
import { createCatalogue } from '../../../ui/books/reader';
import { plain } from '../../../ui/form/editing';
import { Button } from '../../../ui/kit/controls';

const VARIES = 'Varies';

const ANSWERS = {
  cost: ['1', '2', '3', '4', '5', '6', '8', '10', '1 to 3', '1 to 4', '1 to Magery', VARIES],
  time: ['1 sec', '2 sec', '3 sec', '5 sec', '10 sec', '1 to 3 sec', '1 min', VARIES],
  duration: ['Instant', '1 sec', '10 sec', '1 min', '10 min', '1 hr', '1 day', 'Permanent'],
  maintenance: ['None', 'Same', 'Half', '1', '2', '3', '4'],
};

const OF_A_MISSILE: Partial<typeof ANSWERS> = { cost: ['1 to Magery'], time: ['1 to 3 sec'] };

/** A library may have come to the phone since the spell was entered. */
function FromLibrary(props: { spell: BookSpell; onTake: (spell: BookSpell) => unknown }): JSX.Element {
  const spells = createCatalogue();
  return (
    <Show when={rowOf(props.spell, spells())}>
      {(row) => <Button onClick={() => props.onTake(plain(row().spell))}>Fill it in from your library</Button>}
    </Show>
  );
}

/** Asks for what a typed spell lacks. Each answer goes onto the spell, and stays in sight so that a slip can be mended. */
export function FirstCasting(props: {
  spell: BookSpell;
  asks: boolean;
  save: (spell: BookSpell) => Promise<unknown>;
}): JSX.Element {
  const asItWas = untrack(() => plain(props.spell));
  const asks = untrack(() => props.asks);
  const save = (answered: Partial<BookSpell>): Promise<unknown> => props.save({ ...plain(props.spell), ...answered });
  // Each answer waits for the last to be saved, so that quick taps lose none.
  let saving: Promise<unknown> = Promise.resolve();
  const keep = (answered: Partial<BookSpell>): Promise<unknown> => (saving = saving.then(save.bind(null, answered)));
  const isMissile = (): boolean => isOfClass(props.spell, 'Missile');
  const answers = (field: keyof typeof ANSWERS): string[] => [
    ...new Set([...((isMissile() && OF_A_MISSILE[field]) || []), ...ANSWERS[field]]),
  ];
  const asked = (field: keyof typeof ANSWERS, label: () => string): JSX.Element => (
    <Show when={!asItWas[field]}>
      <div class="sideways">
        <SavedChips
          label={label()}
          chips={answers(field).map((value) => ({ value, label: value }))}
          value={props.spell[field]}
          onChange={(value) => keep({ [field]: value })}
        />
      </div>
    </Show>
  );
  return (
    <Show when={asks && props.spell.imported === null}>
      <div class="card stack" role="group" aria-label="Its first casting">
        <small>What does the book say? Your answers stay with the spell.</small>
        <FromLibrary spell={props.spell} onTake={keep} />
        <Show when={!asItWas.classes.length}>
          <div class="sideways">
            <SavedChips<SpellClass | undefined>
              label="Class"
              chips={SPELL_CLASSES.map((value) => ({ value, label: value }))}
              value={props.spell.classes[0]}
              onChange={(picked) => keep({ classes: picked ? [picked] : [] })}
            />
          </div>
        </Show>
        <Show when={!isMissile()}>{asked('duration', () => 'Lasts')}</Show>
        {asked('cost', () => (isOfClass(props.spell, 'Area') ? 'Base cost' : 'Cost'))}
        <Show when={readDuration(props.spell.duration).kind === 'timed'}>
          {asked('maintenance', () => 'Maintenance')}
        </Show>
        {asked('time', () => 'Casting time')}
      </div>
    </Show>
  );
}

import { createMemo, createSignal, type JSX, Show } from 'solid-js';
import { randomId } from '../../../device/random';
import { priceFor } from '../../../play/books/scriptorium';
import { ordinaryCopy } from '../../../rules/books/copies';
import { levelAtOnePoint } from '../../../rules/books/learning';
import type { Libram } from '../../../rules/books/libram';
import { unknownPath } from '../../../rules/books/path';
import type { Path } from '../../../rules/books/path-shape';
import { rowOf } from '../../../rules/books/prerequisites';
import { caster, currentCaster, settings } from '../../../storage/store';
import { act } from '../../../ui/actions/act';
import { objectionTexts } from '../../../ui/actions/preview';
import type { HeldSpell } from '../../../ui/books/held-spells';
import { spellFacts, WITHOUT_EFFECT } from '../../../ui/books/libram-facts';
import { OBJECTIONS } from '../../../ui/books/libram-text';
import { prospectText } from '../../../ui/books/prospect-text';
import { createCatalogue, reader } from '../../../ui/books/reader';
import { plain } from '../../../ui/form/editing';
import { Facts, Notes, RowButton, Section } from '../../../ui/kit/blocks';
import { Button } from '../../../ui/kit/controls';
import { Icon } from '../../../ui/kit/icon';
import { carry, go } from '../../../ui/shell/router';
import { PathChooser } from '../paths';
import { PriceCard } from '../price-card';

function Uses(props: { libram: Libram; isKnown: boolean }): JSX.Element {
  const level = (): number => levelAtOnePoint(caster().sheet, props.libram.spell);
  const shelve = (): unknown =>
    act({ type: 'saveLibram', casterId: caster().id, libram: { ...props.libram, id: randomId() } });
  const know = (): unknown => {
    const { spell, path } = props.libram;
    return act({
      type: 'saveMemorised',
      casterId: caster().id,
      known: { id: randomId(), level: level(), spell, path },
    });
  };
  return (
    <>
      <Notes kind="info" notes={props.isKnown ? [] : objectionTexts(OBJECTIONS.cast(props.libram))} />
      <div class="rows">
        <RowButton
          title="Put its libram on the shelf"
          detail={[`Writer’s skill ${props.libram.writerSkill}`, prospectText(props.libram)]
            .filter(Boolean)
            .join(' · ')}
          mark={<Icon name="book" />}
          onClick={shelve}
        />
        <Show when={!props.isKnown}>
          <RowButton
            title={`Add it as known${OBJECTIONS.learn(props.libram).length ? ', if the GM allows' : ''}`}
            detail={`At skill ${level()}. No earned points are spent.`}
            mark={<Icon name="star" />}
            onClick={know}
          />
        </Show>
      </div>
    </>
  );
}

/** A spell that a library or a sheet's tree lists, as an ordinary copy would have it. */
function Listed(props: { copy: Libram; isKnown: boolean }): JSX.Element {
  const [path, setPath] = createSignal<Path>();
  const libram = createMemo(() => ({ ...props.copy, path: path() ?? props.copy.path }));

  return (
    <>
      <Show when={currentCaster()}>
        <Uses libram={libram()} isKnown={props.isKnown} />
      </Show>
      <Section title="Its path">
        <PathChooser libram={libram()} onChange={setPath} />
      </Section>
      <Section title="As a libram">
        <PriceCard price={priceFor(libram(), settings())} />
      </Section>
    </>
  );
}

/** A spell of which the caster has no libram. */
export function Unshelved(props: { held: HeldSpell }): JSX.Element {
  const spells = createCatalogue();
  const copy = createMemo(() => {
    const row = rowOf(props.held.spell, spells());
    return row && ordinaryCopy({ ...row, spell: props.held.spell }, spells(), reader());
  });
  const enterLibram = (): void => {
    carry({ contents: plain({ spell: props.held.spell, path: props.held.known?.path ?? unknownPath() }) });
    go('edit-libram');
  };
  return (
    <>
      <Show
        when={copy()}
        fallback={
          <Button icon="book" onClick={enterLibram}>
            Add a libram of it
          </Button>
        }
      >
        {(libram) => <Listed copy={libram()} isKnown={Boolean(props.held.known)} />}
      </Show>
      <Section title="The spell">
        <Facts facts={{ ...spellFacts(props.held.spell), ...WITHOUT_EFFECT }} />
      </Section>
    </>
  );
}

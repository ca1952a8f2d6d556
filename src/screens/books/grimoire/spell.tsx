import { createMemo, createSignal, For, type JSX, Show, untrack } from 'solid-js';
import { randomId } from '../../../device/random';
import { doesAt } from '../../../play/books/describe';
import { priceFor } from '../../../play/books/scriptorium';
import { shelfOf } from '../../../play/campaign';
import { ordinaryCopy } from '../../../rules/books/copies';
import { amountsOf, costOf, energyOf, labelOf } from '../../../rules/books/cost';
import { levelAtOnePoint } from '../../../rules/books/learning';
import type { Libram } from '../../../rules/books/libram';
import type { Path } from '../../../rules/books/path-shape';
import type { LibrarySpell } from '../../../rules/books/prerequisites';
import { aboutSpell, type BookSpell, bookSpellId, doingOf, isOfClass, isWeapon } from '../../../rules/books/spell';
import { knownSpell, type MemorisedSpell } from '../../../rules/sheet';
import { catalogue, isCatalogueRead } from '../../../storage/libraries';
import { caster, currentCaster, scene, settings } from '../../../storage/store';
import { spellFacts } from '../../../ui/books/libram-facts';
import { OBJECTIONS, verdictText } from '../../../ui/books/libram-text';
import { knownCostText } from '../../../ui/books/spell-text';
import { Facts, Notes, RowButton, RowLink, Section } from '../../../ui/kit/blocks';
import { Button } from '../../../ui/kit/controls';
import { Icon } from '../../../ui/kit/icon';
import type { ScreenProps } from '../../../ui/shell/addresses';
import { Missing } from '../../../ui/shell/missing';
import { Page } from '../../../ui/shell/page';
import { carry, go } from '../../../ui/shell/router';
import { act } from '../../../ui/table/act';
import { PathChooser } from '../paths';
import { PriceCard } from '../price-card';
import { prospectText } from '../prospect-text';
import { reader } from '../../../ui/books/reader';

/** The least and the most that can be put into it. */
function WhatItDoes(props: { spell: BookSpell }): JSX.Element {
  const amounts = (): number[] => {
    const all = amountsOf(props.spell, reader()?.magery ?? null, settings(), 30);
    return all.filter((_, index) => index === 0 || index === all.length - 1);
  };
  const costAt = (amount: number): string =>
    [
      `${energyOf(props.spell, amount, 1)} energy`,
      labelOf(costOf(props.spell), amount),
      isOfClass(props.spell, 'Area') && '1-yard radius',
    ]
      .filter(Boolean)
      .join(', ');
  return (
    <section class="card stack" aria-label="What it does">
      <Show when={aboutSpell(props.spell)}>{(about) => <i>{about()}</i>}</Show>
      <For each={doingOf(props.spell) || isWeapon(props.spell) ? amounts() : []}>
        {(amount) => (
          <p>
            <small>{costAt(amount)}</small> {doesAt(props.spell, amount)}
          </p>
        )}
      </For>
    </section>
  );
}

function Uses(props: { libram: Libram }): JSX.Element {
  const { id: casterId } = untrack(caster);
  const known = (): MemorisedSpell | undefined => knownSpell(caster().sheet, props.libram.spell);
  const shelved = (): Libram | undefined =>
    shelfOf(scene()).find(({ spell }) => bookSpellId(spell) === bookSpellId(props.libram.spell));
  const level = (): number => levelAtOnePoint(caster().sheet, props.libram.spell);
  const shelve = (): unknown => act({ type: 'saveLibram', casterId, libram: { ...props.libram, id: randomId() } });
  const know = (): unknown => {
    const { spell, path } = props.libram;
    return act({ type: 'saveMemorised', casterId, known: { id: randomId(), level: level(), spell, path } });
  };
  return (
    <>
      <Notes kind="warning" notes={known() ? [] : OBJECTIONS.cast(props.libram)} />
      <div class="rows">
        <Show
          when={shelved()}
          fallback={
            <RowButton
              title="Put its libram on the shelf"
              detail={prospectText(props.libram)}
              mark={<Icon name="plus" />}
              onClick={shelve}
            />
          }
        >
          {(book) => (
            <RowLink
              title="On your shelf"
              detail={verdictText(book())}
              mark={<Icon name="book" />}
              to={['spell', book().id]}
            />
          )}
        </Show>
        <Show
          when={known()}
          fallback={
            <RowButton
              title={OBJECTIONS.learn(props.libram).length ? 'Know it, if the GM allows' : 'Know it'}
              detail={`At ${level()}, for one point`}
              mark={<Icon name="plus" />}
              onClick={know}
            />
          }
        >
          {(own) => (
            <RowLink
              title="Cast it from memory"
              detail={`Skill ${own().level} · ${knownCostText(own())}`}
              mark={<Icon name="star" />}
              to={['cast', own().id]}
            />
          )}
        </Show>
      </div>
    </>
  );
}

function Details(props: { row: LibrarySpell }): JSX.Element {
  const [path, setPath] = createSignal<Path>();
  const libram = createMemo(() => {
    const copy = ordinaryCopy(props.row, catalogue(), reader());
    return { ...copy, path: path() ?? copy.path };
  });
  const price = (): void => {
    carry({ libram: libram() });
    go('price');
  };
  return (
    <Page title={props.row.spell.name}>
      <WhatItDoes spell={props.row.spell} />
      <Show when={currentCaster()}>
        <Uses libram={libram()} />
      </Show>
      <Section title="Its path">
        <PathChooser libram={libram()} onChange={setPath} />
      </Section>
      <PriceCard price={priceFor(libram(), settings())} />
      <Button icon="scales" onClick={price}>
        Price another copy, or hand one out
      </Button>
      <Section title="The spell">
        <Facts facts={{ ...spellFacts(props.row.spell), 'What it does': null, Notes: null }} />
      </Section>
    </Page>
  );
}

/** A spell of the grimoire or of an imported library. */
export default function ListedSpell(props: ScreenProps): JSX.Element {
  const row = (): LibrarySpell | undefined => catalogue().get(props.args[0] ?? '');
  return (
    <Show when={row()} keyed fallback={isCatalogueRead() && <Missing what="spell" />}>
      {(found) => <Details row={found} />}
    </Show>
  );
}

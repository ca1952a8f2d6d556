import { type JSX, Show } from 'solid-js';
import { priceFor } from '../../play/books/scriptorium';
import { campaignObjections, type Libram } from '../../rules/books/libram';
import { isMinimum, isUnlisted } from '../../rules/books/path';
import { rowOf } from '../../rules/books/prerequisites';
import type { BookSpell } from '../../rules/books/spell';
import { settings } from '../../storage/store';
import { objectionTexts } from '../../ui/actions/preview';
import { createCatalogue } from '../../ui/books/reader';
import { Fold, Notes } from '../../ui/kit/blocks';
import { BookFields, WriterSkillField } from './book-fields';
import { CountField, PathFields, PrerequisitesField } from './path-fields';
import { PathChooser } from './paths';
import { PriceCard } from './price-card';
import { CostFields, OutcomeFields, SpellDetails } from './spell-fields';
import { SpellSearch } from './spell-search';

interface PathProps {
  libram: Libram;
  /** The caster's own spells come before a library's. */
  own?: boolean;
  /** It is about to be written, and so must have a count of prerequisites. */
  toWrite?: boolean;
}

/** A path is chosen where a library tells the spell's tree, and otherwise typed. */
export function PathQuestions(props: PathProps): JSX.Element {
  const spells = createCatalogue(() => props.own);
  const countIsOpen = (): boolean => {
    const byLists = { ...props.libram.path, count: null };
    return isUnlisted(byLists) || isMinimum(byLists);
  };
  const count = (): JSX.Element => <CountField path={props.libram.path} needed={props.toWrite} />;
  return (
    <>
      <Show
        when={rowOf(props.libram.spell, spells())}
        fallback={<PrerequisitesField libram={props.libram} spells={spells()} />}
      >
        <PathChooser libram={props.libram} own={props.own} />
      </Show>
      <Show when={countIsOpen()}>{count()}</Show>
      <Fold summary="The path in detail">
        <PathFields path={props.libram.path} />
        <Show when={!countIsOpen()}>{count()}</Show>
      </Fold>
    </>
  );
}

/** A spell's name and the three figures that casting it needs. Where it is `optional`, they are asked once it has a name. */
export const SpellBasics = (props: { libram: Libram; optional?: boolean; children?: JSX.Element }): JSX.Element => (
  <>
    <SpellSearch into={props.libram} required={!props.optional} />
    <Show when={!props.optional || props.libram.spell.name}>
      <CostFields spell={props.libram.spell} required={props.libram.spell.imported === null} />
      {props.children}
    </Show>
  </>
);

export const MoreOfTheSpell = (props: { spell: BookSpell }): JSX.Element => (
  <Fold summary="Duration, damage and more">
    <OutcomeFields spell={props.spell} />
    <SpellDetails spell={props.spell} />
  </Fold>
);

/** A libram in half a minute. Whatever else it has is folded, and asked for when it is first needed. */
export const LibramFields = (props: { libram: Libram; optional?: boolean }): JSX.Element => (
  <SpellBasics libram={props.libram} optional={props.optional}>
    <WriterSkillField libram={props.libram} />
    <Notes
      kind="warning"
      notes={props.libram.spell.name ? objectionTexts(campaignObjections(props.libram.spell, settings())) : []}
    />
    <MoreOfTheSpell spell={props.libram.spell} />
    <Fold summary="Prerequisites and price">
      <PathQuestions libram={props.libram} />
      <PriceCard price={priceFor(props.libram, settings())} />
    </Fold>
    <Fold summary="Title, language, quality and materials">
      <BookFields libram={props.libram} />
    </Fold>
  </SpellBasics>
);

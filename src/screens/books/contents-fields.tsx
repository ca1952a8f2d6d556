import { type JSX, Show } from 'solid-js';
import type { Libram } from '../../rules/books/libram';
import { isMinimum, isUnlisted } from '../../rules/books/path';
import { rowOf } from '../../rules/books/prerequisites';
import { createCatalogue } from '../../ui/books/reader';
import { Fold } from '../../ui/kit/blocks';
import { CountField, PathFields, PrerequisitesField } from './path-fields';
import { PathChooser } from './paths';
import { CostFields, OutcomeFields, SpellDetails } from './spell-fields';
import { SpellSearch } from './spell-search';

interface Props {
  libram: Libram;
  own?: boolean;
  /** It is about to be written, and so must have a count of prerequisites. */
  toWrite?: boolean;
  /** These stand after the prerequisites. */
  children: JSX.Element;
}

/** What a libram holds: its spell and its path, with what changes play first. */
export function ContentsFields(props: Props): JSX.Element {
  const spells = createCatalogue(() => props.own);
  const countIsOpen = (): boolean => {
    const byLists = { ...props.libram.path, count: null };
    return isUnlisted(byLists) || isMinimum(byLists);
  };
  const count = (): JSX.Element => <CountField path={props.libram.path} needed={props.toWrite} />;
  return (
    <>
      <SpellSearch into={props.libram} own={props.own} required />
      <CostFields spell={props.libram.spell} required={props.libram.spell.imported === null} />
      <Show
        when={rowOf(props.libram.spell, spells())}
        fallback={<PrerequisitesField libram={props.libram} spells={spells()} />}
      >
        <PathChooser libram={props.libram} own={props.own} />
      </Show>
      <Show when={countIsOpen()}>{count()}</Show>
      {props.children}
      <OutcomeFields spell={props.libram.spell} />
      <Fold summary="More about the spell">
        <SpellDetails spell={props.libram.spell} />
      </Fold>
      <Fold summary="Prerequisite path">
        <PathFields path={props.libram.path} />
        <Show when={!countIsOpen()}>{count()}</Show>
      </Fold>
    </>
  );
}

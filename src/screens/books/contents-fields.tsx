import type { JSX } from 'solid-js';
import type { Libram } from '../../rules/books/libram';
import { Fold } from '../../ui/kit/blocks';
import { CountField, PathFields } from './path-fields';
import { PathChooser } from './paths';
import { CostFields, SpellDetails } from './spell-fields';
import { SpellSearch } from './spell-search';

/** What a libram holds: its spell and its path. `children` stand after the numbers that every book needs. */
export const ContentsFields = (props: { libram: Libram; own?: boolean; children: JSX.Element }): JSX.Element => (
  <>
    <SpellSearch into={props.libram} own={props.own} required />
    <CostFields spell={props.libram.spell} required={props.libram.spell.imported === null} />
    {props.children}
    <PathChooser libram={props.libram} />
    <Fold summary="More about the spell">
      <SpellDetails spell={props.libram.spell} />
    </Fold>
    <Fold summary="Prerequisite path">
      <PathFields path={props.libram.path} />
      <CountField path={props.libram.path} />
    </Fold>
  </>
);

import { createMemo, For, type JSX, Show } from 'solid-js';
import { type Bough, needText, treeOf } from '../../rules/books/college-tree';
import { COLLEGES, GRIMOIRE } from '../../content/books/grimoire/all';
import { OWN_SPELLS } from '../../content/books/ready-wizards';
import type { LibrarySpell } from '../../rules/books/prerequisites';
import { knownSpell, type Sheet } from '../../rules/sheet';
import { Section } from '../kit/blocks';
import { type Chip, Chips } from '../kit/controls';
import { Icon, type IconName } from '../kit/icon';
import './college.css';

const COLLEGE_NAMES = Object.keys(COLLEGES);

export const FIRST_COLLEGE = 'Hearth';

/** How a caster stands to a spell. */
export interface Mark {
  look: 'known' | 'within' | 'beyond';
  icon?: IconName;
  text: string;
}

/** What a spell's box in the tree holds. */
export const BoughText = (props: { row: LibrarySpell; mark: Mark }): JSX.Element => (
  <>
    <span class="spread wrapping">
      <b>{props.row.spell.name}</b>{' '}
      <span class="standing">
        <Show when={props.mark.icon}>{(icon) => <Icon name={icon()} />}</Show>
        {props.mark.text}
      </span>
    </span>{' '}
    <small>
      <i>{props.row.spell.notes}</i>
    </small>{' '}
    <Show when={props.mark.look !== 'known' && needText(props.row.need, OWN_SPELLS)}>
      {(needs) => <small>Needs {needs()}</small>}
    </Show>
  </>
);

interface Props {
  college: string;
  onChange: (college: string) => void;
  /** Whose known spells are counted on each college's chip. */
  sheet: Sheet | undefined;
  children: (row: LibrarySpell) => JSX.Element;
}

/** The grimoire's colleges, and the chosen one as a tree. */
export function Colleges(props: Props): JSX.Element {
  const rowsOf = (college: string): LibrarySpell[] =>
    GRIMOIRE.spells.filter(({ spell }) => spell.colleges.includes(college));
  const chip = (college: string): Chip<string> => {
    const known = rowsOf(college).filter(({ spell }) => props.sheet && knownSpell(props.sheet, spell)).length;
    return { value: college, label: college, detail: known ? `${known} known` : '' };
  };
  const branches = (boughs: Bough[]): JSX.Element => (
    <For each={boughs}>
      {({ row, boughs: above }) => (
        <li>
          {props.children(row)}
          <Show when={above.length}>
            <ul>{branches(above)}</ul>
          </Show>
        </li>
      )}
    </For>
  );
  const tree = createMemo(() => treeOf(rowsOf(props.college)));
  return (
    <>
      <Chips label="College" chips={COLLEGE_NAMES.map(chip)} value={props.college} onChange={props.onChange} />
      <Section title={props.college}>
        <small>{COLLEGES[props.college]}.</small>
        <ul class="college">{branches(tree())}</ul>
      </Section>
    </>
  );
}

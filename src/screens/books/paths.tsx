import { createMemo, For, type JSX, Show } from 'solid-js';
import { priceFor } from '../../play/books/scriptorium';
import { judgePath } from '../../rules/books/judge-path';
import type { Libram } from '../../rules/books/libram';
import { withToldPath } from '../../rules/books/naming';
import {
  blankPath,
  countText,
  isUnchosen,
  isUnlisted,
  pathParts,
  pathText,
  quotaText,
  requirementText,
} from '../../rules/books/path';
import type { Path } from '../../rules/books/path-shape';
import { asMageFor } from '../../rules/books/power';
import { type FoundPath, pathsTo, rowOf } from '../../rules/books/prerequisites';
import type { Branch } from '../../rules/books/ways';
import { capitalised, count, dollars } from '../../rules/words';
import { settings } from '../../storage/store';
import { createCatalogue, reader } from '../../ui/books/reader';
import { plain } from '../../ui/form/editing';
import { Notes } from '../../ui/kit/blocks';
import { Button, Chips } from '../../ui/kit/controls';
import { Icon } from '../../ui/kit/icon';
import './paths.css';

type Contents = Pick<Libram, 'spell' | 'path'>;

function hasAll({ spell, path }: Contents): boolean {
  const sheet = reader();
  return Boolean(sheet && judgePath(asMageFor(sheet, spell), path, spell).every(({ verdict }) => verdict === 'met'));
}

function isMet({ kind, name }: Branch, { path, spell }: Contents): boolean {
  const part = {
    spells: kind === 'spell' ? [name] : [],
    quotas: kind === 'quota' ? path.quotas.filter((each) => quotaText(each) === name) : [],
    requirements: kind === 'requirement' ? path.requirements.filter((each) => requirementText(each) === name) : [],
    count: null,
  };
  return pathParts(part).length > 0 && hasAll({ spell, path: part });
}

/** Each prerequisite is drawn once, where it is first needed. */
const pruned = (branches: Branch[], seen = new Set<string>()): Branch[] =>
  branches.flatMap((branch) =>
    seen.has(branch.name) ? [] : { ...branch, branches: pruned(branch.branches, seen.add(branch.name)) },
  );

const Branches = (props: { branches: Branch[]; libram: Contents }): JSX.Element => (
  <Show when={props.branches.length}>
    <ul class="tree">
      <For each={props.branches}>
        {(branch) => (
          <li>
            <span classList={{ met: isMet(branch, props.libram) }}>
              <bdi>{branch.name}</bdi>{' '}
              <Show when={isMet(branch, props.libram)}>
                <Icon name="check" />
                <small>known</small>
              </Show>
            </span>
            <Branches branches={branch.branches} libram={props.libram} />
          </li>
        )}
      </For>
    </ul>
  </Show>
);

const samePath = (a: Path, b: Path): boolean =>
  isUnlisted(a) === isUnlisted(b) && pathParts(a).sort().join() === pathParts(b).sort().join();

function createPaths(props: { libram: Contents; own?: boolean | undefined }): () => ReturnType<typeof pathsTo> {
  const spells = createCatalogue(() => props.own);
  const paths = createMemo(() => {
    const listed = rowOf(props.libram.spell, spells());
    return listed ? pathsTo(listed, spells(), reader()) : { paths: [], problems: [] };
  });
  return paths;
}

/** A path typed in by hand has no known shape, so its parts are drawn side by side. */
function Tree(props: { libram: Contents; paths: FoundPath[] }): JSX.Element {
  const leaves = (kind: Branch['kind'], names: string[]): Branch[] =>
    names.map((name) => ({ kind, name, branches: [] }));
  const tree = (): Branch[] =>
    props.paths.find(({ path }) => samePath(path, props.libram.path))?.tree ?? [
      ...leaves('spell', props.libram.path.spells),
      ...leaves('quota', props.libram.path.quotas.map(quotaText)),
      ...leaves('requirement', props.libram.path.requirements.map(requirementText)),
    ];
  return (
    <div class="card" role="group" aria-label="Prerequisite tree">
      <bdi class="piece-name">{props.libram.spell.name}</bdi>
      <Show when={tree().length} fallback={<small>{pathText(props.libram.path)}.</small>}>
        <Branches branches={pruned(tree())} libram={props.libram} />
      </Show>
    </div>
  );
}

export function PathTree(props: { libram: Contents }): JSX.Element {
  const found = createPaths(props);
  return <Tree libram={props.libram} paths={found().paths} />;
}

/** The paths that the imported trees give for this spell, the caster's own first. */
export function PathChooser(props: {
  libram: Contents;
  own?: boolean | undefined;
  onChange?: (path: Path) => void;
}): JSX.Element {
  const found = createPaths(props);
  const choose = (path: Path): unknown =>
    props.onChange ? props.onChange(path) : Object.assign(props.libram, { path });
  const chip = ({ path }: FoundPath, index: number): { value: number; label: string; detail: string } => {
    const price = priceFor({ spell: props.libram.spell, path }, settings());
    const own = pathParts(path).filter((part) => !found().paths.every((other) => pathParts(other.path).includes(part)));
    return {
      value: index,
      label: [capitalised(countText(path)), ...(price ? [dollars(price.dollars), count(price.days, 'day')] : [])].join(
        ' · ',
      ),
      detail: [
        own.length && `By way of ${own.join(', ')}`,
        hasAll({ spell: props.libram.spell, path }) && 'you know it all',
      ]
        .filter(Boolean)
        .join(' · '),
    };
  };
  return (
    <>
      <Show when={found().paths.length}>
        <div class="paths">
          <Chips
            label="Prerequisite paths, nearest first"
            chips={found().paths.map(chip)}
            value={found().paths.findIndex(({ path }) => samePath(path, props.libram.path))}
            onChange={(index) => choose(plain(found().paths[index]?.path ?? props.libram.path))}
          />
        </div>
        <Tree libram={props.libram} paths={found().paths} />
      </Show>
      <Notes kind="info" notes={found().problems} />
    </>
  );
}

/** Flags a book whose path is in doubt, when a library or a sheet tells it. */
export function ToldPath<Book extends Contents>(props: {
  libram: Book;
  onChange: (book: Book) => unknown;
}): JSX.Element {
  const spells = createCatalogue();
  const told = createMemo(() => withToldPath(props.libram, spells(), reader()));
  return (
    <Show when={told()}>
      {(book) => (
        <div class="card stack" role="group" aria-label="A path for this book">
          <Notes kind="warning" notes={[`A library or a sheet gives this spell ${countText(book().path)}.`]} />
          <Show when={pathParts(book().path).length}>
            <small>{pathText(book().path)}</small>
          </Show>
          <div class="buttons">
            <Show when={isUnchosen(props.libram.path)}>
              <Button onClick={() => props.onChange({ ...plain(props.libram), path: blankPath() })}>It has none</Button>
            </Show>
            <Button kind="primary" onClick={() => props.onChange(plain(book()))}>
              Take that path
            </Button>
          </div>
        </div>
      )}
    </Show>
  );
}

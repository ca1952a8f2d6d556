import { createMemo, For, type JSX, Show } from 'solid-js';
import { priceFor } from '../../play/books/scriptorium';
import { judgePath } from '../../rules/books/judge-path';
import type { Libram } from '../../rules/books/libram';
import { pathParts, prerequisiteCount, quotaText, requirementText } from '../../rules/books/path';
import type { Path } from '../../rules/books/path-shape';
import { asMageFor } from '../../rules/books/power';
import { type FoundPath, pathsTo } from '../../rules/books/prerequisites';
import type { Branch } from '../../rules/books/ways';
import { count, dollars, fold } from '../../rules/words';
import { catalogue } from '../../storage/libraries';
import { settings } from '../../storage/store';
import { plain } from '../../ui/form/editing';
import { Notes } from '../../ui/kit/blocks';
import { Chips } from '../../ui/kit/controls';
import { Icon } from '../../ui/kit/icon';
import { reader } from './reader';
import './paths.css';

type Contents = Pick<Libram, 'spell' | 'path'>;

function hasAll({ spell, path }: Contents): boolean {
  const sheet = reader();
  return Boolean(
    sheet && judgePath(asMageFor(sheet, spell), path, spell.name).every(({ verdict }) => verdict === 'met'),
  );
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

const samePath = (a: Path, b: Path): boolean => pathParts(a).sort().join() === pathParts(b).sort().join();

function createPaths(libram: () => Contents): () => ReturnType<typeof pathsTo> {
  const paths = createMemo(() => {
    const listed = catalogue().get(fold(libram().spell.name));
    return listed ? pathsTo(listed, catalogue(), reader()) : { paths: [], problems: [] };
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
      <Show when={tree().length} fallback={<small>No prerequisites.</small>}>
        <Branches branches={pruned(tree())} libram={props.libram} />
      </Show>
    </div>
  );
}

export function PathTree(props: { libram: Contents }): JSX.Element {
  const found = createPaths(() => props.libram);
  return <Tree libram={props.libram} paths={found().paths} />;
}

/** The paths that the imported trees give for this spell, the caster's own first. */
export function PathChooser(props: { libram: Contents; onChange?: (path: Path) => void }): JSX.Element {
  const found = createPaths(() => props.libram);
  const choose = (path: Path): unknown =>
    props.onChange ? props.onChange(path) : Object.assign(props.libram.path, path);
  const chip = ({ path }: FoundPath, index: number): { value: number; label: string; detail: string } => {
    const price = priceFor({ spell: props.libram.spell, path }, settings());
    const own = pathParts(path).filter((part) => !found().paths.every((other) => pathParts(other.path).includes(part)));
    return {
      value: index,
      label: `${count(prerequisiteCount(path), 'prerequisite')} · ${dollars(price.dollars)} · ${count(price.days, 'day')}`,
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

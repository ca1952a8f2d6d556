import { createMemo, type JSX, Show } from 'solid-js';
import { prerequisiteObjections, prerequisiteQuestions } from '../../../rules/books/libram';
import { type Entry, entryFor } from '../../../rules/books/naming';
import { asMageFor } from '../../../rules/books/power';
import { caster } from '../../../storage/store';
import { objectionTexts } from '../../../ui/actions/preview';
import { createCatalogue } from '../../../ui/books/reader';
import { LazyFold, Notes } from '../../../ui/kit/blocks';
import { PathChooser } from '../paths';

/** The path by which a spell was learned, which writing it will follow. A sheet may break the rules, so nothing here bars. */
export function LearnedBy(props: { known: Entry }): JSX.Element {
  const spells = createCatalogue(() => true);
  const contents = createMemo(() => {
    const { spell } = props.known;
    const path = props.known.path ?? entryFor(spell.name, spells(), caster().sheet)?.path;
    return path && { spell, path };
  });
  return (
    <Show when={contents()}>
      {(each) => (
        <LazyFold summary="How it was learned">
          <PathChooser own libram={each()} onChange={(path) => (props.known.path = path)} />
          <Notes
            kind="warning"
            notes={objectionTexts([
              ...prerequisiteObjections(asMageFor(caster().sheet, each().spell), each().spell, each().path),
              ...prerequisiteQuestions(caster().sheet, each()),
            ])}
          />
        </LazyFold>
      )}
    </Show>
  );
}

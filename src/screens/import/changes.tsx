import { For, Index, type JSX, Show } from 'solid-js';
import type { Difference } from '../../exchange/import/merge/three-ways';
import { changesIn } from '../../exchange/import/newer-sheet';
import { LazyFold, Notes, Section } from '../../ui/kit/blocks';
import { Chips } from '../../ui/kit/controls';

const REASONS: Record<Difference['by'], string> = {
  file: '',
  player: '',
  both: 'Changed both here and in the file.',
  dropped: 'The last file had this, and the new one does not.',
  unknown: 'There is no record of which side changed.',
};

/** What a newer sheet changes, and a choice wherever the player may want the other side. */
export function Changes(props: {
  differences: Difference[];
  onChoose: (key: string, taken: boolean) => void;
  children: JSX.Element;
}): JSX.Element {
  const by = (...sides: Difference['by'][]): Difference[] =>
    sides.flatMap((side) => props.differences.filter((each) => each.by === side));

  const Choices = (choices: { among: Difference[] }): JSX.Element => (
    <Index each={choices.among}>
      {(each, index) => (
        <>
          <Show when={each().by !== choices.among[index - 1]?.by && REASONS[each().by]}>
            {(reason) => <Notes kind="info" notes={[reason()]} />}
          </Show>
          <Chips
            label={each().label}
            chips={[
              { value: false, label: `Yours: ${(each().offered ?? each()).mine}` },
              { value: true, label: `File: ${(each().offered ?? each()).file}` },
            ]}
            value={each().taken}
            onChange={(taken) => props.onChoose(each().key, taken)}
          />
        </>
      )}
    </Index>
  );

  return (
    <>
      <Show when={by('both', 'dropped', 'unknown').length}>
        <Section title="Yours or the file’s?">
          <Choices among={by('both', 'dropped', 'unknown')} />
        </Section>
      </Show>
      <Section title="What changes">
        <ul class="card">
          <For each={changesIn(props.differences)} fallback={<li>Nothing.</li>}>
            {(line) => <li>{line}</li>}
          </For>
        </ul>
        <Show when={by('player').length}>
          <LazyFold summary={`Changed only here (${by('player').length})`}>
            <Choices among={by('player')} />
          </LazyFold>
        </Show>
        {props.children}
      </Section>
    </>
  );
}

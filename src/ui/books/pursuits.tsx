import { createMemo, type JSX, Show } from 'solid-js';
import { ownWritings, pursuitOf, textbooks } from '../../play/books/downtime';
import { studyOf } from '../../play/books/work';
import type { Scene } from '../../play/model/campaign';
import { daysToStudy } from '../../rules/downtime';
import { count } from '../../rules/words';
import { campaign, caster } from '../../storage/store';
import { act } from '../actions/act';
import { SavedChips, SavedTick } from '../actions/saved-controls';
import { SelectField } from '../form/choice-fields';
import type { Chip } from '../kit/controls';

const MOST_CHIPS = 6;

const sceneOf = (casterId: string): Scene => ({
  campaign: campaign(),
  caster: campaign().casters[casterId] ?? caster(),
});
/** What one caster gives their days to. One who has nothing to work on is not asked. */
export function PursuitChoice(props: { casterId: string }): JSX.Element {
  const scene = (): Scene => sceneOf(props.casterId);
  const chosen = createMemo(() => pursuitOf(scene()) ?? '');
  const choose = (id: string): Promise<unknown> => act({ type: 'pursue', casterId: props.casterId, id });
  const label = (): string => `${scene().caster.sheet.name} works on`;
  const chips = createMemo((): Chip<string>[] => [
    { value: '', label: 'Nothing' },
    ...ownWritings(scene()).map(({ id, copy, libram, days, daysDone }) => ({
      value: id,
      label: `${copy ? 'Copying' : 'Writing'} ${libram.spell.name}`,
      detail: `${count(days - daysDone, 'day')} to go`,
    })),
    ...textbooks(scene()).map((libram) => ({
      value: libram.id,
      label: `Studying ${libram.spell.name}`,
      detail: `${count(daysToStudy(studyOf(scene(), libram).left), 'day')} to go`,
    })),
  ]);
  return (
    <Show when={chips().length > 1}>
      <div class="pursuit">
        <Show
          when={chips().length <= MOST_CHIPS}
          fallback={
            <SelectField
              label={label()}
              options={chips().map(({ value, label, detail }) => ({
                value,
                label: detail ? `${label}, ${detail}` : label,
              }))}
              value={chosen()}
              onChange={(id) => void choose(id)}
            />
          }
        >
          <SavedChips label={label()} chips={chips()} value={chosen()} onChange={choose} />
        </Show>
        <Show when={campaign().librams[chosen()]}>
          <SavedTick
            label="With a teacher"
            checked={scene().caster.books.taught.includes(chosen())}
            onChange={(taught) => act({ type: 'setTeacher', id: chosen(), taught })}
          />
        </Show>
      </div>
    </Show>
  );
}

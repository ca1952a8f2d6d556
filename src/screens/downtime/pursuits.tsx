import { createMemo, type JSX, Show } from 'solid-js';
import type { ShelvedLibram } from '../../play/books/belongings';
import { likelyPursuit, ownWritings, type Pursuit, textbooks } from '../../play/books/downtime';
import { hoursStudied } from '../../play/books/work';
import { castersByName, type Scene } from '../../play/campaign';
import { studyHours } from '../../rules/books/learning';
import { daysToStudy } from '../../rules/downtime';
import { count } from '../../rules/words';
import { campaignDraft, casterDraft } from '../../storage/drafts';
import { campaign, caster, settings } from '../../storage/store';
import { SelectField } from '../../ui/form/choice-fields';
import { type Chip, Chips, Tick } from '../../ui/kit/controls';

const MOST_CHIPS = 6;

const sceneOf = (casterId: string): Scene => ({
  campaign: campaign(),
  caster: campaign().casters[casterId] ?? caster(),
});
const pursuitOf = (scene: Scene): string => likelyPursuit(scene, campaignDraft('pursuit', scene.caster.id).get());
const isTaught = (casterId: string, libramId: string): boolean =>
  casterDraft('teacher', libramId, casterId).get() ?? false;

/** At the pace that its student last chose for this book. */
export const studyOf = ({ caster }: Scene, libram: ShelvedLibram): ReturnType<typeof studyHours> =>
  studyHours(caster.sheet, libram, hoursStudied(caster, libram.spell.name), isTaught(caster.id, libram.id), settings());

export const chosenPursuits = (): Pursuit[] =>
  castersByName(campaign()).flatMap(({ id: casterId }) => {
    const id = settings().libramMagic && pursuitOf(sceneOf(casterId));
    return id ? { casterId, id, teacher: isTaught(casterId, id) } : [];
  });

/** What one caster gives their days to. One who has nothing to work on is not asked. */
export function PursuitChoice(props: { casterId: string }): JSX.Element {
  const scene = (): Scene => sceneOf(props.casterId);
  const chosen = createMemo(() => pursuitOf(scene()));
  const choose = (id: string): void => campaignDraft('pursuit', props.casterId).set(id);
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
              onChange={choose}
            />
          }
        >
          <Chips label={label()} chips={chips()} value={chosen()} onChange={choose} />
        </Show>
        <Show when={campaign().librams[chosen()]}>
          <Tick
            label="With a teacher"
            checked={isTaught(props.casterId, chosen())}
            onChange={(taught) => casterDraft('teacher', chosen(), props.casterId).set(taught)}
          />
        </Show>
      </div>
    </Show>
  );
}

import { For, Index, type JSX, Show } from 'solid-js';
import { hasBegun, textbooks } from '../../play/books/downtime';
import { isUnfinished, studyOf } from '../../play/books/work';
import type { Writing } from '../../play/model/books';
import { castersByName, type Scene, writingsOf } from '../../play/model/campaign';
import { bookSpellId } from '../../rules/books/spell';
import { count, dollars, grouped } from '../../rules/words';
import { actor, campaign, scene } from '../../storage/store';
import { act, attempt } from '../actions/act';
import { LazyFold, RowButton, Section } from '../kit/blocks';
import { Button } from '../kit/controls';
import { Icon, type IconName } from '../kit/icon';
import { Bar } from '../kit/meter';
import type { Address } from '../shell/addresses';
import { go } from '../shell/router';

interface Row {
  casterId: string;
  icon: IconName;
  title: string;
  facts: (string | false | null)[];
  share: number;
  to: Address;
}

/** Hours are the student's, so two copies of one spell make one row. */
const studyRows = (scene: Scene): Row[] =>
  textbooks(scene)
    .filter(
      (libram, index, all) =>
        hasBegun(scene, libram) &&
        all.findIndex(({ spell }) => bookSpellId(spell) === bookSpellId(libram.spell)) === index,
    )
    .map((libram) => {
      const { perPoint, left } = studyOf(scene, libram);
      return {
        casterId: scene.caster.id,
        icon: 'book',
        title: `Studying ${libram.spell.name}`,
        facts: [scene.caster.sheet.name, `${grouped(perPoint - left)} of ${count(perPoint, 'hour')}`],
        share: 1 - left / perPoint,
        to: ['learn', libram.id],
      };
    });

const writingRows = (scene: Scene): Row[] =>
  writingsOf(scene).map((writing) => ({
    casterId: scene.caster.id,
    icon: isUnfinished(writing) ? 'quill' : 'dice',
    title: `${writing.copy ? 'Copying' : 'Writing'} ${writing.libram.spell.name}`,
    facts: [
      writing.scribe?.name ?? scene.caster.sheet.name,
      isUnfinished(writing)
        ? `${grouped(writing.daysDone)} of ${count(writing.days, 'day')}`
        : 'Ready for its final roll',
      writing.scribe && dollars(writing.wagesPaid),
    ],
    share: writing.daysDone / writing.days,
    to: ['writing', writing.id],
  }));

/** Those pages speak for the caster in play, so another's work brings its caster to the table. */
async function open({ casterId, to }: Row): Promise<void> {
  if (casterId === actor().id || (await attempt((storage) => storage.switchCaster(casterId)))) go(...to);
}

/** For a table that ignores the clock, and for a day that an interruption has spoiled. */
function ByHand(props: { writing: Writing }): JSX.Element {
  const left = (): number => props.writing.days - props.writing.daysDone;
  const log = (days: number, interrupted = false): unknown =>
    act({ type: 'logDays', id: props.writing.id, days, interrupted });
  return (
    <div class="choice" role="group" aria-label={props.writing.libram.spell.name}>
      <bdi class="label">{props.writing.libram.spell.name}</bdi>
      <div class="buttons">
        <For each={[...[1, 7].filter((days) => days < left()), left()]}>
          {(days) => <Button onClick={() => log(days)}>+{count(days, 'day')}</Button>}
        </For>
        <Button onClick={() => log(1, true)}>Lose a day</Button>
      </div>
    </div>
  );
}

export function InProgress(): JSX.Element {
  const rows = (): Row[] =>
    castersByName(campaign())
      .filter(({ id, rival }) => !rival || id === actor().id)
      .map((each) => ({ campaign: campaign(), caster: each }))
      .flatMap((scene) => [...studyRows(scene), ...writingRows(scene)]);
  return (
    <Section title="In progress">
      <div class="rows">
        <Index each={rows()} fallback={<p class="empty">Nothing yet. Study a libram from the shelf, or write one.</p>}>
          {(row) => (
            <RowButton
              title={row().title}
              mark={<Icon name={row().icon} />}
              detail={
                <>
                  {row().facts.filter(Boolean).join(' · ')}
                  <Bar share={row().share} />
                </>
              }
              onClick={() => void open(row())}
            />
          )}
        </Index>
      </div>
      <Show when={writingsOf(scene()).some(isUnfinished)}>
        <LazyFold summary="Log days of writing, with no time passing">
          <Index each={writingsOf(scene()).filter(isUnfinished)}>{(writing) => <ByHand writing={writing()} />}</Index>
        </LazyFold>
      </Show>
    </Section>
  );
}

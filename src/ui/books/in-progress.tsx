import { Index, type JSX } from 'solid-js';
import { hasBegun, textbooks } from '../../play/books/downtime';
import { isUnfinished, studyOf } from '../../play/books/work';
import { castersByName, type Scene, writingsOf } from '../../play/model/campaign';
import { bookSpellId } from '../../rules/books/spell';
import { count, dollars, grouped } from '../../rules/words';
import { actor, campaign } from '../../storage/store';
import { attempt } from '../actions/act';
import { RowButton, Section } from '../kit/blocks';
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

export function InProgress(): JSX.Element {
  const rows = (): Row[] =>
    castersByName(campaign())
      .filter(({ id, rival }) => !rival || id === actor().id)
      .map((each) => ({ campaign: campaign(), caster: each }))
      .flatMap((scene) => [...studyRows(scene), ...writingRows(scene)]);
  return (
    <Section title="In progress">
      <div class="rows">
        <Index
          each={rows()}
          fallback={<p class="empty">Nothing yet. Study a libram from the shelf, or begin one in the Scriptorium.</p>}
        >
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
    </Section>
  );
}

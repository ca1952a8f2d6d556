import { createSignal, type JSX, Show } from 'solid-js';
import { studyOf } from '../../../play/books/work';
import type { ShelvedLibram } from '../../../play/model/books';
import type { Objection } from '../../../play/model/objections';
import { pointsLeft } from '../../../play/points/points';
import { leftText } from '../../../play/wording/amounts';
import { levelAtOnePoint, pointsToLearn, studyHours } from '../../../rules/books/learning';
import { prerequisiteQuestions } from '../../../rules/books/libram';
import { MAGERY, powerFor } from '../../../rules/books/power';
import { daysToStudy } from '../../../rules/downtime';
import { knownSpell } from '../../../rules/sheet';
import { count } from '../../../rules/words';
import { campaign, caster, scene, settings } from '../../../storage/store';
import { act } from '../../../ui/actions/act';
import { GmAllows } from '../../../ui/actions/gm-allows';
import { objectionTexts } from '../../../ui/actions/preview';
import { SavedChips } from '../../../ui/actions/saved-controls';
import { OBJECTIONS } from '../../../ui/books/libram-text';
import { Facts, Notes, Section } from '../../../ui/kit/blocks';
import { Button } from '../../../ui/kit/controls';
import { createPurchase } from '../../../ui/points/purchase';
import type { ScreenProps } from '../../../ui/shell/addresses';
import { Missing } from '../../../ui/shell/missing';
import { Page } from '../../../ui/shell/page';
import { go } from '../../../ui/shell/router';
import { PowerChips } from '../power-chips';
import { Logging, Progress } from '../progress';

function Studying(props: { libram: ShelvedLibram }): JSX.Element {
  const [gmAllows, setGmAllows] = createSignal(false);
  const hours = (): ReturnType<typeof studyOf> => studyOf(scene(), props.libram);
  const points = (): number => pointsToLearn(caster().sheet, props.libram);
  const purchase = createPurchase(
    () => ({ type: 'learnWithPoints', id: props.libram.id, gmAllows: false }),
    () => props.libram.id,
  );
  const objections = (): Objection[] => OBJECTIONS.learn(props.libram);
  return (
    <>
      <GmAllows objections={objections()} value={gmAllows()} onChange={setGmAllows} />
      <Notes kind="warning" notes={objectionTexts(prerequisiteQuestions(caster().sheet, props.libram))} />
      <PowerChips spell={props.libram.spell} />
      <Progress label="Hours studied" done={hours().perPoint - hours().left} whole={hours().perPoint} />
      <SavedChips
        label="Pace"
        value={caster().books.taught.includes(props.libram.id)}
        onChange={(taught) => act({ type: 'setTeacher', id: props.libram.id, taught })}
        chips={[false, true].map((value) => ({
          value,
          label: value ? 'With a teacher' : 'Alone',
          detail: `${count(studyHours(caster().sheet, props.libram, 0, value, settings()).perPoint, 'hour')} a point`,
        }))}
      />
      <Facts
        facts={{
          'One point gives': `Skill ${levelAtOnePoint(caster().sheet, props.libram.spell)}: IQ + ${powerFor(caster().sheet, props.libram.spell)?.name ?? MAGERY} − ${props.libram.spell.veryHard ? 3 : 2}`,
          'At 8 hours a day': `${count(daysToStudy(hours().left), 'day')} to go`,
          'Foreign language': hours().foreign && 'Twice the hours, or twice the character points.',
        }}
      />

      <Logging
        unit="hour"
        amounts={[1, 8, 40]}
        left={hours().left}
        off={objections().length > 0 && !gmAllows()}
        onLog={(amount) =>
          act({
            type: 'learn',
            id: props.libram.id,
            hours: amount,

            gmAllows: gmAllows(),
          })
        }
      />
      <Section title="Or with character points">
        <Button icon="star" onClick={purchase.tap}>
          Learn it now for {count(points(), 'point')}
        </Button>
        <purchase.Objections />
        <small>
          Earned points take the place of all the hours
          {hours().left < hours().perPoint && ', those already studied too'}.
          {` ${caster().sheet.name} has ${leftText(pointsLeft(caster()))}.`}
        </small>
      </Section>
    </>
  );
}

export default function Learn(props: ScreenProps): JSX.Element {
  return (
    <Show when={campaign().librams[props.args[0] ?? '']} fallback={<Missing what="libram" />}>
      {(libram) => (
        <Page title={`Learn ${libram().spell.name}`}>
          <Show when={knownSpell(caster().sheet, libram().spell)} fallback={<Studying libram={libram()} />}>
            {(known) => (
              <>
                <p class="card piece-name centred">Known, at skill {known().level}</p>
                <Show when={!settings().libramsOnly}>
                  <Button kind="primary" onClick={() => go('cast', known().id)}>
                    Cast it from memory
                  </Button>
                </Show>
              </>
            )}
          </Show>
        </Page>
      )}
    </Show>
  );
}

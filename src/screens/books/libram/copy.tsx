import { For, type JSX, Show } from 'solid-js';
import { priceFor } from '../../../play/books/scriptorium';
import { readerOf } from '../../../play/books/shelf';
import { libramOf, type ShelvedLibram } from '../../../play/model/books';
import { shelfOf } from '../../../play/model/campaign';
import { judgePath, partsThatAre } from '../../../rules/books/judge-path';
import { type Libram, prerequisiteQuestions } from '../../../rules/books/libram';
import { prerequisiteCount } from '../../../rules/books/path';
import { asMageFor } from '../../../rules/books/power';
import { sameName } from '../../../rules/words';
import { campaign, caster, scene, settings } from '../../../storage/store';
import { act, actThen } from '../../../ui/actions/act';
import { objectionTexts } from '../../../ui/actions/preview';
import { LibramFacts } from '../../../ui/books/libram-facts';
import { OBJECTIONS, questionsOf } from '../../../ui/books/libram-text';
import { ritualText } from '../../../ui/books/spell-text';
import { Fold, Notes, RowButton, Section } from '../../../ui/kit/blocks';
import { Button } from '../../../ui/kit/controls';
import { Icon, type IconName } from '../../../ui/kit/icon';
import type { Address } from '../../../ui/shell/addresses';
import { back, go } from '../../../ui/shell/router';
import { PathTree, ToldPath } from '../paths';
import { PowerChips } from '../power-chips';
import { PriceCard } from '../price-card';

const Use = (props: {
  title: string;
  icon: IconName;
  objections: string[];
  otherwise: string;
  to: Address;
}): JSX.Element => (
  <RowButton
    title={props.title}
    detail={props.objections.join(' ') || props.otherwise}
    mark={<Icon name={props.objections.length ? 'ban' : props.icon} />}
    onClick={() => go(...props.to)}
  />
);

/** A path lists each spell after its own prerequisites, so the first one missing can be learned now. */
function nextStep({ path, spell }: Libram): string[] {
  const [next] = partsThatAre('missing', judgePath(asMageFor(readerOf(scene()), spell), path, spell));
  const shelved = shelfOf(scene()).some((libram) => sameName(libram.spell.name, next ?? ''));
  return next ? [`Next, you need ${next}.${shelved ? ' Its libram is on your shelf.' : ''}`] : [];
}

/** What can be done with one libram, and all about it. */
export const Copy = (props: { libram: ShelvedLibram }): JSX.Element => (
  <>
    <ToldPath
      libram={libramOf(props.libram)}
      onChange={(libram) => act({ type: 'saveLibram', casterId: caster().id, libram })}
    />
    <div class="rows">
      <Use
        title="Cast from it"
        icon="star"
        objections={objectionTexts(OBJECTIONS.cast(props.libram))}
        otherwise={ritualText(props.libram.spell)}
        to={['ritual', props.libram.id]}
      />
      <Show when={!settings().libramsOnly}>
        <Use
          title="Learn from it"
          icon="book"
          objections={objectionTexts(OBJECTIONS.learn(props.libram))}
          otherwise={
            objectionTexts(prerequisiteQuestions(caster().sheet, props.libram)).join(' ') ||
            'You have its prerequisites.'
          }
          to={['learn', props.libram.id]}
        />
      </Show>
      <Use
        title="Copy it"
        icon="quill"
        objections={[]}
        otherwise="Yourself, or by a hired scribe."
        to={['write', props.libram.id]}
      />
      <Use
        title="Hand it over"
        icon="code"
        objections={[]}
        otherwise="To another phone, or as a printed card."
        to={['hand', 'libram', props.libram.id]}
      />
    </div>
    <PowerChips spell={props.libram.spell} />
    <Section title="Its path">
      <PathTree libram={props.libram} />
      <Notes kind="warning" notes={questionsOf(props.libram)} />
      <Notes kind="info" notes={nextStep(props.libram)} />
    </Section>
    <Section title="The book">
      <LibramFacts libram={props.libram} withoutEffect />
    </Section>
    <PriceCard price={priceFor(props.libram, settings())} />
    <Show when={prerequisiteCount(props.libram.path) === null}>
      <Button icon="quill" onClick={() => go('edit-libram', props.libram.id)}>
        Enter its prerequisites
      </Button>
    </Show>
    <Fold summary="Give it away, or remove it">
      <div class="buttons">
        <For each={Object.values(campaign().casters).filter(({ id }) => id !== caster().id)}>
          {(other) => (
            <Button
              icon="person"
              onClick={() => actThen({ type: 'giveLibram', id: props.libram.id, toId: other.id }, back)}
            >
              Give to <bdi>{other.sheet.name}</bdi>
            </Button>
          )}
        </For>
        <Button onClick={() => actThen({ type: 'giveLibram', id: props.libram.id, toId: null }, back)}>
          Take it off the shelf
        </Button>
      </div>
    </Fold>
  </>
);

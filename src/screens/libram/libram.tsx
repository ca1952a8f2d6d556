import { For, type JSX, Show } from 'solid-js';
import type { ShelvedLibram } from '../../play/campaign';
import { priceFor } from '../../play/scriptorium';
import type { BookSpell } from '../../rules/book-spell';
import { damageText } from '../../rules/dice';
import type { Libram } from '../../rules/libram';
import { pathParts } from '../../rules/path';
import { span } from '../../rules/time';
import { dollars } from '../../rules/words';
import { campaign, caster, settings } from '../../storage/store';
import { Button, Facts, Fold, RowButton, Section } from '../../ui/controls';
import { Icon, type IconName } from '../../ui/icon';
import { Missing } from '../../ui/missing';
import { Page } from '../../ui/page';
import { back, go } from '../../ui/router';
import { actThen } from '../act';
import { costText, ritualText } from '../home/librams';
import type { ScreenProps } from '../routes';
import { PriceCard } from './price-card';
import { OBJECTIONS, QUALITY_NAMES } from './verdicts';

const spellFacts = (spell: BookSpell): Record<string, string | number | null> => ({
  Class: spell.classes.join(', '),
  Colleges: spell.colleges.join(', '),
  Difficulty: spell.veryHard ? 'Very Hard' : 'Hard',
  Magery: spell.magery,
  Energy: costText(spell),
  'Casting time': spell.seconds === null ? (spell.printed?.time ?? null) : span(spell.seconds),
  Lasts: spell.duration === null ? (spell.printed?.duration ?? null) : span(spell.duration),
  Maintenance: spell.maintenance,
  'Resisted by': spell.resistedBy,
  'Damage per point': spell.damage && damageText(spell.damage),
});

export const LibramFacts = (props: { libram: Libram }): JSX.Element => (
  <Facts
    facts={{
      ...spellFacts(props.libram.spell),
      Path: pathParts(props.libram.path).join(', ') || 'No prerequisites',
      'Writer’s skill': props.libram.writerSkill ?? 'The GM’s secret',
      Writer: props.libram.maker?.name,
      Language: props.libram.language || 'The reader’s own',
      Quality: QUALITY_NAMES[props.libram.quality],
      Materials: props.libram.materials,
      Price: props.libram.price !== null && dollars(props.libram.price),
    }}
  />
);

const Use = (props: {
  title: string;
  icon: IconName;
  objections: string[];
  otherwise: string;
  to: string[];
}): JSX.Element => (
  <RowButton
    title={props.title}
    detail={props.objections.join(' ') || props.otherwise}
    mark={<Icon name={props.objections.length ? 'ban' : props.icon} />}
    onClick={() => go(...props.to)}
  />
);

const Details = (props: { libram: ShelvedLibram }): JSX.Element => (
  <Page
    title={props.libram.spell.name}
    aside={
      <Button kind="quiet" onClick={() => go('edit-libram', props.libram.id)}>
        Edit
      </Button>
    }
  >
    <div class="rows">
      <Use
        title="Cast from it"
        icon="star"
        objections={OBJECTIONS.cast(props.libram)}
        otherwise={ritualText(props.libram.spell)}
        to={['ritual', props.libram.id]}
      />
      <Show when={!settings().libramsOnly}>
        <Use
          title="Learn from it"
          icon="book"
          objections={OBJECTIONS.learn(props.libram)}
          otherwise="You have its prerequisites."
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
    </div>
    <Section title="The book">
      <LibramFacts libram={props.libram} />
    </Section>
    <PriceCard price={priceFor(props.libram, settings())} />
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
  </Page>
);

export default function LibramPage(props: ScreenProps): JSX.Element {
  return (
    <Show when={campaign().librams[props.args[0] ?? '']} fallback={<Missing what="libram" />}>
      {(libram) => <Details libram={libram()} />}
    </Show>
  );
}

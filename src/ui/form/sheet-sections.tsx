import { For, type JSX, Show } from 'solid-js';
import type { SheetForm } from '../../exchange/import/newer-sheet';
import type { Caster } from '../../play/model/caster';
import { SKILLS } from '../../rules/abilities';
import { skillLabel } from '../../rules/advances';
import { poolNames } from '../../rules/pools';
import { fingerprint } from '../../rules/words';
import { campaignDraft } from '../../storage/drafts';
import { settings } from '../../storage/store';
import { Fold, Section } from '../kit/blocks';
import { magicsIn } from '../magics';
import { ListField } from './fields';
import { AttributeFields, LanguageFields, PowerFields, SkillFields, StoneList } from './sheet-fields';
import type { SectionProps, SheetSection } from './sheet-section';
import { bind } from './typed-field';

function AttributeFigures(props: { caster: Caster }): JSX.Element {
  const figures = (): [string, number | null][] => {
    const { iq, will, per, dx, ht, fp, hp, magery, er } = props.caster.sheet;
    const pools = poolNames(settings());
    return [
      ['IQ', iq],
      ['Will', will],
      ['Per', per],
      ['DX', dx],
      ['HT', settings().edition === '3' ? null : ht],
      [pools.fp, fp],
      [pools.hp, hp],
      ['Magery', magery],
      ['Reserve', er || null],
    ];
  };
  return (
    <dl class="card attributes">
      <For each={figures().filter(([, value]) => value !== null)}>
        {([name, value]) => (
          <div>
            <dt>{name}</dt> <dd>{value}</dd>
          </div>
        )}
      </For>
    </dl>
  );
}

/** A section that reads as one short list. */
const listing =
  (lines: (caster: Caster) => string[], none = 'None'): SheetSection['Read'] =>
  (props) => (
    <Show when={lines(props.caster).length} fallback={<small>{none}</small>}>
      <p>
        <bdi>{lines(props.caster).join(' · ')}</bdi>
      </p>
    </Show>
  );

const limited = (name: string, limit: string): string => (limit ? `${name}, only for ${limit}` : name);

const ATTRIBUTE_SECTION: SheetSection = {
  key: 'attributes',
  title: 'Name and attributes',
  holds: ['name', 'iq', 'will', 'per', 'dx', 'ht', 'fp', 'hp', 'magery', 'er'],
  Read: AttributeFigures,
  Fields: (props) => <AttributeFields sheet={props.form.sheet} />,
};

const LATER_SECTIONS: SheetSection[] = [
  {
    key: 'stones',
    title: 'Powerstones',
    holds: ['stones'],
    Read: listing(({ stones }) => stones.map(({ name, charge, capacity }) => `${name}, ${charge} of ${capacity}`)),
    Fields: (props) => <StoneList stones={props.form.stones} />,
  },
  {
    key: 'skills',
    title: 'Skills',
    holds: ['skills'],
    folded: true,
    Read: listing(({ sheet: { skills } }) =>
      SKILLS.filter((skill) => skills[skill] !== null).map(
        (skill) => `${skillLabel(skill, settings())} ${skills[skill]}`,
      ),
    ),
    Fields: (props) => <SkillFields sheet={props.form.sheet} />,
  },
  {
    key: 'languages',
    title: 'Languages',
    holds: ['literate', 'languages'],
    folded: true,
    Read: listing(
      ({ sheet }) => [
        ...(sheet.literate ? [] : ['Cannot read']),
        ...sheet.languages.map(({ name, level }) => `${name}, ${level}`),
      ],
      'Only their own',
    ),
    Fields: (props) => <LanguageFields sheet={props.form.sheet} />,
  },
  {
    key: 'powers',
    title: 'Other powers',
    holds: ['mageryLimit', 'powers'],
    folded: true,
    Read: listing(
      ({ sheet }) => [
        ...(sheet.mageryLimit ? [limited('Magery', sheet.mageryLimit)] : []),
        ...sheet.powers.map(({ name, level, limit }) => limited(`${name} ${level}`, limit)),
      ],
      'None, and no limit on Magery',
    ),
    Fields: (props) => <PowerFields sheet={props.form.sheet} />,
  },
  {
    key: 'advantages',
    title: 'Advantages',
    holds: ['traits'],
    folded: true,
    Read: listing(({ sheet }) => sheet.traits),
    Fields: (props) => (
      <ListField
        label="Advantages that a spell may ask for"
        placeholder="Empathy, Night Vision 3"
        {...bind(props.form.sheet, 'traits')}
      />
    ),
  },
];

export const sheetSections = (): SheetSection[] => [
  ATTRIBUTE_SECTION,
  ...magicsIn(settings()).flatMap(({ sheetSection }) => sheetSection ?? []),
  ...LATER_SECTIONS,
];

/** The whole sheet as one form, for a caster who is being imported. */
export const SheetFields = (props: SectionProps): JSX.Element => (
  <For each={sheetSections()}>
    {({ title, folded, Fields }) =>
      folded ? (
        <Fold summary={title}>
          <Fields {...props} />
        </Fold>
      ) : (
        <Section title={title}>
          <Fields {...props} />
        </Section>
      )
    }
  </For>
);

/** The sections in which a caster's draft holds edits that are not saved. */
export function unsavedSections(casterId: string): SheetSection[] {
  const draft = campaignDraft('caster-form', casterId).get();
  const part = ({ sheet, stones }: SheetForm, { holds }: SheetSection): number =>
    fingerprint(holds.map((field) => (field === 'stones' ? stones : sheet[field])));
  return draft ? sheetSections().filter((section) => part(draft.from, section) !== part(draft.value, section)) : [];
}

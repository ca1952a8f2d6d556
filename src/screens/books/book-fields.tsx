import { type JSX, Show } from 'solid-js';
import { type Libram, QUALITIES } from '../../rules/books/libram';
import { currentCaster } from '../../storage/store';
import { QUALITY_NAMES } from '../../ui/books/copy-text';
import { OptionalNumber, TextField } from '../../ui/form/fields';
import { bind } from '../../ui/form/typed-field';
import { Chips } from '../../ui/kit/controls';

export const LanguageField = (props: { libram: Libram }): JSX.Element => (
  <>
    <TextField label="Language" placeholder="The reader’s own" {...bind(props.libram, 'language')} />
    <Show when={currentCaster()?.sheet.languages.length}>
      <Chips
        label="Languages on the sheet"
        chips={(currentCaster()?.sheet.languages ?? []).map(({ name }) => ({ value: name, label: name }))}
        {...bind(props.libram, 'language')}
      />
    </Show>
  </>
);

export const WriterSkillField = (props: { libram: Libram }): JSX.Element => (
  <OptionalNumber
    label="Writer’s skill"
    placeholder="The GM’s secret"
    hint="Left empty, the GM calls each outcome."
    min={1}
    max={50}
    {...bind(props.libram, 'writerSkill')}
  />
);

export const BookFields = (props: { libram: Libram }): JSX.Element => (
  <>
    <TextField label="Title" placeholder="None" {...bind(props.libram, 'title')} />
    <LanguageField libram={props.libram} />
    <Chips
      label="Quality"
      chips={QUALITIES.map((value) => ({ value, label: QUALITY_NAMES[value] }))}
      {...bind(props.libram, 'quality')}
    />
    <TextField label="Materials that its ritual needs" placeholder="None" {...bind(props.libram, 'materials')} />
    <OptionalNumber
      label="Price in $"
      placeholder="By the rules"
      min={0}
      max={1_000_000_000}
      {...bind(props.libram, 'price')}
    />
  </>
);

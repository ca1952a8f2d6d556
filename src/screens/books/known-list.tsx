import { Index, type JSX, Show } from 'solid-js';
import type { KnownPreview } from '../../exchange/paste/known-spells';
import { notation } from '../../rules/books/cost';
import { lacksOf } from '../../rules/books/typed-spell';
import { costText } from '../../ui/books/spell-text';
import { TextField } from '../../ui/form/fields';
import type { Bound } from '../../ui/form/typed-field';
import { Section } from '../../ui/kit/blocks';

const levelText = ({ known, level }: KnownPreview['known'][number]): string =>
  `${known.spell.name} stays at ${known.level}${level === known.level ? '' : ` (the list says ${level})`}`;

const Lines = (props: { title: string; lines: string[] }): JSX.Element => (
  <Show when={props.lines.length}>
    <Section title={props.title}>
      <ul class="card">
        <Index each={props.lines}>{(line) => <li dir="auto">{line()}</li>}</Index>
      </ul>
    </Section>
  </Show>
);

const addedText = ({ spell, level }: KnownPreview['added'][number]): string =>
  [
    `${spell.name} ${level}`,
    ...(lacksOf(spell).length ? [] : [spell.classes.join('/'), costText(spell), notation(spell.time)]),
  ]
    .filter(Boolean)
    .join(' · ');

/** A list of known spells as a sheet prints it, and what is made of it. */
export const KnownList = (props: Bound<string> & { preview: KnownPreview; required?: boolean }): JSX.Element => (
  <>
    <TextField
      label="Spells and their levels"
      placeholder="Fireball-15, Shape Fire 14"
      hint="Paste or type them as your sheet lists them."
      multiline
      required={props.required}
      longest={50_000}
      value={props.value}
      onChange={props.onChange}
    />
    <Lines title="Not understood" lines={props.preview.unread.map(({ text, why }) => `“${text}”: ${why}`)} />
    <Lines title="To add" lines={props.preview.added.map(addedText)} />
    <Show when={props.preview.added.some(({ spell }) => lacksOf(spell).length)}>
      <small>A spell that is in no library asks for its class, cost and time when it is first cast.</small>
    </Show>
    <Lines title="Already known" lines={props.preview.known.map(levelText)} />
  </>
);

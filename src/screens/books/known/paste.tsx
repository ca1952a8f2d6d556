import { createMemo, Index, type JSX, Show } from 'solid-js';
import { type KnownPreview, previewKnownSpells } from '../../../exchange/paste/known-spells';
import { lacksOf } from '../../../rules/books/typed-spell';
import { count } from '../../../rules/words';
import { casterDraft } from '../../../storage/drafts';
import { caster } from '../../../storage/store';
import { createCatalogue } from '../../../ui/books/reader';
import { costText } from '../../../ui/books/spell-text';
import { createEditing, plain } from '../../../ui/form/editing';
import { TextField } from '../../../ui/form/fields';
import { FormPage } from '../../../ui/form/form';
import { bind } from '../../../ui/form/typed-field';
import { Section } from '../../../ui/kit/blocks';
import { back } from '../../../ui/shell/router';
import { act } from '../../../ui/actions/act';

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

export default function PasteKnown(): JSX.Element {
  const editing = createEditing(casterDraft('known-list'), () => ({ text: '' }));
  const spells = createCatalogue();
  const preview = createMemo(() => previewKnownSpells(editing.value.text, caster().sheet, spells()));
  const added = (): KnownPreview['added'] => preview().added;
  return (
    <FormPage
      title="Paste known spells"
      editing={editing}
      saveLabel={added().length ? `Add ${count(added().length, 'spell')}` : 'Add'}
      onSave={() => act({ type: 'addKnownSpells', casterId: caster().id, spells: plain(added()) })}
      onDone={back}
    >
      <TextField
        label="Spells and their levels"
        placeholder="Fireball-15, Shape Fire 14"
        hint="As a sheet or a stat block lists them."
        multiline
        required
        longest={50_000}
        {...bind(editing.value, 'text')}
      />
      <Lines title="Not understood" lines={preview().unread.map(({ text, why }) => `“${text}”: ${why}`)} />
      <Lines
        title="To add"
        lines={added().map(
          ({ spell, level }) =>
            `${spell.name} ${level}${lacksOf(spell).length ? '' : ` · ${[spell.classes.join('/'), costText(spell), spell.time].filter(Boolean).join(' · ')}`}`,
        )}
      />
      <Show when={added().some(({ spell }) => lacksOf(spell).length)}>
        <small>A spell that is in no library asks for its class, cost and time when it is first cast.</small>
      </Show>
      <Lines title="Already known" lines={preview().known.map(levelText)} />
    </FormPage>
  );
}

import { createSignal, For, type JSX, Show, untrack } from 'solid-js';
import { randomId } from '../../../device/random';
import { bytesOf } from '../../../exchange/documents';
import { acceptReviews, oldCost, type Review, reviewOf, toReview } from '../../../exchange/paste/review';
import { type PastedSpell, readPastedSpells } from '../../../exchange/paste/spell';
import { readSpellFile } from '../../../exchange/paste/spell-file';
import { messageOf } from '../../../exchange/unreadable';
import { count, fold } from '../../../rules/words';
import { campaignDraft } from '../../../storage/drafts';
import { campaign } from '../../../storage/store';
import { createEditing, plain } from '../../../ui/form/editing';
import { Entries } from '../../../ui/form/entries';
import { TextField } from '../../../ui/form/fields';
import { FormPage, FormRule } from '../../../ui/form/form';
import { bind } from '../../../ui/form/typed-field';
import { Refusal, Section } from '../../../ui/kit/blocks';
import { Button } from '../../../ui/kit/controls';
import { FileButton } from '../../../ui/kit/file-button';
import { back, carry, visit } from '../../../ui/shell/router';
import { act } from '../../../ui/actions/act';
import { previewed } from '../../../ui/actions/preview';
import { Reviewing } from './paste-review';
import { lexicons } from './paste-symbols';

const MOST_SHOWN = 30;

function Offered(props: { spells: Review[]; onPick: (spell: Review) => void }): JSX.Element {
  const [wanted, setWanted] = createSignal('');
  const found = (): Review[] => props.spells.filter(({ name }) => fold(name).includes(fold(wanted())));
  return (
    <Section title={`Pick from ${count(props.spells.length, 'spell')}`}>
      <TextField label="Find a spell" value={wanted()} onChange={setWanted} />
      <For each={found().slice(0, MOST_SHOWN)} fallback={<p class="empty">None has that name.</p>}>
        {(spell) => (
          <Button icon="plus" onClick={() => props.onPick(spell)}>
            <bdi>{spell.name}</bdi> <small>{oldCost(spell)}</small>
          </Button>
        )}
      </For>
      <Show when={found().length > MOST_SHOWN}>
        <small>And {found().length - MOST_SHOWN} more: type part of a name.</small>
      </Show>
    </Section>
  );
}

export default function Paste(): JSX.Element {
  const handed = untrack(visit).carried?.toConvert;
  const editing = createEditing(
    campaignDraft('paste-form'),
    () => ({ text: '', reviews: [], offered: [] }),
    handed && { text: '', ...handed },
  );
  const form = editing.value;
  // After "Back to the text", a write-up that reads as it did keeps its answers.
  const answered = new Map<string, Review>();
  const reviewsOf = (found: PastedSpell[]): Review[] => {
    const texts = found.map((spell) => JSON.stringify(spell));
    return found.map((spell, place) => {
      const key = texts[place] ?? '';
      const known = texts.indexOf(key) === place ? answered.get(key) : undefined;
      const review = known ?? reviewOf(plain(spell), lexicons(), Object.values(campaign().spells));
      answered.set(key, review);
      return review;
    });
  };
  const [fault, setFault] = createSignal('');
  const read = async (reader: (headings: string[]) => PastedSpell[] | Promise<PastedSpell[]>): Promise<void> => {
    try {
      const found = await reader(lexicons().map(({ name }) => name));
      Object.assign(form, toReview(reviewsOf(found)));
      setFault('');
    } catch (error) {
      setFault(messageOf(error));
    }
  };
  const save = async ({ text, reviews }: typeof form): Promise<unknown> => {
    if (!reviews.length) return read((headings) => readPastedSpells(text, headings));
    const accepted = acceptReviews(reviews, campaign().lexicons, randomId, campaign().spells);
    const known = reviews.flatMap(({ onSheet }, index) =>
      onSheet ? { trait: onSheet, spellId: accepted.spells[index]?.id ?? '' } : [],
    );

    const saved = await act({ type: 'saveSpells', ...accepted });
    if (saved && known.length) carry({ converted: known });
    return saved;
  };
  const pick = (spell: Review): void => void form.reviews.push(...form.offered.splice(form.offered.indexOf(spell), 1));
  const toCasters = (): string[] => {
    const replacing = plain(form.reviews.filter(({ replacesId }) => replacesId));
    if (!replacing.length) return [];
    const { lexicons, spells } = campaign();
    return previewed({ type: 'saveSpells', ...acceptReviews(replacing, lexicons, randomId, spells) }).words();
  };
  const reviewing = (): boolean => form.reviews.length + form.offered.length > 0;
  return (
    <FormPage
      title="Paste spells"
      editing={editing}
      saveLabel={reviewing() ? `Add ${count(form.reviews.length, 'spell')}` : 'Read it'}
      warnings={toCasters()}
      onSave={save}
      onDone={back}
    >
      <Show
        when={reviewing()}
        fallback={
          <>
            <TextField
              label="Write-ups"
              hint="Symbol or Sorcery spells, each from its name down: Keywords, Full Cost, Casting Roll, Range, Duration, Statistics."
              multiline
              longest={Infinity}
              {...bind(form, 'text')}
            />
            <FileButton
              label="Choose a file"
              icon="arrive"
              onFiles={([file]) => read(async (headings) => readSpellFile(await bytesOf(file), headings))}
            />
            <small>Write-ups as text, a GCS trait library (.adq), or a sorcerer’s GCS sheet.</small>
            <Refusal reason={fault()} />
          </>
        }
      >
        <small>Check each spell. Once added, everything in it can be changed in the workshop.</small>
        <Entries list={form.reviews} noun="spell" below={(review) => <Reviewing review={review} />}>
          {(review) => <TextField label="Name" required {...bind(review, 'name')} />}
        </Entries>
        <FormRule error={form.reviews.length ? undefined : 'Pick at least one spell.'} />
        <Show when={form.offered.length}>
          <Offered spells={form.offered} onPick={pick} />
        </Show>
        <Button kind="quiet" onClick={() => Object.assign(form, { reviews: [], offered: [] })}>
          Back to the text
        </Button>
      </Show>
    </FormPage>
  );
}

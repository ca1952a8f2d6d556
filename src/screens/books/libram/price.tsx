import { type JSX, onMount, Show } from 'solid-js';
import { randomId } from '../../../device/random';
import { priceFor } from '../../../play/books/scriptorium';
import type { Loot } from '../../../play/model/loot';
import { blankLibram, campaignObjections } from '../../../rules/books/libram';
import { prerequisiteCount } from '../../../rules/books/path';
import { rowOf } from '../../../rules/books/prerequisites';
import type { Price } from '../../../rules/books/writing';
import { campaignDraft } from '../../../storage/drafts';
import { settings } from '../../../storage/store';
import { actQuietly } from '../../../ui/actions/act';
import { objectionTexts } from '../../../ui/actions/preview';
import { createCatalogue } from '../../../ui/books/reader';
import { SwitchField } from '../../../ui/form/choice-fields';
import { createEditing, plain } from '../../../ui/form/editing';
import { Form, Submit } from '../../../ui/form/form';
import { bind } from '../../../ui/form/typed-field';
import { Fold, LazyFold, Notes } from '../../../ui/kit/blocks';
import { Button, Stepper, Tick } from '../../../ui/kit/controls';
import { Page } from '../../../ui/shell/page';
import { go, replace, visit } from '../../../ui/shell/router';
import { BookFields, WriterSkillField } from '../book-fields';
import { PathFields } from '../path-fields';
import { PathChooser } from '../paths';
import { PriceCard } from '../price-card';
import { CostFields, OutcomeFields, SpellDetails } from '../spell-fields';
import { SpellSearch } from '../spell-search';

export default function Pricing(): JSX.Element {
  const editing = createEditing(campaignDraft('price-form'), () => blankLibram('new'));
  const libram = editing.value;
  onMount(() => Object.assign(libram, plain(visit().carried?.libram ?? {})));

  const spells = createCatalogue();
  const price = (): Price | null => priceFor(libram, settings());
  // The card carries its price, since the other phone's settings may differ.
  async function makeCard(): Promise<void> {
    const id = randomId();
    const loot: Loot = {
      kind: 'libram',
      libram: { ...plain(libram), id, price: libram.price ?? price()?.dollars ?? null },
    };
    if (await actQuietly({ type: 'makeLoot', loot })) go('hand', 'loot', id);
  }
  const startAgain = (): void => {
    editing.discard();
    replace('price');
  };
  const warnings = (): string[] =>
    libram.spell.name ? objectionTexts(campaignObjections(libram.spell, settings())) : [];
  // The switch hides a lower Magery, and gives it back.
  let lower: { name: string; magery: number | null } | undefined;
  const setHighMagery = (high: boolean): void => {
    const { name, magery } = libram.spell;
    const inLibrary = rowOf(libram.spell, spells())?.spell.magery ?? null;
    if (high) lower = { name, magery };
    if (high) libram.spell.magery = Math.max(3, inLibrary ?? 0);
    else if (lower && (lower.name === name || libram.spell.imported === null)) libram.spell.magery = lower.magery;
    else libram.spell.magery = inLibrary === null ? null : Math.min(2, inLibrary);
  };
  const listed = (): number | null => prerequisiteCount({ ...libram.path, count: null });
  const total = (): number | null => prerequisiteCount(libram.path);
  return (
    <Form onSubmit={makeCard}>
      <Page
        title="Price a libram"
        aside={
          <Show when={editing.changed()}>
            <Button kind="quiet" onClick={startAgain}>
              Start again
            </Button>
          </Show>
        }
      >
        <SpellSearch into={libram} required />
        <PriceCard price={price()} />
        <Notes kind="warning" notes={warnings()} />
        <Stepper
          label="Prerequisites"
          value={total() ?? -1}
          text={String(total() ?? '?')}
          min={0}
          max={1000}
          onChange={(count) => (libram.path.count = count === listed() ? null : count)}
        />
        <SwitchField label="Very Hard" {...bind(libram.spell, 'veryHard')} />
        <SwitchField
          label="Needs Magery 3 or more"
          hint="The spell itself, not one on its path."
          value={(libram.spell.magery ?? 0) >= 3}
          onChange={setHighMagery}
        />
        <PathChooser libram={libram} />
        <Fold summary="Prerequisite path">
          <PathFields path={libram.path} />
        </Fold>
        <Fold summary="Hand it out as loot">
          <CostFields spell={libram.spell} required={false} />
          <OutcomeFields spell={libram.spell} />
          <WriterSkillField libram={libram} />
          <BookFields libram={libram} />
          <Tick
            label="Keep its quality secret"
            hint="Its card says Unknown, and the truth stays on this phone."
            checked={libram.secret ?? false}
            onChange={(secret) => (libram.secret = secret)}
          />
          <LazyFold summary="More about the spell">
            <SpellDetails spell={libram.spell} />
          </LazyFold>
          <Submit>Make its card</Submit>
        </Fold>
        <Button kind="quiet" onClick={() => go('settings')}>
          Change the wage or the multipliers
        </Button>
      </Page>
    </Form>
  );
}

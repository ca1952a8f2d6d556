import type { JSX } from 'solid-js';
import { randomId } from '../../device/random';
import { priceFor } from '../../play/scriptorium';
import { blankLibram } from '../../rules/libram';
import { prerequisiteCount } from '../../rules/path';
import { settings } from '../../storage/store';
import { Fold, LazyFold } from '../../ui/blocks';
import { Button, Stepper } from '../../ui/controls';
import { SwitchField } from '../../ui/form/choice-fields';
import { createEditing, Form, plain, Submit } from '../../ui/form/form';
import { bind } from '../../ui/form/typed-field';
import { Page } from '../../ui/page';
import { go } from '../../ui/router';
import { handOut } from '../hand-over/in-transit';
import { BookFields, WriterSkillField } from './book-fields';
import { PathFields } from './path-fields';
import { PathChooser } from './paths';
import { PriceCard } from './price-card';
import { CostFields, SpellDetails } from './spell-fields';
import { SpellSearch } from './spell-search';

export default function Price(): JSX.Element {
  const libram = createEditing('price', blankLibram('')).value;
  const listed = (): number => prerequisiteCount({ ...libram.path, count: null });
  return (
    <Form onSubmit={() => handOut({ kind: 'libram', libram: { ...plain(libram), id: randomId() } })}>
      <Page title="Price a libram">
        <SpellSearch into={libram} required />
        <PriceCard price={priceFor(libram, settings())} />
        <Stepper
          label="Prerequisites"
          value={prerequisiteCount(libram.path)}
          min={0}
          max={1000}
          onChange={(count) => (libram.path.count = count === listed() ? null : count)}
        />
        <SwitchField label="Very Hard" {...bind(libram.spell, 'veryHard')} />
        <SwitchField
          label="Needs Magery 3 or more"
          value={(libram.spell.magery ?? 0) >= 3}
          onChange={(high) => (libram.spell.magery = high ? 3 : null)}
        />
        <PathChooser libram={libram} />
        <Fold summary="Prerequisite path">
          <PathFields path={libram.path} />
        </Fold>
        <Fold summary="Hand it out as loot">
          <CostFields spell={libram.spell} required={false} />
          <WriterSkillField libram={libram} />
          <BookFields libram={libram} />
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

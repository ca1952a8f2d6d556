import type { JSX } from 'solid-js';
import { priceFor } from '../../play/scriptorium';
import { blankLibram } from '../../rules/libram';
import { prerequisiteCount } from '../../rules/path';
import { settings } from '../../storage/store';
import { Button, Fold, Stepper } from '../../ui/controls';
import { bind, SwitchField } from '../../ui/form/fields';
import { createEditing } from '../../ui/form/form';
import { Page } from '../../ui/page';
import { go } from '../../ui/router';
import { PathFields } from './path-fields';
import { PriceCard } from './price-card';

export default function Price(): JSX.Element {
  const libram = createEditing('price', blankLibram('')).value;
  return (
    <Page title="Price a libram">
      <PriceCard price={priceFor(libram, settings())} />
      <Stepper
        label="Prerequisites"
        value={prerequisiteCount(libram.path)}
        min={0}
        max={1000}
        onChange={(count) =>
          (libram.path.count = count === prerequisiteCount({ ...libram.path, count: null }) ? null : count)
        }
      />
      <SwitchField label="Very Hard" {...bind(libram.spell, 'veryHard')} />
      <SwitchField
        label="Needs Magery 3 or more"
        value={(libram.spell.magery ?? 0) >= 3}
        onChange={(high) => (libram.spell.magery = high ? 3 : null)}
      />
      <Fold summary="Prerequisite path">
        <PathFields path={libram.path} />
      </Fold>
      <Button kind="quiet" onClick={() => go('settings')}>
        Change the wage or the multipliers
      </Button>
    </Page>
  );
}

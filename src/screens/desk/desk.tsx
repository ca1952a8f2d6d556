import { For, type JSX } from 'solid-js';
import { canUndo } from '../../play/history/game';
import { ledger, settings } from '../../storage/store';
import { Button } from '../../ui/kit/controls';
import { Links } from '../../ui/shell/links';
import { Page } from '../../ui/shell/page';
import { undo } from '../../ui/table/act';
import { Loot } from './loot';
import { PLACES, SHOPS } from './magics';
import { Party } from './party';
import './desk.css';

const Sections = (props: { of: typeof PLACES }): JSX.Element => (
  <For each={props.of.filter(({ isInPlay }) => isInPlay(settings()))}>{({ View }) => <View />}</For>
);

export default function Desk(): JSX.Element {
  return (
    <Page
      title="The GM’s desk"
      aside={
        <Button kind="quiet" icon="undo" off={!canUndo(ledger())} onClick={undo}>
          Undo
        </Button>
      }
    >
      <Party />
      <Sections of={PLACES} />
      <Loot />
      <Sections of={SHOPS} />
      <Links
        title="For the players"
        links={[['star', 'The GM’s pack', 'Settings, house rules, clock, spells and loot, in one code', 'pack']]}
      />
    </Page>
  );
}

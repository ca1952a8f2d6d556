import { For, type JSX } from 'solid-js';
import { GM } from '../../play/model/actors';
import { actAs, currentCaster, settings } from '../../storage/store';
import { Button } from '../../ui/kit/controls';
import { Links } from '../../ui/shell/links';
import { go } from '../../ui/shell/router';
import { TablePage } from '../../ui/table/table-page';
import { Loot } from './loot';
import { PLACES, SHOPS } from './magics';
import { Party } from './party';
import { HeldSecrets } from './secret-rows';
import './desk.css';

const Sections = (props: { of: typeof PLACES }): JSX.Element => (
  <For each={props.of.filter(({ isInPlay }) => isInPlay(settings()))}>{({ View }) => <View />}</For>
);

/** A party of four fills a screen, so each part of the desk is one tap from its top. */
function Contents(): JSX.Element {
  const has = (sections: typeof PLACES): boolean => sections.some(({ isInPlay }) => isInPlay(settings()));
  const parts = (): string[] => ['Party', ...(has(PLACES) ? ['Places'] : []), 'Loot', ...(has(SHOPS) ? ['Shops'] : [])];
  function show(part: string): void {
    const section = document.getElementById(`desk-${part}`);
    section?.scrollIntoView();
    section?.focus({ preventScroll: true });
  }
  return (
    <nav class="desk-contents on-screen" aria-label="On the desk">
      <For each={parts()}>
        {(part) => (
          <Button kind="quiet" onClick={() => show(part)}>
            {part}
          </Button>
        )}
      </For>
      <Button kind="quiet" onClick={() => go('pack')}>
        Pack
      </Button>
    </nav>
  );
}

const Part = (props: { name: string; children: JSX.Element }): JSX.Element => (
  <div class="desk-part stack" id={`desk-${props.name}`} tabindex="-1">
    {props.children}
  </div>
);

export default function Desk(): JSX.Element {
  actAs(GM);
  return (
    <TablePage
      name="The GM’s desk"
      class="desk"
      tab={currentCaster() ? 'More' : 'Table'}
      rollerId={GM}
      top={<Contents />}
    >
      <Part name="Party">
        <Party />
        <HeldSecrets />
      </Part>
      <Part name="Places">
        <Sections of={PLACES} />
      </Part>
      <Part name="Loot">
        <Loot />
      </Part>
      <Part name="Shops">
        <Sections of={SHOPS} />
      </Part>
      <Links
        title="For the players"
        links={[['star', 'The GM’s pack', 'Settings, house rules, clock, spells and loot, in one code', 'pack']]}
      />
    </TablePage>
  );
}

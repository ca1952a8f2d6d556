import { For, type JSX } from 'solid-js';
import { GM } from '../../play/casters/gm';
import { actAs, currentCaster, settings } from '../../storage/store';
import { IconButton } from '../../ui/kit/controls';
import { OfflineSign } from '../../ui/shell/install-notes';
import { Links } from '../../ui/shell/links';
import { Page } from '../../ui/shell/page';
import { Loot } from './loot';
import { ResumeOffer, WaitingCode } from '../../ui/shell/resume-offer';
import { go } from '../../ui/shell/router';
import { Dock, Tool } from '../../ui/table/dock';
import { Effects } from '../../ui/table/effects';
import { BackupReminder } from '../../ui/table/reminder';
import { Pinned, sceneText } from '../../ui/table/scene';
import { Tasks } from '../../ui/table/tasks';
import { GoOn, TimeLeft } from '../../ui/table/time-left';
import Perils from '../../ui/table/wounds';
import './desk.css';
import { PLACES, SHOPS } from './magics';
import { Party } from './party';

const Sections = (props: { of: typeof PLACES }): JSX.Element => (
  <For each={props.of.filter(({ isInPlay }) => isInPlay(settings()))}>{({ View }) => <View />}</For>
);

export default function Desk(): JSX.Element {
  actAs(GM);
  return (
    <Page
      title="The GM’s desk"
      class="desk"
      main
      tab={currentCaster() ? 'More' : 'Table'}
      aside={<IconButton icon="person" label="Casters" onClick={() => go('casters')} />}
      footer={
        <>
          <GoOn />
          <Dock>
            <Tool icon="dice" onClick={() => go('dice', 'check', GM)}>
              Dice
            </Tool>
          </Dock>
        </>
      }
    >
      <small>{sceneText()}</small>
      <ResumeOffer />
      <WaitingCode />
      <Pinned />
      <Tasks />
      <Perils open={go} />
      <Effects />
      <TimeLeft />
      <Party />
      <Sections of={PLACES} />
      <Loot />
      <Sections of={SHOPS} />
      <Links
        title="For the players"
        links={[['star', 'The GM’s pack', 'Settings, house rules, clock, spells and loot, in one code', 'pack']]}
      />
      <BackupReminder />
      <OfflineSign />
    </Page>
  );
}

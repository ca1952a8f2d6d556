import type { JSX } from 'solid-js';
import { randomId } from '../../device/random';
import { GM } from '../../play/model/actors';
import { Button } from '../../ui/kit/controls';
import { OfflineSign, StorageWarning } from '../../ui/shell/install-notes';
import { ResumeOffer, WaitingCode } from '../../ui/shell/resume-offer';
import { go, replace, visit } from '../../ui/shell/router';
import { Tabs } from '../../ui/shell/tabs';
import { UpdateOffer } from '../../ui/shell/update-offer';
import { actThen, attempt } from '../../ui/actions/act';
import { Glyph } from '../../ui/spells/glyph';
import './welcome.css';

async function toDesk(): Promise<void> {
  if (await attempt((storage) => storage.switchCaster(GM))) go('desk');
}

export function Welcome(): JSX.Element {
  const trySample = (): Promise<void> =>
    actThen({ type: 'addSample', casterId: randomId() }, () => visit().path[0] && replace());
  return (
    <main class="page welcome">
      <div class="top-bar">
        <div class="title">
          <UpdateOffer />
        </div>
      </div>
      <div class="page-body stack centred">
        <div class="welcome-slip piece parchment" aria-hidden="true">
          <span class="glyphs">
            <Glyph symbol={{ name: 'Move', glyph: '' }} />
            <Glyph symbol={{ name: 'Spirit', glyph: '' }} />
            <Glyph symbol={{ name: 'Create', glyph: '' }} />
          </span>
        </div>
        <h1>Inkcast</h1>
        <p>
          Parchments, runes and librams, run at the table. It keeps the slots, the energy, the odds and the time, and
          needs no network.
        </p>
        <Button kind="quiet" onClick={() => go('guide')}>
          How it works
        </Button>
        <OfflineSign />
      </div>
      <div class="welcome-choices stack">
        <StorageWarning />
        <ResumeOffer />
        <WaitingCode />
        <Button kind="primary" onClick={trySample}>
          Try a sample caster
        </Button>
        <div class="columns">
          <Button onClick={() => go('new-mage')}>Make a symbol mage</Button>
          <Button onClick={() => go('new-wizard')}>Make a libram wizard</Button>
          <Button onClick={() => go('caster', 'new')}>Set up my own</Button>
          <Button onClick={() => go('import')}>Import from GCS or GCA5</Button>
        </div>
        <Button onClick={toDesk}>I am the GM</Button>
        <div class="buttons">
          <Button kind="quiet" onClick={() => go('install')}>
            Install
          </Button>
          <Button kind="quiet" onClick={() => go('receive')}>
            Receive
          </Button>
          <Button kind="quiet" onClick={() => go('backup')}>
            Restore a backup
          </Button>
        </div>
      </div>
      <div class="foot">
        <Tabs current="Table" />
      </div>
    </main>
  );
}

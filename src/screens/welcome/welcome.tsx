import type { JSX } from 'solid-js';
import { randomId } from '../../device/random';
import { actThen } from '../../ui/act';
import { Button } from '../../ui/controls';
import { Glyph } from '../../ui/glyph';
import { OfflineSign, StorageWarning } from '../../ui/install-notes';
import { ResumeOffer, WaitingCode } from '../../ui/resume-offer';
import { go, replace, visit } from '../../ui/router';
import { Tabs } from '../../ui/tabs';
import { UpdateOffer } from '../../ui/update-offer';
import './welcome.css';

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
        <Button icon="quill" onClick={() => go('new-mage')}>
          Make a symbol mage
        </Button>
        <div class="buttons">
          <Button onClick={() => go('caster', 'new')}>Set up my own</Button>
          <Button onClick={() => go('import')}>Import from GCS or GCA5</Button>
        </div>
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

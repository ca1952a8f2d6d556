import { type JSX, Show } from 'solid-js';
import { randomId } from '../../device/random';
import { GM } from '../../play/model/actors';
import { savedGame } from '../../storage/store';
import { actThen, attempt } from '../../ui/actions/act';
import { Button } from '../../ui/kit/controls';
import { OfflineSign, StorageWarning } from '../../ui/shell/install-notes';
import { ResumeOffer, WaitingCode } from '../../ui/shell/resume-offer';
import { go, replace, visit } from '../../ui/shell/router';
import { Tabs } from '../../ui/shell/tabs';
import { UpdateOffer } from '../../ui/shell/update-offer';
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
        <div class="spread wrapping">
          <Button kind="quiet" onClick={() => go('guide')}>
            How it works
          </Button>
          <Button kind="quiet" onClick={() => go('install')}>
            Install
          </Button>
        </div>
        <OfflineSign />
      </div>
      <div class="welcome-choices stack">
        <StorageWarning />
        <ResumeOffer />
        <WaitingCode />
        <Button kind="primary" onClick={() => go('enter')}>
          Enter my character
        </Button>
        <Button onClick={() => go('import')}>Import a sheet</Button>
        <Button onClick={trySample}>Try a sample caster</Button>
        <Button onClick={toDesk}>I am the GM</Button>
        <div class="buttons">
          <Button kind="quiet" onClick={() => go('ready')}>
            Ready-made casters
          </Button>
          <Button kind="quiet" onClick={() => go('backup')}>
            Restore
          </Button>
          <Button kind="quiet" onClick={() => go('receive')}>
            Receive
          </Button>
        </div>
      </div>
      {/* Once anything is saved there may be another campaign to go back to, or a step to redo. */}
      <Show when={savedGame()?.ledger.revision}>
        <div class="foot">
          <Tabs current="Table" />
        </div>
      </Show>
    </main>
  );
}

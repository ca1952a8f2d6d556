import { type JSX, Show } from 'solid-js';
import { isPartMissing } from '../device/offline';
import { isBlocked } from '../storage/database';
import {
  foundUnreadable,
  isStalled,
  isWhole,
  setFoundUnreadable,
  setTrouble,
  trouble,
  type Trouble,
} from '../storage/store';
import { Button } from '../ui/kit/controls';
import { waitingFile } from '../ui/kit/files';
import { go } from '../ui/shell/router';
import { exportAll, MISSING_PART } from './crashed';

const TITLES: Record<Trouble['kind'], string> = {
  unsaved: 'That was not saved',
  unopened: 'Inkcast cannot reach its storage',
  newer: 'This data is from a newer Inkcast',
  fault: 'Inkcast has made a mistake',
};

const ADVICE: Record<Trouble['kind'], string> = {
  unsaved: 'Nothing has changed, and everything before it is safe.',
  unopened: 'Nothing has been erased.',
  fault:
    'This is a fault in the app, not in the phone’s storage. Nothing is half done: the journal shows what was saved.',
  newer: 'It has not been touched. Go online, open the app again and accept the update.',
};

/** Stands in for the app, which cannot read its data until the upgrade is made. */
export const BlockedUpgrade = (): JSX.Element => (
  <Show when={isBlocked()}>
    <div class="banners">
      <div class="banner card stack" role="alert">
        <h2>Close Inkcast’s other tab</h2>
        <p>
          An older Inkcast is open in another tab or window, and keeps this one from upgrading your data. Close it, and
          this one goes on by itself. Nothing has been changed.
        </p>
      </div>
    </div>
  </Show>
);

/** The part that reads the data is missing, so no screen can open. Storage is not at fault. */
export const cannotStart = (): boolean => isPartMissing() && !isWhole();

/** What needs an answer before play goes on. It lies over the page. */
export function Banners(): JSX.Element {
  return (
    <div class="banners stack" data-kb-top-layer>
      <Show when={cannotStart()}>
        <div class="banner card stack" role="alert">
          <h2>{MISSING_PART.title}</h2>
          <p>{MISSING_PART.text}</p>
          <Button kind="primary" onClick={() => location.reload()}>
            Reload
          </Button>
        </div>
      </Show>
      <Show when={!cannotStart() && trouble()}>
        {(fault) => (
          <div class="banner card stack" role="alert">
            <h2>{TITLES[fault().kind]}</h2>
            <p>
              {fault().cause} {ADVICE[fault().kind]}
            </p>
            <div class="buttons">
              <Show when={(fault().kind === 'unsaved' || fault().kind === 'fault') && isWhole()}>
                <Button onClick={() => setTrouble()}>Dismiss</Button>
              </Show>
              <Show when={fault().kind !== 'newer'}>
                <Button onClick={exportAll}>Export</Button>
              </Show>
              <Show when={fault().retry}>
                {(retry) => (
                  <>
                    <Button onClick={() => location.reload()}>Reload</Button>
                    <Button kind="primary" onClick={retry()}>
                      Try again
                    </Button>
                  </>
                )}
              </Show>
            </div>
          </div>
        )}
      </Show>
      <Show when={isStalled() && !trouble()}>
        <div class="banner card stack" role="alert">
          <h2>Storage is not answering</h2>
          <p>Nothing more is saved until it does. Close Inkcast’s other tabs and windows, or reload.</p>
          <div class="buttons">
            <Button onClick={exportAll}>Export</Button>
            <Button onClick={() => location.reload()}>Reload</Button>
          </div>
        </div>
      </Show>
      <Show when={foundUnreadable()}>
        <div class="banner card stack" role="alert">
          <p>A record could not be read. It has been set aside, not erased, and everything else is open.</p>
          <div class="buttons">
            <Button onClick={() => setFoundUnreadable(false)}>Dismiss</Button>
            <Button
              kind="primary"
              onClick={() => {
                setFoundUnreadable(false);
                go('backup');
              }}
            >
              See it
            </Button>
          </div>
        </div>
      </Show>
      <Show when={waitingFile()}>
        {(file) => (
          <div class="banner card spread" role="alert">
            <span class="grow">The file is ready.</span>
            <Button kind="quiet" onClick={file().cancel}>
              Cancel
            </Button>
            <Button kind="primary" onClick={file().share}>
              Share it
            </Button>
          </div>
        )}
      </Show>
    </div>
  );
}

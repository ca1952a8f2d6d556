import './ui/styles/index.css';
// Before the screens, so that the database is already opening while they are set up.
import { homeRecordsRead } from './storage/start';
import { createRoot } from 'solid-js';
import { render } from 'solid-js/web';
import { watchForMissingParts } from './device/offline';
import { App } from './screens/app';
import { BlockedUpgrade } from './screens/banners';
import { applyTheme } from './ui/shell/theme';

const root = document.getElementById('app');
if (!root) throw new Error('The page has no root element.');

createRoot(applyTheme);
watchForMissingParts();
const stopWaiting = render(BlockedUpgrade, root);

// The app itself says what has gone wrong, if anything has.
void Promise.allSettled([homeRecordsRead]).then(() => {
  stopWaiting();
  document.querySelector('.unstarted')?.remove();
  render(App, root);
});

import './ui/styles/index.css';
// Before the screens, so that the database is already opening while they are set up.
import { homeRecordsRead } from './storage/start';
import { render } from 'solid-js/web';
import { App } from './screens/app';

const root = document.getElementById('app');
if (!root) throw new Error('The page has no root element.');

void homeRecordsRead.then(() => render(App, root));

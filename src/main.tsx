import { render } from 'solid-js/web';
import { App } from './screens/app';
import { glance } from './storage/start';
import './ui/styles/index.css';

const root = document.getElementById('app');
if (!root) throw new Error('The page has no root element.');

void glance().then(() => render(App, root));

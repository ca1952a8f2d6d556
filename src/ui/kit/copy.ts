import { copy } from '../../device/share';
import { notify } from './notice';

export async function copyAndSay(text: string): Promise<void> {
  notify((await copy(text)) ? 'Copied' : 'This browser would not copy it. Share it as a file instead.');
}

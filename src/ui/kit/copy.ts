import { copy } from '../../device/share';
import { notify } from './notice';

export async function copyAndSay(text: string, detail = ''): Promise<void> {
  if (await copy(text)) notify('Copied', detail);
  else notify('This browser would not copy it. Share it as a file instead.');
}

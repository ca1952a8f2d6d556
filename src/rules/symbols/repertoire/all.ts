import { newForm } from '../forms/table';
import { type RepertoireEntry, spellsOfVerb } from './entry';

export const REPERTOIRE: RepertoireEntry[] = spellsOfVerb('Create', [
  ['Fire', 'Cinder Dart', 'A spark leaps off the page and grows as it flies.', newForm('bolt')],
]);

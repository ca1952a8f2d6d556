import { type JSX, Show } from 'solid-js';
import { backfireTableOf } from '../../play/tasks/backfire';
import { BACKFIRE_TABLES, type BackfireTable } from '../../rules/settings';
import { campaign } from '../../storage/store';
import { Chips, chipsOf } from '../kit/controls';
import type { OptionsProps } from './options';

const HINTS: Record<BackfireTable, string> = {
  inkcast: 'Sixteen mishaps of ink and stray words, which the app carries out.',
  book: 'The app gives the number, and you look it up.',
  own: 'Type them in Campaign settings. For an empty line, the app names the book’s table.',
};

/** Asked at a campaign's first backfire. The roll makes the answer its setting. */
export function BackfireOptions(props: OptionsProps<'backfire'>): JSX.Element {
  const table = (): BackfireTable => props.choices.table ?? 'inkcast';
  return (
    <Show when={!backfireTableOf(campaign().header)}>
      <Chips
        label="Which table does this campaign use?"
        chips={chipsOf(BACKFIRE_TABLES)}
        value={table()}
        onChange={(chosen) => props.choose({ table: chosen })}
      />
      <small>{HINTS[table()]}</small>
    </Show>
  );
}

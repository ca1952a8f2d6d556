import { type JSX, Show } from 'solid-js';
import { actionsSinceBackup } from '../../storage/backup-marks';
import { isWhole } from '../../storage/store';
import { RowLink } from '../kit/blocks';
import { Icon } from '../kit/icon';

/** About two evenings of play. */
const MANY = 100;

export const BackupReminder = (): JSX.Element => (
  <Show when={isWhole() && actionsSinceBackup() >= MANY}>
    <div class="rows">
      <RowLink
        to={['backup']}
        title="Time for a backup"
        detail={`${actionsSinceBackup()} actions are on this phone alone.`}
        mark={<Icon name="shield" />}
      />
    </div>
  </Show>
);

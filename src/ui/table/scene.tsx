import { type JSX, Show } from 'solid-js';
import { fightOf, readingOf } from '../../play/model/campaign';
import { MANA_NAMES } from '../../rules/mana';
import { gameTime } from '../../rules/time';
import { signed } from '../../rules/working';
import { campaign } from '../../storage/store';
import { Button } from '../kit/controls';
import { Icon } from '../kit/icon';
import { act } from '../actions/act';

/** The time and the mana. */
export function sceneText(): string {
  const fight = fightOf(campaign());
  // The first tap ends the first turn.
  const time = fight ? `Turn ${fight.turns + 1}` : gameTime(readingOf(campaign()));
  return `${time} · ${MANA_NAMES[campaign().header.mana]}`;
}

export const Pinned = (): JSX.Element => (
  <Show when={campaign().header.pinned}>
    {(pinned) => (
      <div class="pinned note spread">
        <Icon name="pin" />
        <span class="grow">{signed(pinned())} to every roll in this scene</span>
        <Button kind="quiet" onClick={() => act({ type: 'pin', modifier: 0 })}>
          Unpin
        </Button>
      </div>
    )}
  </Show>
);

import type { JSX } from 'solid-js';
import { randomId } from '../../device/random';
import type { Missile } from '../../play/model/books';
import { count } from '../../rules/words';
import { actor } from '../../storage/store';
import { act } from '../actions/act';
import { Button } from '../kit/controls';
import type { go } from '../shell/router';

/** A missile that has been cast, and what can be done with it. */
export function InHand(props: { missile: Missile; open: typeof go }): JSX.Element {
  const letGo = async (thrown: boolean): Promise<void> => {
    const taskId = randomId();
    if ((await act({ type: 'letGo', casterId: actor().id, taskId, thrown })) && thrown) props.open('task', taskId);
  };
  return (
    <section class="card stack" aria-label="Missile">
      <p>
        <bdi class="piece-name">{props.missile.spell.name}</bdi>{' '}
        <small>In hand, with {count(props.missile.points, 'point')}</small>
      </p>
      <div class="buttons">
        <Button onClick={() => letGo(false)}>Drop</Button>
        <Button onClick={() => props.open('grow')}>Grow</Button>
        <Button kind="primary" onClick={() => letGo(true)}>
          Throw
        </Button>
      </div>
    </section>
  );
}
